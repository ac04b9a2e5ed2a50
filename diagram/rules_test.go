package diagram

import (
	"fmt"
	"math"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/muesli/termenv"
	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// machines give the rarer moves, which settings drawn one by one seldom do.
var machines = []string{
	"", "", "", "frame-limit=60 sleep-resolution=15.625ms vsync=false", "frame-limit=40", "variable-refresh", "stall-every=20ms", "jitter=4ms display=75",
}

// anyMoment returns a run of any loop and settings, anywhere in one of its frames.
func anyMoment(r *rapid.T) scene.Lane {
	words := []string{"loop=" + rapid.SampledFrom(sim.Loops()).Draw(r, "loop").String()}
	words = append(words, rapid.SampledFrom(machines).Draw(r, "machine"))
	for range rapid.IntRange(0, 4).Draw(r, "settings") {
		s := rapid.SampledFrom(sim.Table[1:]).Draw(r, "setting")
		words = append(words, s.Name+"="+s.Format(rapid.SampledFrom(s.Stops).Draw(r, "value")))
	}
	for range rapid.IntRange(0, 2).Draw(r, "actions") {
		action := rapid.SampledFrom([]string{"hitch=120ms", "hitch=260ms", "hitch=5s", "rollback=6", "pause", "step=2", "press", "chores=50", "step-rate=30", "stall=30ms", "time-scale=0"}).Draw(r, "action")
		words = append(words, fmt.Sprintf("%dms:%s", rapid.IntRange(0, 40).Draw(r, "when"), action))
	}
	l := at(r, strings.Join(words, " "), rapid.IntRange(0, 6).Draw(r, "frame"), scene.Beat{})
	f := l.Shown()
	if rapid.Bool().Draw(r, "between frames") {
		l.Lingering = rapid.IntRange(0, 2).Draw(r, "lingering")
		return later(l, time.Duration(rapid.Float64Range(0, 1).Draw(r, "share")*float64(min(l.Pending.Due-f.Time, time.Minute))))
	}
	l.Beat = rapid.SampledFrom(append(scene.Moves(&f.Frame), scene.Lines(&f.Frame)...)).Draw(r, "beat")
	if l.Beat.Stage < scene.Resting && l.Beat.Line == 0 {
		l.Beat.Left = rapid.Float64Range(0, 1).Draw(r, "left")
	}
	l.Now = l.Beat.Time(&f.Frame)
	return l
}

// painted is one run's picture, as shapes and as cells.
type painted struct {
	*canvas.Picture
	buffer *canvas.Canvas
	text   string
}

// checkPictures paints random scenes, and checks each run's picture.
func checkPictures(t *testing.T, check func(r *rapid.T, p painted, l *scene.Lane)) {
	theme, err := canvas.NewTheme("default", termenv.TrueColor)
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(r *rapid.T) {
		shown := scene.Scene{Lanes: []scene.Lane{anyMoment(r)}}
		area := canvas.Rect{X: 1, Y: 1, W: rapid.IntRange(38, 200).Draw(r, "width"), H: rapid.IntRange(6, 40).Draw(r, "height")}
		if rapid.IntRange(0, 3).Draw(r, "compared") == 0 {
			shown.Lanes, area.H = []scene.Lane{named(shown.Lanes[0], "A"), named(anyMoment(r), "B")}, max(area.H, 9)
		}
		// Part of the way through a zoom, the axis is any range at all.
		shown.Axis = shown.Fit()
		if rapid.Bool().Draw(r, "zooming") {
			shown.Axis.Low *= rapid.Float64Range(0.5, 3).Draw(r, "zoom")
		}
		c, lane := canvas.Canvas{Theme: theme}, 0
		eachPicture(&shown, area, func(p *canvas.Picture) {
			c.Reset(area.W+2, area.H+2)
			c.Paint(p)
			plain := c
			plain.Theme = canvas.Theme{}
			check(r, painted{p, &c, plain.String()}, &shown.Lanes[lane])
			lane++
		})
	})
}

func (p painted) each(do func(x, y int, c *canvas.Cell)) {
	for y := p.Area.Y; y < p.Area.Bottom(); y++ {
		for x := p.Area.X; x < p.Area.Right(); x++ {
			do(x, y, p.buffer.At(x, y))
		}
	}
}

// ringDots counts the ring's dots, and finds its middle in columns.
func (p painted) ringDots() (dots int, centre float64) {
	const leftDots, rightDots = 0x47, 0xB8
	left, right := math.Inf(1), math.Inf(-1)
	p.each(func(x, _ int, c *canvas.Cell) {
		if c.Rune&^0xFF != '⠀' || c.Ink != canvas.Strong && c.Ink != canvas.Quiet {
			return
		}
		dots += bits.OnesCount8(uint8(c.Rune))
		for half, mask := range []rune{leftDots, rightDots} {
			if c.Rune&mask != 0 {
				left, right = min(left, float64(x)+float64(half)/2), max(right, float64(x)+float64(half+1)/2)
			}
		}
	})
	return dots, (left + right) / 2
}

func TestLayersDoNotDamageEachOther(t *testing.T) {
	checkPictures(t, func(r *rapid.T, p painted, l *scene.Lane) {
		whiteBar, bright := 0, false
		p.each(func(_, _ int, c *canvas.Cell) {
			if c.Rune == '▌' && c.Ink == canvas.Strong || !l.Shown().Kind().CatchesUp {
				whiteBar++
			}
			bright = bright || c.Rune&^0xFF == '⠀' && c.Ink == canvas.Step
		})
		if whiteBar == 0 {
			r.Fatalf("the white bar is gone:\n%s", p.text)
		}
		if bright && (l.Shown().LoopSteps() == 0 || l.Beat.Before(scene.Hopping) || l.Back(l.Lingering) != l.Shown() && l.Back(l.Lingering) != nil) {
			r.Fatalf("an old arc is bright:\n%s", p.text)
		}
		for i := range p.Shapes {
			checkIsWhole(r, p, &p.Shapes[i])
		}
	})
}

func checkIsWhole(r *rapid.T, p painted, s *canvas.Shape) {
	box := p.Box(s)
	switch {
	case s.Form == canvas.Text && s.Solid:
		for i, want := range []rune(s.Text.String()) {
			if got := p.buffer.At(box.X+i, box.Y); got == nil || got.Rune != want && want != ' ' {
				r.Fatalf("the label %q is damaged:\n%s", s.Text, p.text)
			}
		}
	case s.Form == canvas.Zone:
		p.each(func(x, y int, c *canvas.Cell) {
			// A chip has a ground of its own.
			if box.Holds(x, y) && c.Ground != canvas.Sweet && c.Ink != canvas.Paper {
				r.Fatalf("the sweet spot has a hole at %d, %d:\n%s", x, y, p.text)
			}
		})
	case s.Form == canvas.Ring:
		alone := painted{Picture: new(canvas.Picture), buffer: new(canvas.Canvas)}
		alone.Reset(canvas.Rect{W: 20, H: 20}, 10, 1)
		alone.Add(canvas.Shape{Form: canvas.Ring, Row: 10, Size: s.Size, Ink: canvas.Strong})
		alone.buffer.Reset(20, 20)
		alone.buffer.Paint(alone.Picture)
		got, _ := p.ringDots()
		if want, _ := alone.ringDots(); got != want {
			r.Fatalf("the ring has %d dots of %d:\n%s", got, want, p.text)
		}
	}
}

var printedFigure = regexp.MustCompile(`(ahead|leftover|alpha) ([-+]?\d+\.?\d*)( s)?`)

func TestPictureAndNumberAgree(t *testing.T) {
	checkPictures(t, func(r *rapid.T, p painted, l *scene.Lane) {
		var ring, solid, spending canvas.Shape
		for _, s := range p.Shapes {
			switch {
			case s.Form == canvas.Bar && (s.From != math.Round(s.From) || p.PerUnit != math.Round(p.PerUnit)):
				r.Fatalf("a bar is at %v, with %v columns to a step:\n%s", s.From, p.PerUnit, p.text)
			case s.Form == canvas.Ring:
				ring = s
			case s.Form == canvas.Brick && s.Ink == canvas.Leftover:
				solid = s
			case s.Form == canvas.Brick && s.Ink == canvas.StepFaded:
				spending = s
			}
		}
		first := solid
		if spending.To > spending.From {
			first = spending
		}
		f, parked := l.Shown(), strings.Contains(p.text, "//")
		if _, centre := p.ringDots(); math.Abs(centre-p.X(ring.From)) > 0.5 || first.To > first.From && first.From != ring.From && !parked {
			r.Fatalf("the ring is at column %v, and its bricks start at %v:\n%s", centre, p.X(first.From), p.text)
		}
		if has := strings.Contains(p.text, "ahead"); has == f.Kind().FollowsDisplay {
			r.Fatalf("ahead is printed: %v\n%s", has, p.text)
		}
		for _, printed := range printedFigure.FindAllStringSubmatch(p.text, -1) {
			figure, _ := strconv.ParseFloat(printed[2], 64)
			drawn, slack := solid.To-solid.From, 0.011
			switch printed[1] {
			case "ahead":
				drawn = ring.From
			case "leftover":
				drawn, slack = drawn*words.Ms(f.FixedDelta), 0.051
				if printed[3] != "" {
					drawn /= 1000
				}
			}
			if math.Abs(figure-drawn) > slack && !parked {
				r.Fatalf("%s is drawn as %v:\n%s", printed[0], drawn, p.text)
			}
		}
	})
}

func TestAlphaIsTheDivisionThatItShows(t *testing.T) {
	division := regexp.MustCompile(`alpha (\S+) = (\S+) / ([\d.]+)`)
	found := 0
	checkPictures(t, func(r *rapid.T, p painted, _ *scene.Lane) {
		var alpha, leftover, step float64
		if n, _ := fmt.Sscanf(division.FindString(p.text), "alpha %g = %g / %g", &alpha, &leftover, &step); n == 3 {
			if found++; math.Abs(alpha-leftover/step) > 0.011+0.1/step {
				r.Fatalf("the division is wrong:\n%s", p.text)
			}
		}
	})
	if found == 0 {
		t.Error("no picture shows the division")
	}
}

func TestAnOrdinaryHopAlreadyHasItsFigures(t *testing.T) {
	for _, left := range []float64{1, 0.5, 1e-9} {
		l, text := at(t, "", 3, scene.Beat{Stage: scene.Hopping, Hop: 1, Left: left}), ""
		for _, s := range shapesOf(l, canvas.Text) {
			text += s.Text.String() + "\n"
		}
		if !strings.Contains(text, "leftover 8.3 ms") || !strings.Contains(text, "alpha 0.50") {
			t.Errorf("with %v of the hop to come, it says:\n%s", left, text)
		}
	}
}

// shapesOf returns the shapes of one form, from the first drawn.
func shapesOf(l scene.Lane, form canvas.Form) (found []canvas.Shape) {
	eachPicture(alone(l), canvas.Rect{W: 120, H: 14}, func(p *canvas.Picture) {
		found = slices.DeleteFunc(slices.Clone(p.Shapes), func(s canvas.Shape) bool { return s.Form != form })
	})
	return found
}

func TestBetweenFramesOnlyTheHatchingGrows(t *testing.T) {
	const step = 20 * time.Millisecond
	for _, waited := range []time.Duration{2 * time.Millisecond, 9 * time.Millisecond, 70 * time.Millisecond} {
		l := later(at(t, "step-rate=50 display=200", 1, scene.Beat{}), waited)
		bricks, marks, f := shapesOf(l, canvas.Brick), shapesOf(l, canvas.Mark), l.Shown()
		solid, hatched, empty := bricks[0], bricks[1], bricks[2]
		for what, off := range map[string]float64{
			"the solid part is the leftover":      solid.To - solid.From - f.InSteps(f.Leftover),
			"the hatching is the time since":      hatched.To - hatched.From - float64(waited)/float64(step),
			"the hatching ends at real time":      hatched.To - 1,
			"the last brick is whole":             math.Remainder(empty.To-solid.From, 1),
			"the newest mark ends the solid part": marks[0].From - solid.To,
			"the marks are a frame apart":         marks[0].From - marks[1].From - f.InSteps(f.Gap),
		} {
			if math.Abs(off) > 1e-6 {
				t.Errorf("after %v, it is false by %v steps that %s", waited, off, what)
			}
		}
	}
}

func TestWhatIsNamedDependsOnTheMoment(t *testing.T) {
	asked := at(t, "", 3, scene.Beat{})
	asked.Hidden = scene.AllParts &^ scene.PartsNamed("ring", "ahead")
	for want, l := range map[string]scene.Lane{
		`real time × 0.25`:           at(t, "time-scale=0.25", 3, scene.Beat{}),
		`paused`:                     at(t, "0:pause", 3, scene.Beat{}),
		`ahead \+`:                   asked,
		`87 ms since the last frame`: later(at(t, "0:hitch=120ms", 0, scene.Beat{}), 87*time.Millisecond),
		`!alpha`:                     later(at(t, "0:hitch=120ms", 0, scene.Beat{}), 87*time.Millisecond),
		`!alpha `:                    at(t, hitchAt60, 60, scene.Beat{Stage: scene.Hopping, Hop: 5}),
		`!leftover|frames`:           at(t, "loop=ahead", 3, scene.Beat{}),
	} {
		text := ""
		for _, s := range shapesOf(l, canvas.Text) {
			text += s.Text.String() + "\n"
		}
		if pattern, absent := strings.CutPrefix(want, "!"); regexp.MustCompile(pattern).MatchString(text) == absent {
			t.Errorf("want %s in:\n%s", want, text)
		}
	}
}

func TestThePictureKeepsToItsAreaAtAnySize(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		l, w, h := anyMoment(r), rapid.IntRange(0, 130).Draw(r, "width"), rapid.IntRange(0, 12).Draw(r, "height")
		var c canvas.Canvas
		c.Reset(w+2, h+2)
		Timing(&c, canvas.Rect{X: 1, Y: 1, W: w, H: h}, alone(l))
		for y, line := range strings.Split(c.String(), "\n") {
			if line != "" && (y == 0 || y > h || line[0] != ' ' || len([]rune(line)) > w+1) || strings.Contains(line, "NaN") {
				r.Fatalf("it draws outside its area:\n%s", c.String())
			}
		}
	})
}
