package widget

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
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

func TestRegionsAndPanelsAreApartAtAnySize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	flip := func() bool { return random.IntN(2) == 0 }
	for range 20_000 {
		w := ScreenRequest{Width: random.IntN(200), Height: random.IntN(60), List: flip(), Card: random.IntN(2) * random.IntN(30), Watching: flip()}
		s := SplitScreen(w)
		apart(t, canvas.Rect{W: w.Width, H: w.Height}, []canvas.Rect{s.Header, s.Body, s.List, s.Card, s.Bar, s.Keys})

		needs := make([]Need, random.IntN(7))
		for i := range needs {
			rows := Rows{Least: 1 + random.IntN(8), Wanted: random.IntN(15), Most: random.IntN(30)}
			needs[i] = Need{Rows: rows, Copies: 1 + random.IntN(2), Rank: random.IntN(5), Gap: flip(), AtBottom: flip()}
		}
		apart(t, s.Body, Stack(s.Body, needs))
	}
}

func TestStack(t *testing.T) {
	needs := []Need{
		{Rows: Rows{Least: 6, Wanted: 12, Most: 15}, Copies: 1},
		{Rows: Rows{Least: 1, Wanted: 2}, Copies: 2, Rank: 2, Gap: true},
		{Rows: Rows{Least: 1}, Copies: 1, Rank: 1, Gap: true, AtBottom: true},
	}
	// Each is a panel's first row and its height.
	for height, want := range map[int]string{
		4:  "0+4 4+0 4+0",
		8:  "0+7 7+0 7+1",
		12: "0+7 7+4 11+1",
		18: "0+12 13+4 17+1",
		23: "0+15 16+4 21+1",
		40: "7+15 24+4 37+1",
	} {
		var got []string
		for _, r := range Stack(canvas.Rect{W: 80, H: height}, needs) {
			got = append(got, fmt.Sprintf("%d+%d", r.Y, r.H))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("in %d rows: got %v, want %s", height, got, want)
		}
	}
}
