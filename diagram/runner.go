package diagram

import (
	"math"
	"strconv"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// What a picture of the runner spans, in cm.
	sceneWidth, sceneHeight = 490.0, 150.0
	// ringPlace is how far across it the ring runs, and markEvery how far apart
	// the marks on the ground are.
	ringPlace, markEvery = 0.36, 100.0
	// mostDotSteps bounds the steps that are run again to find their dots.
	mostDotSteps = 400
	// leapMargin is the share of the width that is kept before a leap, and
	// mostBlocks bounds the blocks drawn on each side of the ring.
	leapMargin, mostBlocks = 0.07, 200
)

// Runner draws the game as the last render showed it.
func (c *Canvas) Runner(r Rect, l *Lane) {
	if c.begin(r, l) != nil {
		addRunner(r, l, &c.shapes)
		c.paint(&c.shapes)
	}
}

func addRunner(r Rect, l *Lane, p *shape.Picture) {
	f, back := l.lastRender(0)
	if f == nil {
		f = l.History.Back(0)
	}
	s := runnerScene{Picture: p, runner: &f.Game.Runner, ground: r.bottom() - 1, leap: l.recentLeap(back)}
	if r.H >= 12 {
		s.ground-- // so that a ring can be seen to sink into it
	}
	s.distance, s.height = s.runner.Drawn(&f.Frame)
	perCm, across := float64(r.W)/sceneWidth, ringPlace
	s.rowsPerCm = min(float64(s.ground-r.Y)/sceneHeight, 0.6*perCm)
	if behind := s.distance - s.leap.from; s.leap.hits > 0 && behind > (ringPlace-leapMargin)*sceneWidth {
		// The picture draws back, to show the leap whole.
		across = min(behind/sceneWidth+leapMargin, 1-2*leapMargin)
		perCm = (across - leapMargin) * float64(r.W) / behind
	}
	s.Reset(cells.Rect(r), float64(r.X)+across*float64(r.W), perCm)
	s.addCourse()
	s.addDots(l, back)
	s.addRing()
	s.addScore(l)
	s.addLeap()
	s.addFault(l)
}

// runnerScene makes the shapes. Its unit is a cm, with the ring at 0.
type runnerScene struct {
	*shape.Picture
	runner           *sim.Runner
	leap             blindLeap
	ground           int
	rowsPerCm        float64
	distance, height float64
}

func (s *runnerScene) addCourse() {
	const leastApart = 4 // columns between marks
	left, right := s.Left(), s.Right()
	s.Add(shape.Shape{Kind: shape.Brick, From: left, To: right, Row: s.ground, Ink: Faint})
	s.Add(shape.Shape{Kind: shape.Brick, From: left, To: right, Row: s.ground + 1, Ink: cells.Track})
	if markEvery*s.PerUnit >= leastApart {
		for mark := math.Ceil((s.distance + left) / markEvery); mark*markEvery < s.distance+right; mark++ {
			s.Add(shape.Shape{Kind: shape.Cut, From: mark*markEvery - s.distance, Row: s.ground})
		}
	}
	for i := s.firstBlock(); sim.BlockAt(i).From < s.distance+right && i < s.runner.Next+mostBlocks; i++ {
		block, ink := sim.BlockAt(i), Quiet
		if s.runner.Hit == i+1 || s.leap.hit(i) {
			ink = Alarm
		}
		from := block.From - s.distance
		to := max(block.To-s.distance, from+1/s.PerUnit)
		top := s.blockTop(block)
		s.Add(shape.Shape{Kind: shape.Brick, From: from, To: to, Row: top, Rows: s.ground - top, Ink: ink})
		s.Add(shape.Shape{Kind: shape.Brick, From: to, To: to + 1/s.PerUnit, Row: top, Rows: s.ground - top, Ink: cells.Paper})
	}
}

// firstBlock returns the earliest block that may be in the picture.
func (s *runnerScene) firstBlock() int {
	first := max(0, s.runner.Next-2)
	for first > max(0, s.runner.Next-mostBlocks) && sim.BlockAt(first-1).To > s.distance+s.Left() {
		first--
	}
	return first
}

func (s *runnerScene) blockTop(block sim.Block) int {
	return s.ground - max(1, int(math.Round(block.Height*s.rowsPerCm)))
}

// radius is the ring's, in columns.
func (s *runnerScene) radius() float64 {
	return max(1, min(math.Round(64*s.rowsPerCm)/2, 4))
}

// lift returns how many rows above the ground's row the ring's middle is at a height.
func (s *runnerScene) lift(height float64) float64 { return 0.5 + s.radius()/2 + height*s.rowsPerCm }

// addDots marks where each step of a jump put the ring. The history keeps only
// a frame's last step, so the others are run again.
func (s *runnerScene) addDots(l *Lane, back int) {
	for steps := 0; l.History.Back(back+1) != nil && back < mostFramesBack; back++ {
		f, again := l.History.Back(back), l.History.Back(back+1).Game.Runner
		steps += f.Steps
		if f.Game.Runner.Distance < s.distance+s.Left() || steps > mostDotSteps {
			return
		}
		again.Run(&f.Frame, &f.Game.Presses, func() {
			if again.Height > 0 {
				s.Add(shape.Shape{Kind: s.dotKind(f), From: again.Distance - s.distance, Row: s.ground, Lift: s.lift(again.Height), Ink: Step})
			}
		})
	}
}

// dotKind keeps dots that are close from running together.
func (s *runnerScene) dotKind(f *Record) shape.Kind {
	if f.Settings.StepRate > 20 || f.kind().Stretches && f.Settings.Display > 20 {
		return shape.Speck
	}
	return shape.Dot
}

func (s *runnerScene) addRing() {
	ceiling := float64(s.ground-s.Area.Y) + 0.5 - s.radius()/2
	lift := s.lift(s.height)
	s.Add(shape.Shape{Kind: shape.Ring, Row: s.ground, Lift: min(lift, ceiling), Size: s.radius(), Ink: Strong, Solid: true, Part: int(theRing)})
	if lift > ceiling {
		s.Label(shape.Label{At: (s.radius() + 2) / s.PerUnit, Row: s.Area.Y + 1, Align: shape.Start}, Line{Strong.Say("↑ " + fixed(s.height, 0) + " cm")})
	}
}

func (s *runnerScene) addScore(l *Lane) {
	left, right := s.Left(), s.Right()
	r, row := s.runner, s.Area.Y
	streak := Line{l.letter(), Quiet.Say("streak "), Strong.Say(strconv.Itoa(r.Streak))}
	if l.Label != "" {
		streak[0] = Strong.Say(l.Label + "   ")
	}
	if r.Best > r.Streak {
		streak = append(streak, Quiet.Say("  best "+strconv.Itoa(r.Best)))
	}
	if r.Unseen > 0 {
		streak = append(streak, Plain.Say("  "), counter("unseen hits ", int(r.Unseen), Alarm))
	}
	s.Label(shape.Label{At: left, Row: row, Align: shape.Start, Slide: shape.Anywhere}, streak)
	if figure := Plain.Say(fixed(r.Peak, 0) + " cm"); r.Peak > 0 {
		s.Label(shape.Label{At: right, Row: row, Align: shape.End}, Line{Quiet.Say("jump height "), figure}, Line{figure})
	}
}

// addFault marks where the runner was when a press was last lost or doubled.
func (s *runnerScene) addFault(l *Lane) {
	f := l.frame(l.History.Back(0).Game.LastFault)
	if f == nil || f.Game.Runner.Distance-s.distance < s.Left() {
		return
	}
	words := "press lost ▼"
	if f.Game.Presses.Doubled > 0 {
		words = "press doubled ▼"
	}
	row := max(s.Area.Y+1, s.ground-int(math.Ceil(s.radius()))-1)
	s.Label(shape.Label{At: f.Game.Runner.Distance - s.distance, Row: row, Align: shape.End}, Line{Alarm.Say(words)})
}
