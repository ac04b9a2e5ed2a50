package panel

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// laneShapes returns the lane's picture, with its shapes by their parts.
func laneShapes(l scene.Lane, width int) (p canvas.Picture, parts map[canvas.Part][]canvas.Shape) {
	parts = map[canvas.Part][]canvas.Shape{}
	c := canvas.Canvas{OnPaint: func(built *canvas.Picture) {
		if len(parts) > 0 {
			return // the margins
		}
		p = *built
		for _, s := range built.Shapes {
			if s.Form != canvas.Text {
				parts[s.Part] = append(parts[s.Part], s)
			}
		}
	}}
	drawPlayer(&c, canvas.Rect{W: width, H: playerRows}, sceneOf(l))
	return p, parts
}

func anyLoopWords(r *rapid.T) string {
	pick := func(name string, values ...string) string {
		return " " + name + "=" + rapid.SampledFrom(values).Draw(r, name)
	}
	return "loop=" + rapid.SampledFrom(sim.Loops()).Draw(r, "loop").String() + pick("step-rate", "10", "30", "60", "240") +
		pick("display", "30", "60", "144") + pick("time-scale", "0.25", "1", "2") + pick("max-fps", "off", "20") +
		pick("drawing", "interpolated", "stepped", "extrapolated") + pick("max-steps", "off", "5", "20")
}

// The game's own runner is moved by the steps alone, and so is a second opinion.
func TestTheSquareIsAtTheGameTimeThatTheRenderShowed(t *testing.T) {
	const runSpeed = 320 // cm a second
	rapid.Check(t, func(r *rapid.T) {
		words := anyLoopWords(r) + fmt.Sprintf(" 500ms:hitch=%dms", rapid.IntRange(1, 2000).Draw(r, "hitch"))
		l := at(r, words, rapid.IntRange(20, 150).Draw(r, "frame"), scene.Beat{Stage: scene.Resting})
		l.Past, l.Watch = true, rapid.SampledFrom([]float64{1.0 / 40, 0.1, 1}).Draw(r, "watch")
		render := runOf(&l).lastDraw()
		if render.Tally.Steps == 0 {
			return
		}
		distance, _ := render.Game.Runner.Drawn(&render.Frame)
		p, parts := laneShapes(l, rapid.IntRange(62, 160).Draw(r, "width"))
		square := parts[scene.TheSquare][0]
		if math.Abs(square.From-distance/runSpeed) > 1e-5 || square.From < p.Left() || square.From > p.Right() {
			r.Fatalf("the square is at %v, on a page from %v to %v, and the game was drawn at %v", square.From, p.Left(), p.Right(), distance/runSpeed)
		}
	})
}

func TestTheRedGapIsTheTimeLost(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		hitch := rapid.IntRange(40, 340).Draw(r, "hitch")
		words := anyLoopWords(r) + fmt.Sprintf(" max-fps=off step-cost=0.1ms 500ms:hitch=%dms", hitch)
		whole := at(r, words, 260, scene.Beat{})
		all := runOf(&whole)
		f := all.shown
		for f.Hitch == 0 {
			f = all.Previous(f)
		}
		before := all.Previous(f)
		if !f.Kind().CatchesUp || !f.Render {
			return
		}
		p, parts := laneShapes(scene.Held(at(r, words, f.Index, scene.Beat{}).History, scene.Beat{Stage: scene.Resting}), 78)
		lost := (f.Tally.Dropped - before.Tally.Dropped).Seconds() + (f.Tally.Clamped-before.Tally.Clamped).Seconds()*f.Scale()
		gap := 0.0
		for _, s := range parts[scene.LostGap] {
			gap = s.To - s.From
		}
		if math.Abs(gap-lost)*p.PerUnit >= 1 || gap > 0 && math.Abs(gap-lost) > 1e-6 {
			r.Fatalf("the gap is %v s, and %v s were lost", gap, lost)
		}
		if drawnAt(before) < p.Left() {
			r.Fatalf("the leap begins at %v, left of the page at %v", drawnAt(before), p.Left())
		}
	})
}

func TestTheSquareMovesOnlyOnADraw(t *testing.T) {
	last := math.NaN()
	for index := 40; index < 80; index++ {
		l := at(t, "display=144 max-fps=30", index, scene.Beat{})
		for _, wait := range []time.Duration{0, 6 * time.Millisecond} {
			_, parts := laneShapes(later(l, wait), 78)
			place := parts[scene.TheSquare][0].From
			if moved, drew := place != last, wait == 0 && l.Shown().Render; moved != drew && index > 40 {
				t.Errorf("frame %d, %s on: it moved: %v, and drew: %v", index, wait, moved, drew)
			}
			last = place
		}
	}
}

func TestAHitchReadsAsFrozenALeapAndALoss(t *testing.T) {
	for _, c := range []struct {
		words      string
		frame      int
		beat       scene.Beat
		has, lacks string
	}{
		{"", 30, scene.Beat{}, "previous current alpha", "frozen leap lost time"},
		{"500ms:hitch=120ms", 30, scene.Beat{Stage: scene.Hopping, Hop: 2}, "frozen time", "leap lost alpha"},
		{"500ms:hitch=120ms", 30, scene.Beat{Stage: scene.Resting}, "leap lost 36.7 time", "frozen"},
		{"500ms:hitch=120ms max-steps=off", 30, scene.Beat{Stage: scene.Resting}, "leap", "frozen lost time"},
		{"500ms:hitch=5s", 30, scene.Beat{Stage: scene.Resting}, "leap lost 4.92 //", "frozen"},
		{"500ms:hitch=120ms", 36, scene.Beat{}, "previous", "frozen lost time"},
		{"loop=lockstep display=144", 35, scene.Beat{}, "time", "lost alpha"},
		{"drawing=stepped", 30, scene.Beat{}, "current", "time alpha"},
	} {
		text := picture(drawPlayer, 78, playerRows, at(t, c.words, c.frame, c.beat))
		for _, word := range strings.Fields(c.has + " " + c.lacks) {
			if want := slices.Contains(strings.Fields(c.has), word); strings.Contains(text, word) != want {
				t.Errorf("%s, frame %d: %q should be there: %v\n%s", c.words, c.frame, word, want, text)
			}
		}
	}
}

func TestEvenMotionLeavesEvenDots(t *testing.T) {
	for words, wantEven := range map[string]bool{"display=144": true, "display=60": true, "display=144 drawing=stepped": false, "display=144 max-fps=60": false} {
		_, parts := laneShapes(at(t, words, 103, scene.Beat{}), 160)
		dots, even := parts[scene.Footprints], true
		for i := 2; i < len(dots); i++ {
			even = even && math.Abs(dots[i].From-2*dots[i-1].From+dots[i-2].From) < 1e-6
		}
		if len(dots) < 3 || even != wantEven {
			t.Errorf("%s: %d dots, even: %v", words, len(dots), even)
		}
	}
}
