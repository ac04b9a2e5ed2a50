package panel

import (
	"cmp"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// closestScale gives a step of 1/60 s twelve columns, so that the frames of
	// the usual displays fall on whole columns, and even motion looks even.
	closestScale = 720.0
	// The square keeps these many columns from the ends of the lane.
	leftMargin, rightMargin = 8, 5
	// longestFreeze is the most of a hitch that is drawn to scale.
	longestFreeze = 350 * time.Millisecond
)

// page is the stretch of game time that the lane shows. The ground stands
// still while the square crosses it, and then the page turns.
type page struct {
	// start is where the square comes onto it, at the left margin.
	start float64
	// scale is in columns for a second of game time.
	scale float64
}

// usualScale lets the square cross slowly enough to follow, with room for a few
// steps and draws. It goes by halves, so that a small change of a rate changes
// the dots and the ticks, and not the scale.
func (s *Sight) usualScale(width int) float64 {
	const slowPace, fastPace = 20, 45 // columns a second
	l, settings := s.Lane, &s.Lane.Pending.Settings
	watch := cmp.Or(l.Watch, 1.0/40)
	pace := float64(slowPace)
	if watch > 0.1 {
		pace = fastPace
	}
	betweenDraws := l.UsualGap().Seconds()
	if settings.MaxFPS > 0 {
		betweenDraws = max(betweenDraws, 1/settings.MaxFPS)
	}
	if l.Overloaded() { // its frames grow
		betweenDraws = max(betweenDraws, l.History.Back(0).Work().Seconds())
	}
	room := float64(width - leftMargin - rightMargin)
	needed := max(1.9*settings.StepLength().Seconds(), 3.9*betweenDraws*settings.TimeScale)
	most := min(closestScale, pace/watch, room/max(needed, 1e-9))
	return closestScale / math.Exp2(math.Ceil(math.Log2(closestScale/most)-1e-9))
}

// reach returns how much game time the trouble takes to show: the wait, the
// leap, and a little of what follows.
func (s *Sight) reach() float64 {
	before := s.Trouble.Before
	wait := min(s.Trouble.until-before.Time, longestFreeze).Seconds() * before.Scale()
	if leap, found := s.TroubleLeap(); found && s.Trouble.until-before.Time > longestFreeze {
		const roomForLoss = 1.3
		wait = max(wait, roomForLoss*(DrawnAt(leap)-DrawnAt(before)))
	}
	return wait + 2.5*before.FixedDelta.Seconds()
}

// TroubleLeap returns the first frame that drew after the trouble, once it is on screen.
func (s *Sight) TroubleLeap() (leap *scene.Record, found bool) {
	h := s.Lane.History
	for back := h.Back(0).Index - s.Trouble.Before.Index - 1; back >= s.Back; back-- {
		if f := h.Back(back); f != nil && f.Render {
			return f, true
		}
	}
	return nil, false
}

// neededScale is the usual one, or less if that is what it takes to show the trouble whole.
func (s *Sight) neededScale(width int) float64 {
	usual := s.usualScale(width)
	if s.Trouble.Before == nil {
		return usual
	}
	return min(usual, float64(width-leftMargin-rightMargin)/max(s.reach(), 1e-9))
}

// sharedScale is one that suits every run.
func sharedScale(sights []Sight, width int) float64 {
	scale := closestScale
	for _, seen := range sights {
		if seen.Render != nil {
			scale = min(scale, seen.neededScale(width))
		}
	}
	return scale
}

// Crossed returns how many columns of its page the hindmost square has crossed, in a lane of that width.
func Crossed(s *scene.Scene, width int) float64 {
	width = playerGround(s, canvas.Rect{W: width}).W
	sights, least := appendSights(s, nil), float64(width)
	scale := sharedScale(sights, width)
	for _, seen := range sights {
		if seen.Render == nil {
			return 0
		}
		least = min(least, (DrawnAt(seen.Render)-seen.pageAt(width, scale).start)*scale)
	}
	return least
}

func (s *Sight) pageAt(width int, scale float64) page {
	length := float64(width-leftMargin-rightMargin) / scale
	before := s.Trouble.Before
	if before == nil {
		return page{pageStart(s.Render, length), scale}
	}
	// Trouble turns the page at once, unless there is room for it on this one.
	start := pageStart(before, length)
	if DrawnAt(before)+s.reach() > start+length || scale != s.usualScale(width) {
		start = DrawnAt(before)
	}
	return page{start + length*max(0, math.Floor((DrawnAt(s.Render)-start)/length)), scale}
}

// pageStart returns where the page that holds a render begins. Where it can, a
// page holds whole steps, so that the ticks keep their places when it turns.
func pageStart(f *scene.Record, length float64) float64 {
	step, at := f.FixedDelta.Seconds(), DrawnAt(f)
	previous := newestStep(f) - step
	if !hasEvenSteps(f) || step > length || at < previous-step/2 || at > previous+2*step {
		return length * math.Floor(at/length)
	}
	steps := math.Floor(length/step + 1e-6)
	if f.Settings.Drawn() == sim.Extrapolated {
		steps = max(1, steps-1) // the square is beyond the newest step
	}
	taken := float64(f.Tally.Steps) - math.Round(f.Tally.RolledBack.Seconds()/step)
	return previous - math.Mod(taken, steps)*step
}

// hasEvenSteps reports that every step has been as long as the last.
func hasEvenSteps(f *scene.Record) bool {
	if f.Own != nil {
		return math.Abs(f.InSteps(f.Tally.Stepped)-float64(f.Tally.Steps)) < 0.01
	}
	return !f.Kind().Stretches && f.FixedDelta > 0
}
