package tui

import (
	"math/rand/v2"
	"testing"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

func TestTheRegionsFillTheScreenAndAreApart(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	flip := func() bool { return random.IntN(2) == 0 }
	for range 20_000 {
		want := layoutRequest{
			width: random.IntN(200), height: random.IntN(60), strip: random.IntN(8), card: random.IntN(2) * random.IntN(30),
			list: flip(), noBar: flip(), barUnderCard: flip(), watching: flip(),
		}
		r, cells := split(want), 0
		rects := []canvas.Rect{r.header, r.body, r.strip, r.list, r.card, r.bar, r.keys}
		for i, a := range rects {
			cells += a.W * a.H
			for _, b := range rects[:i] {
				if a.H < 0 || a.Bottom() > want.height || a.W*a.H*b.W*b.H > 0 && a.Meets(b) {
					t.Fatalf("%+v gives %+v", want, r)
				}
			}
		}
		if cells != want.width*want.height {
			t.Fatalf("%+v leaves cells out: %+v", want, r)
		}
	}
}
