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

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// machines give the rarer moves, which settings drawn one by one seldom do.
var machines = []string{
	"", "", "", "frame-limit=60 sleep-resolution=15.625ms vsync=false", "frame-limit=40", "variable-refresh", "stall-every=20ms", "jitter=4ms display=75",
}

// anyMoment returns a run of any loop and settings, anywhere in one of its frames.
func anyMoment(r *rapid.T) Lane {
	words := []string{"loop=" + rapid.SampledFrom(sim.Loops()).Draw(r, "loop").String()}
	words = append(words, rapid.SampledFrom(machines).Draw(r, "machine"))
	for range rapid.IntRange(0, 4).Draw(r, "settings") {
		s := rapid.SampledFrom(sim.Table()[1:]).Draw(r, "setting")
		words = append(words, s.Name()+"="+s.Format(rapid.SampledFrom(s.Stops()).Draw(r, "value")))
	}
	for range rapid.IntRange(0, 2).Draw(r, "actions") {
		action := rapid.SampledFrom([]string{"hitch=120ms", "hitch=260ms", "hitch=5s", "rollback=6", "pause", "step=2", "press", "chores=50", "step-rate=30", "stall=30ms", "time-scale=0"}).Draw(r, "action")
		words = append(words, fmt.Sprintf("%dms:%s", rapid.IntRange(0, 40).Draw(r, "when"), action))
	}
	l := at(r, strings.Join(words, " "), rapid.IntRange(0, 6).Draw(r, "frame"), Beat{})
	f := l.History.Back(0)
	l.OnScreen = rapid.Bool().Draw(r, "on screen")
	if rapid.Bool().Draw(r, "between frames") {
		l.Lingering = rapid.IntRange(0, 2).Draw(r, "lingering")
		return later(l, time.Duration(rapid.Float64Range(0, 1).Draw(r, "share")*float64(min(l.Pending.Due-f.Time, time.Minute))))
	}
	l.Beat = rapid.SampledFrom(append(Moves(&f.Frame), Lines(&f.Frame)...)).Draw(r, "beat")
	if l.Beat.Stage < Resting && l.Beat.Line == 0 {
		l.Beat.Left = rapid.Float64Range(0, 1).Draw(r, "left")
	}
	l.Now = l.Beat.Time(&f.Frame)
	return l
}

// painted is one run's picture, as shapes and as cells.
type painted struct {
	*shape.Picture
	buffer *cells.Buffer
	text   string
}

// checkPictures paints random scenes, and checks each run's picture.
func checkPictures(t *testing.T, check func(r *rapid.T, p painted, l *Lane)) {
	theme, err := NewTheme("default", termenv.TrueColor)
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(r *rapid.T) {
		scene := Scene{Lanes: []Lane{anyMoment(r)}}
		area := Rect{1, 1, rapid.IntRange(38, 200).Draw(r, "width"), rapid.IntRange(6, 40).Draw(r, "height")}
		if rapid.IntRange(0, 3).Draw(r, "compared") == 0 {
			scene.Lanes, area.H = []Lane{named(scene.Lanes[0], "A"), named(anyMoment(r), "B")}, max(area.H, 9)
		}
		// Part of the way through a zoom, the axis is any range at all.
		scene.Axis = scene.Fit()
		if rapid.Bool().Draw(r, "zooming") {
			scene.Axis.Low *= rapid.Float64Range(0.5, 3).Draw(r, "zoom")
		}
		c, lane := Canvas{Theme: theme}, 0
		scene.eachPicture(area, &c.shapes, &c.trail, func(p *shape.Picture) {
			c.Reset(area.W+2, area.H+2)
			c.paint(p)
			plain := c
			plain.Theme = Theme{}
			check(r, painted{p, &c.cells, plain.String()}, &scene.Lanes[lane])
			lane++
		})
	})
}

func (p painted) each(do func(x, y int, c *cells.Cell)) {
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
	p.each(func(x, _ int, c *cells.Cell) {
		if c.Rune&^0xFF != '⠀' || c.Ink != Strong && c.Ink != Quiet {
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
	checkPictures(t, func(r *rapid.T, p painted, l *Lane) {
		whiteBar, bright := 0, false
		p.each(func(_, _ int, c *cells.Cell) {
			if c.Rune == '▌' && c.Ink == Strong {
				whiteBar++
			}
			bright = bright || c.Rune&^0xFF == '⠀' && c.Ink == Step
		})
		if whiteBar == 0 {
			r.Fatalf("the white bar is gone:\n%s", p.text)
		}
		if bright && (l.History.Back(0).LoopSteps() == 0 || l.Beat.before(Hopping) || l.History.Back(l.Lingering) != l.History.Back(0) && l.History.Back(l.Lingering) != nil) {
			r.Fatalf("an old arc is bright:\n%s", p.text)
		}
		for i := range p.Shapes {
			checkIsWhole(r, p, &p.Shapes[i])
		}
	})
}

func checkIsWhole(r *rapid.T, p painted, s *shape.Shape) {
	box := p.Box(s)
	switch {
	case s.Kind == shape.Text && s.Solid:
		for i, want := range []rune(s.Text.String()) {
			if got := p.buffer.At(box.X+i, box.Y); got == nil || got.Rune != want && want != ' ' {
				r.Fatalf("the label %q is damaged:\n%s", s.Text, p.text)
			}
		}
	case s.Kind == shape.Zone:
		p.each(func(x, y int, c *cells.Cell) {
			// A chip has a ground of its own.
			if box.Holds(x, y) && c.Ground != cells.Sweet && c.Ink != cells.Paper {
				r.Fatalf("the sweet spot has a hole at %d, %d:\n%s", x, y, p.text)
			}
		})
	case s.Kind == shape.Ring:
		alone := painted{Picture: new(shape.Picture), buffer: new(cells.Buffer)}
		alone.Reset(cells.Rect{W: 20, H: 20}, 10, 1)
		alone.Add(shape.Shape{Kind: shape.Ring, Row: 10, Size: s.Size, Ink: Strong})
		alone.buffer.Reset(20, 20)
		alone.Paint(alone.buffer)
		got, _ := p.ringDots()
		if want, _ := alone.ringDots(); got != want {
			r.Fatalf("the ring has %d dots of %d:\n%s", got, want, p.text)
		}
	}
}

var printedAhead = regexp.MustCompile(`ahead ([-+]\d+\.\d\d)`)

func TestPictureAndNumberAgree(t *testing.T) {
	checkPictures(t, func(r *rapid.T, p painted, _ *Lane) {
		var zero int
		var bars []int
		p.each(func(x, _ int, c *cells.Cell) {
			switch {
			case c.Rune == '▌' && c.Ink == Strong:
				zero = x
			case c.Rune == '▏' && c.Ink == Faint, c.Rune == '▎' && c.Ink == Leftover && c.Ground == cells.Paper:
				bars = append(bars, x)
			}
		})
		for _, x := range bars {
			if steps := float64(x-zero) / p.PerUnit; steps != math.Round(steps) || p.PerUnit != math.Round(p.PerUnit) {
				r.Fatalf("a bar is %v steps from the white bar:\n%s", steps, p.text)
			}
		}
		printed := printedAhead.FindStringSubmatch(p.text)
		if printed == nil {
			r.Fatalf("ahead is not printed:\n%s", p.text)
		}
		ahead, _ := strconv.ParseFloat(printed[1], 64)
		_, centre := p.ringDots()
		want := float64(zero) + ahead*p.PerUnit
		const dot, widestRing = 0.5, 5
		offAxis := want < float64(p.Area.X+widestRing) || want > float64(p.Area.Right()-widestRing)
		parked := offAxis && strings.Contains(p.text, "//")
		if math.Abs(centre-want) > dot && !parked {
			r.Fatalf("the ring is at column %v, and its number at %v:\n%s", centre, want, p.text)
		}
	})
}

func TestNoMomentOrSizeBreaksAPanel(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		l, w, h := anyMoment(r), rapid.IntRange(0, 130).Draw(r, "width"), rapid.IntRange(0, 12).Draw(r, "height")
		for i, draw := range []func(*Canvas, Rect, *Lane){
			(*Canvas).History, (*Canvas).Timeline, (*Canvas).Code, (*Canvas).Motion, (*Canvas).Jump, (*Canvas).Wall, (*Canvas).Runner, (*Canvas).Presses,
			(*Canvas).Ledger, (*Canvas).Rates, (*Canvas).Pacing, (*Canvas).Sentence, (*Canvas).Leftover,
			func(c *Canvas, r Rect, l *Lane) { c.Timing(r, &Scene{Lanes: []Lane{*l}}) },
			func(c *Canvas, r Rect, l *Lane) { c.Player(r, &Scene{Lanes: []Lane{*l}}) },
			func(c *Canvas, r Rect, l *Lane) { c.Player(r, &Scene{Lanes: []Lane{named(*l, "A"), named(*l, "B")}}) },
		} {
			var c Canvas
			c.Reset(w+2, h+2)
			draw(&c, Rect{1, 1, w, h}, &l)
			for y, line := range strings.Split(c.String(), "\n") {
				if line != "" && (y == 0 || y > h || line[0] != ' ' || len([]rune(line)) > w+1) || strings.Contains(line, "NaN") {
					r.Fatalf("panel %d draws outside its area:\n%s", i, c.String())
				}
			}
		}
	})
}

func TestTheWalkStopsAtEachMoveOfTheMachineOrOfSmoothing(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		l := anyMoment(r)
		f := &l.History.Back(0).Frame
		beats := Moves(f)
		for i := 1; i < len(beats); i++ {
			if !beats[i].After(beats[i-1]) {
				r.Fatalf("the beats are out of order: %v", beats)
			}
		}
		for _, m := range f.AppendMoves(nil) {
			stopsAtIt := func(b Beat) bool {
				var ring trail
				l.Beat = b
				ring.follow(&l)
				return ring.isMaking(m.Kind) && math.Abs(ring.at-m.To) < 1e-6
			}
			if (drifts[m.Kind].machine || m.Kind == sim.MoveSmooth) && !slices.ContainsFunc(beats, stopsAtIt) {
				r.Fatalf("none of %v ends the move %v", beats, m)
			}
		}
	})
}

func TestEachMoveLightsALineOfCode(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		l := anyMoment(r)
		f := &l.History.Back(0).Frame
		if !f.Settings.Loop.Kind().CatchesUp || f.Settings.Mistake != sim.NoMistake {
			return // their code leaves lines out on purpose
		}
		for _, l.Beat = range Moves(f) {
			var ring trail
			ring.follow(&l)
			if litLine(f.Code(0), &l, &ring) < 0 {
				r.Fatalf("no line is lit at %v", l.Beat)
			}
		}
	})
}

func TestTheWaitKeepsItsMovesWhenTheFrameComes(t *testing.T) {
	for _, words := range []string{oversleeping, "frame-limit=40", "variable-refresh", "loop=ahead sleep-resolution=4ms"} {
		next := at(t, words, 5, Beat{}).History.Back(0)
		l := at(t, words, 4, Beat{})
		l.Now = next.Time
		var got, want []string
		l.eachWait(l.History.Back(0), l.Now-l.History.Back(0).End(), func(kind sim.MoveKind, lasts time.Duration) {
			got = append(got, fmt.Sprint(kind, lasts))
		})
		for _, m := range movesIn(&next.Frame, Arriving) {
			want = append(want, fmt.Sprint(m.Kind, m.Lasts))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: it waits %v, and then tells of %v", words, got, want)
		}
	}
}
