package panel

import (
	"math"
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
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

// drawRunner draws the game as the last render showed it.
func drawRunner(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	addRunner(r, l, &c.Scratch)
	c.Paint(&c.Scratch)
}

func addRunner(r canvas.Rect, l *scene.Lane, p *canvas.Picture) {
	f, back := l.LastRender(0)
	if f == nil {
		f = l.History.Back(0)
	}
	s := runnerScene{Picture: p, runner: &f.Game.Runner, ground: r.Bottom() - 1, leap: RecentLeap(l, back)}
	if r.H >= 12 {
		s.ground-- // so that a ring can be seen to sink into it
	}
	s.distance, s.height = s.runner.Drawn(&f.Frame)
	perCm, across := float64(r.W)/sceneWidth, ringPlace
	s.rowsPerCm = min(float64(s.ground-r.Y)/sceneHeight, 0.6*perCm)
	if behind := s.distance - s.leap.from; s.leap.Hits > 0 && behind > (ringPlace-leapMargin)*sceneWidth {
		// The picture draws back, to show the leap whole.
		across = min(behind/sceneWidth+leapMargin, 1-2*leapMargin)
		perCm = (across - leapMargin) * float64(r.W) / behind
	}
	s.Reset(r, float64(r.X)+across*float64(r.W), perCm)
	s.addCourse()
	s.addDots(l, back)
	s.addRing()
	s.addScore(l)
	s.addLeap()
	s.addFault(l)
}

// runnerScene makes the shapes. Its unit is a cm, with the ring at 0.
type runnerScene struct {
	*canvas.Picture
	runner           *sim.Runner
	leap             blindLeap
	ground           int
	rowsPerCm        float64
	distance, height float64
}

func (s *runnerScene) addCourse() {
	const leastApart = 4 // columns between marks
	left, right := s.Left(), s.Right()
	s.Add(canvas.Shape{Form: canvas.Brick, From: left, To: right, Row: s.ground, Ink: canvas.Faint})
	s.Add(canvas.Shape{Form: canvas.Brick, From: left, To: right, Row: s.ground + 1, Ink: canvas.Track})
	if markEvery*s.PerUnit >= leastApart {
		for mark := math.Ceil((s.distance + left) / markEvery); mark*markEvery < s.distance+right; mark++ {
			s.Add(canvas.Shape{Form: canvas.Notch, From: mark*markEvery - s.distance, Row: s.ground})
		}
	}
	for i := s.firstBlock(); sim.BlockAt(i).From < s.distance+right && i < s.runner.Next+mostBlocks; i++ {
		block, ink := sim.BlockAt(i), canvas.Quiet
		if s.runner.Hit == i+1 || s.leap.hit(i) {
			ink = canvas.Alarm
		}
		from := block.From - s.distance
		to := max(block.To-s.distance, from+1/s.PerUnit)
		top := s.blockTop(block)
		s.Add(canvas.Shape{Form: canvas.Brick, From: from, To: to, Row: top, Rows: s.ground - top, Ink: ink})
		s.Add(canvas.Shape{Form: canvas.Brick, From: to, To: to + 1/s.PerUnit, Row: top, Rows: s.ground - top, Ink: canvas.Paper})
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
func (s *runnerScene) addDots(l *scene.Lane, back int) {
	for steps := 0; l.History.Back(back+1) != nil && back < scene.MostFramesBack; back++ {
		f, again := l.History.Back(back), l.History.Back(back+1).Game.Runner
		steps += f.Steps
		if f.Game.Runner.Distance < s.distance+s.Left() || steps > mostDotSteps {
			return
		}
		again.Run(&f.Frame, &f.Game.Presses, func() {
			if again.Height > 0 {
				s.Add(canvas.Shape{Form: s.dotKind(f), From: again.Distance - s.distance, Row: s.ground, Lift: s.lift(again.Height), Ink: canvas.Step})
			}
		})
	}
}

// dotKind keeps dots that are close from running together.
func (s *runnerScene) dotKind(f *scene.Record) canvas.Form {
	if f.Settings.StepRate > 20 || f.Kind().Stretches && f.Settings.Display > 20 {
		return canvas.Speck
	}
	return canvas.Dot
}

func (s *runnerScene) addRing() {
	ceiling := float64(s.ground-s.Area.Y) + 0.5 - s.radius()/2
	lift := s.lift(s.height)
	s.Add(canvas.Shape{Form: canvas.Ring, Row: s.ground, Lift: min(lift, ceiling), Size: s.radius(), Ink: canvas.Strong, Solid: true, Part: scene.TheRing})
	if lift > ceiling {
		s.Label(canvas.Label{At: (s.radius() + 2) / s.PerUnit, Row: s.Area.Y + 1, Align: canvas.Start}, canvas.Line{canvas.Strong.Say("↑ " + words.Fixed(s.height, 0) + " cm")})
	}
}

func (s *runnerScene) addScore(l *scene.Lane) {
	left, right := s.Left(), s.Right()
	r, row := s.runner, s.Area.Y
	streak := canvas.Line{diagram.Letter(l), canvas.Quiet.Say("streak "), canvas.Strong.Say(strconv.Itoa(r.Streak))}
	if l.Label != "" {
		streak[0] = canvas.Strong.Say(l.Label + "   ")
	}
	if r.Best > r.Streak {
		streak = append(streak, canvas.Quiet.Say("  best "+strconv.Itoa(r.Best)))
	}
	if r.Unseen > 0 {
		streak = append(streak, canvas.Plain.Say("  "), diagram.Counter("unseen hits ", int(r.Unseen), canvas.Alarm))
	}
	s.Label(canvas.Label{At: left, Row: row, Align: canvas.Start, Slide: canvas.Anywhere}, streak)
	if figure := canvas.Plain.Say(words.Fixed(r.Peak, 0) + " cm"); r.Peak > 0 {
		s.Label(canvas.Label{At: right, Row: row, Align: canvas.End}, canvas.Line{canvas.Quiet.Say("jump height "), figure}, canvas.Line{figure})
	}
}

// addFault marks where the runner was when a press was last lost or doubled.
func (s *runnerScene) addFault(l *scene.Lane) {
	f := l.FrameNumbered(l.History.Back(0).Game.LastFault)
	if f == nil || f.Game.Runner.Distance-s.distance < s.Left() {
		return
	}
	words := "press lost ▼"
	if f.Game.Presses.Doubled > 0 {
		words = "press doubled ▼"
	}
	row := max(s.Area.Y+1, s.ground-int(math.Ceil(s.radius()))-1)
	s.Label(canvas.Label{At: f.Game.Runner.Distance - s.distance, Row: row, Align: canvas.End}, canvas.Line{canvas.Alarm.Say(words)})
}

func describeRunner(l *scene.Lane) string {
	f, back := l.LastRender(0)
	r, fault := &f.Game.Runner, l.FrameNumbered(l.History.Back(0).Game.LastFault)
	recent := fault != nil && l.Now-fault.Time < time.Second
	switch leap := RecentLeap(l, back); {
	case leap.Hits > 0:
		return "The runner hit " + words.Count(leap.Hits, "block") + " in steps that no draw showed."
	case recent && fault.Game.Presses.Lost > 0 && r.Hit > fault.Game.Runner.Hit:
		return "The press was lost, so the runner did not jump, and hit the block."
	case recent:
		return diagram.FaultCaption(fault)
	case l.CaptionFrame != nil:
		return "A frame of " + words.Length(l.CaptionFrame.Gap) + " moved the game on by " + words.Length(l.CaptionFrame.Stepped) + ". No hit went unseen."
	case r.Height > 0 || r.Peak > 0:
		return "The runner jumps, and each dot is where one update put it."
	default:
		return "The runner must jump the blocks."
	}
}
