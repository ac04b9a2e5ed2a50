package diagram

import (
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// written is a user's loop: an accumulator of 60 steps a second that keeps at
// most 100 ms of a gap, but for the ways in which it differs.
type written struct {
	noAlpha, earlyAlpha, noBlend, oneStep, clears, lockstep, variable, skipsDraws bool
}

func (w written) Start() (sim.OwnRun, error) { return &writtenRun{written: w, frame: -1}, nil }

type writtenRun struct {
	written
	frame                    int
	last, leftover, position float64
}

func (*writtenRun) Close() {}

func (r *writtenRun) Resume(c *sim.Calls) error {
	r.frame++
	if r.frame == 0 {
		return nil
	}
	step, delta := 1.0/60, min(c.Timestamp()-r.last, 0.1)
	r.last, r.leftover = c.Timestamp(), r.leftover+delta
	alpha, steps := r.leftover/step, int(r.leftover/step)
	switch {
	case r.variable:
		step, steps = delta, 1
	case r.lockstep:
		steps = 1
	case r.oneStep, r.clears:
		steps = min(steps, 1)
	}
	for range steps {
		if err := c.Update(step, false); err != nil {
			return err
		}
		r.position, r.leftover = r.position+step, r.leftover-step
		if r.clears {
			r.leftover = 0
		}
	}
	switch {
	case r.skipsDraws && r.frame%2 == 0:
		return nil
	case r.lockstep, r.variable, r.noBlend:
		return c.Draw(r.position, math.NaN())
	case r.noAlpha:
		alpha = math.NaN()
	case !r.earlyAlpha:
		alpha = r.leftover / step
	}
	return c.Draw(r.position-step+r.leftover, alpha)
}

// ownAt is [at] for a user's loop.
func ownAt(t *testing.T, code written, words string, index int, beat scene.Beat) scene.Lane {
	s := scenarioOf(t, "loop=own "+words)
	s.Own = code
	return playTo(t, s, index, beat)
}

// allWords returns all that is said of a lane, alone and compared, and the meaning of each thing drawn.
func allWords(l *scene.Lane) string {
	f := l.Shown()
	text := News(alone(*l)).String() + "\n" + Explain(&f.Frame) + "\n"
	for _, s := range []*scene.Scene{alone(*l), {Lanes: []scene.Lane{named(*l, "A"), named(*l, "B")}}} {
		eachPicture(s, canvas.Rect{W: 80, H: 14}, func(p *canvas.Picture) {
			for _, shape := range p.Shapes {
				text += shape.Text.String() + "\n" + scene.Meaning(shape.Part) + "\n"
			}
		})
	}
	return text
}

func TestAnOwnLoopIsNeverGivenAReason(t *testing.T) {
	reasons := regexp.MustCompile(`(?i)panic|clamp|dropped|allowed|smooth|render cap|cut off|guards|NaN`)
	loops := []written{{}, {noAlpha: true}, {earlyAlpha: true}, {oneStep: true}, {clears: true}, {lockstep: true}, {variable: true}, {skipsDraws: true}}
	for _, code := range loops {
		for _, words := range []string{"display=30 50ms:hitch=200ms", "display=144 20ms:hitch=5s 1ms:press", "step-cost=21ms"} {
			for i := range 6 {
				l := ownAt(t, code, words, i, scene.Beat{})
				f := l.Shown()
				for _, beat := range append(scene.Moves(&f.Frame), scene.Beat{}, scene.Beat{Stage: scene.Resting}) {
					l.Beat, l.Now, l.Past, l.CaptionFrame = beat, beat.Time(&f.Frame), beat.Stage != scene.Flowing, f
					if text := allWords(&l); reasons.MatchString(text) {
						t.Fatalf("%+v, %s, frame %d says %q:\n%s", code, words, i, reasons.FindString(text), text)
					}
				}
			}
		}
	}
}

func TestAnOwnLoopIsToldAsItRan(t *testing.T) {
	const hitch, long = "1ms:hitch=210ms", "1ms:hitch=5s"
	rest := scene.Beat{Stage: scene.Resting}
	for _, c := range []struct {
		code        written
		words       string
		index       int
		beat        scene.Beat
		want, never string
	}{
		{written{}, hitch, 1, rest, "210 ms passed, and 6 steps ran. 110 ms is lost.", ""},
		{written{}, hitch, 1, scene.Beat{Stage: scene.Hopping, Hop: 2}, "12 steps owed. Step 2 moves", "LOST TIME"},
		{written{}, long, 1, scene.Beat{Stage: scene.Cutting}, "5 s passed, and the loop lost 4.9 s.", ""},
		{written{}, long, 1, scene.Beat{Stage: scene.Counting}, "That leaves 100 ms. That is 6 steps owed.", ""},
		{written{noAlpha: true}, hitch, 1, rest, "6 steps ran. 110 ms is still owed.", "alpha "},
		{written{noAlpha: true}, hitch, 31, rest, "100 ms has been owed for half a second", ""},
		{written{oneStep: true}, "display=30", 3, rest, "alpha 3.00!", "speed 100%"},
		{written{earlyAlpha: true}, "display=25", 1, rest, "33.3 ms gained", "LOST TIME"},
		{written{earlyAlpha: true}, "display=25", 2, scene.Beat{Stage: scene.Counting}, "40 ms passed. That is 2 steps owed.", ""},
		{written{lockstep: true}, "display=120", 30, rest, "266.7 ms past real time", "leftover 0"},
		{written{lockstep: true}, "display=120", 30, rest, "speed 200%", ""},
		{written{variable: true}, "20ms:hitch=80ms", 2, scene.Beat{Stage: scene.Hopping, Hop: 1}, "One step moves game time on by 80 ms.", "steps owed"},
		{written{variable: true}, "20ms:hitch=110ms", 2, rest, "1 step of 100 ms ran. 10 ms is still owed.", ""},
		{written{skipsDraws: true}, "", 1, scene.Beat{Stage: scene.Drawing}, "It does not draw in this frame.", ""},
	} {
		l := ownAt(t, c.code, c.words, c.index, c.beat)
		l.Past = true
		if text := allWords(&l); !strings.Contains(text, c.want) || c.never != "" && strings.Contains(text, c.never) {
			t.Errorf("%+v, %s: want %q and not %q:\n%s", c.code, c.words, c.want, c.never, text)
		}
	}
}

func TestALoopThatKeepsLosingTimeIsNewsOnlyOnce(t *testing.T) {
	for _, code := range []written{{clears: true}, {lockstep: true}} {
		for _, display := range []string{"display=25 jitter=4ms", "display=45"} {
			l := ownAt(t, code, display, 200, scene.Beat{})
			notable := 0
			for back := range 200 {
				if l.Back(back).Notable() {
					notable++
				}
			}
			if news := News(alone(l)).String(); notable > 1 || !strings.Contains(news, "keeps losing time") {
				t.Errorf("%+v, %s: %d frames are notable, and the news is %q", code, display, notable, news)
			}
		}
	}
}
