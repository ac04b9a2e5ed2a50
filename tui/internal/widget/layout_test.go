package widget

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// apart checks that the rectangles are inside the area, and share no cell.
func apart(t *testing.T, area canvas.Rect, rects []canvas.Rect) {
	t.Helper()
	rects = slices.DeleteFunc(slices.Clone(rects), func(r canvas.Rect) bool { return r.H == 0 || r.W == 0 })
	for i, a := range rects {
		if a.H < 0 || !Contains(area, a.X, a.Y) || !Contains(area, a.X+a.W-1, a.Y+a.H-1) {
			t.Fatalf("%+v is not inside %+v", a, area)
		}
		for _, b := range rects[:i] {
			if a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H {
				t.Fatalf("%+v overlaps %+v", a, b)
			}
		}
	}
}

func TestRegionsAreApartAtAnySize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	flip := func() bool { return random.IntN(2) == 0 }
	for range 20_000 {
		w := ScreenRequest{Width: random.IntN(200), Height: random.IntN(60), List: flip(), Card: random.IntN(2) * random.IntN(30), Watching: flip()}
		s := SplitScreen(w)
		apart(t, canvas.Rect{W: w.Width, H: w.Height}, []canvas.Rect{s.Header, s.Body, s.List, s.Card, s.Bar, s.Keys})
	}
}
