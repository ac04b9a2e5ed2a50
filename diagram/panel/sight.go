package panel

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// mostSeen bounds the look back along the player's lane, in frames.
const mostSeen = 1500

// noticeableWait is the shortest wait for a picture that is called frozen.
const noticeableWait = 40 * time.Millisecond

// Sight is what the player sees at a lane's moment. Places are in seconds of game time.
type Sight struct {
	Lane *scene.Lane
	// Render is the frame whose picture is on screen, which is back frames before the one
	// shown. It is nil if nothing has been drawn yet.
	Render *scene.Record
	Back   int
	// Trouble is the hitch or the guard that the caption tells of, if there is one.
	Trouble trouble
}

// trouble is a notable frame, or the wait for one.
type trouble struct {
	// Before is the last frame that drew before it, or nil if there is no trouble.
	Before *scene.Record
	// until is when the notable frame came, or will come.
	until time.Duration
}

// appendSights appends what the player of each run sees. Trouble that one run
// still tells of stays in view in the others, so that they can be compared.
func appendSights(s *scene.Scene, sights []Sight) []Sight {
	var told time.Duration
	for i := range s.Lanes {
		sights = append(sights, SightOf(&s.Lanes[i]))
		told = max(told, sights[i].Trouble.until)
	}
	for i := range sights {
		if seen := &sights[i]; told > 0 && seen.Render != nil && seen.Trouble.Before == nil && !seen.Lane.Overloaded() {
			seen.Trouble = troubleAt(seen.Lane, told)
		}
	}
	return sights
}

func SightOf(l *scene.Lane) Sight {
	s, f := Sight{Lane: l}, l.History.Back(0)
	if f == nil {
		return s
	}
	if !hasReachedDraw(l, f) {
		s.Back = 1
	}
	s.Render, s.Back = l.LastRender(s.Back)
	if s.Render != nil {
		s.Trouble = s.findTrouble()
	}
	return s
}

// troubleAt returns the trouble that came within a step of that time, if any did.
func troubleAt(l *scene.Lane, t time.Duration) trouble {
	for back := 0; back < mostSeen && l.History.Back(back) != nil; back++ {
		if f := l.History.Back(back); beginsTrouble(l, back) && (f.Time-t).Abs() <= max(f.FixedDelta, l.UsualGap()) {
			before, _ := l.LastRender(back + 1)
			return trouble{before, f.Time}
		}
	}
	return trouble{}
}

// hasReachedDraw reports whether the picture has got as far as the frame's draw.
// An ordinary frame is one event, so its draw comes with it, and not after its hop.
func hasReachedDraw(l *scene.Lane, f *scene.Record) bool {
	beat, drawsAt := l.Beat, f.Time+f.StepTime+f.Stall
	switch {
	case l.Past:
		return !beat.Before(scene.Resting) && beat.Stage != scene.Working || beat.Stage == scene.Working && !worksLong(f)
	case worksLong(f):
		return l.Now >= drawsAt
	default:
		return !f.Notable() || !beat.Before(scene.Resting)
	}
}

// worksLong reports that a player could notice the time between a frame and its draw.
func worksLong(f *scene.Record) bool { return f.StepTime+f.Stall > 8*time.Millisecond }

func (s *Sight) findTrouble() trouble {
	l, shown := s.Lane, s.Lane.History.Back(0)
	if l.Overloaded() {
		return trouble{}
	}
	if l.Pending.Hitch > 0 && l.Pending.Due != sim.Never {
		return trouble{s.Render, l.Pending.Due}
	}
	back := scene.CatchUpStart(l.History, 0)
	if l.CaptionFrame != nil && !shown.Notable() {
		back = shown.Index - l.CaptionFrame.Index
	}
	// A hitch can make the next few frames meet a guard too.
	const aftermath = 4
	for end := back + aftermath; back < end && l.History.Back(back) != nil && l.History.Back(back).Notable(); back++ {
		if beginsTrouble(l, back) {
			before, _ := l.LastRender(back + 1)
			return trouble{before, l.History.Back(back).Time}
		}
	}
	return trouble{}
}

// beginsTrouble reports a notable frame that is not just one more in a row of them.
func beginsTrouble(l *scene.Lane, back int) bool {
	f, before := l.History.Back(back), l.History.Back(back+1)
	return f.Notable() && (f.Hitch > 0 || before != nil && !before.Notable())
}

// newestStep returns where the steps had put the game by the end of a frame.
func newestStep(f *scene.Record) float64 { return (f.Tally.Stepped - f.Tally.RolledBack).Seconds() }

// DrawnAt returns the game time that a frame's render shows.
func DrawnAt(f *scene.Record) float64 {
	switch f.Settings.Drawn() {
	case sim.Interpolated:
		return newestStep(f) - f.DrawDelay().Seconds()
	case sim.Extrapolated:
		return newestStep(f) + f.Leftover.Seconds()
	default:
		return newestStep(f)
	}
}

// accountedFor is the newest step with the leftover, unless that has grown past a step.
// It keeps pace with the clock exactly while the loop does, however the loop draws.
func accountedFor(f *scene.Record) float64 {
	return newestStep(f) + max(0, min(f.Leftover, f.FixedDelta)).Seconds()
}

// Lag returns how far the square has fallen behind, and how much of that is
// lost for good. It counts from before the trouble, or else from where the
// square came onto the page.
func (s *Sight) Lag(pageStart float64) (behind, lost float64) {
	l, since := s.Lane, s.Render
	for back := s.Back; back < s.Back+mostSeen && l.History.Back(back+1) != nil; back++ {
		f, earlier := l.History.Back(back), l.History.Back(back+1)
		if s.Trouble.Before != nil && f.Index <= s.Trouble.Before.Index {
			break
		}
		forgotten := f.Steady == 0 || f.Woke || beginsTrouble(l, back) && !l.Overloaded() || earlier.Behind || earlier.Render && DrawnAt(earlier) < pageStart
		if s.Trouble.Before == nil && forgotten {
			break
		}
		if !f.Woke {
			behind += f.Gap.Seconds()*f.Scale() + float64(f.SingleSteps)*f.FixedDelta.Seconds()
		}
		lost += f.Dropped.Seconds() + f.ClampedOff().Seconds()*f.Scale()
		since = earlier
	}
	behind -= accountedFor(s.Render) - accountedFor(since)
	// Less than a step is only where the frames fall between the steps.
	if math.Abs(behind-lost) <= 1.01*s.Render.FixedDelta.Seconds() {
		behind = lost
	}
	if !s.Render.Kind().CatchesUp {
		lost = max(lost, behind)
	}
	if lost > 0 {
		behind = max(behind, lost)
	}
	return behind, lost
}

// FrozenFor returns the game time that has passed since the render, if the
// player has had to wait longer than usual for the next.
func (s *Sight) FrozenFor() (seconds float64, frozen bool) {
	l, shown := s.Lane, s.Lane.History.Back(0)
	waited := max(0, l.Now-s.Render.Time)
	if worksLong(s.Render) {
		waited = max(0, waited-s.Render.StepTime-s.Render.Stall)
	}
	if l.Pending.Asleep || l.Drift(shown) == 0 {
		return 0, false
	}
	heldUp := s.Trouble.Before == s.Render || s.Back > 0 && worksLong(shown) && waited > noticeableWait
	return waited.Seconds() * l.Pending.Settings.TimeScale, heldUp || l.Frozen != "" || isLongWait(waited, s.waitBefore(s.Back), s.Render)
}

// waitBefore returns the real time between a render and the one before, or 0.
func (s *Sight) waitBefore(back int) time.Duration {
	if before, _ := s.Lane.LastRender(back + 1); before != nil {
		return s.Lane.History.Back(back).Time - before.Time
	}
	return 0
}

// isLongWait reports that a wait for a picture stands out beside the one before it.
func isLongWait(wait, usual time.Duration, f *scene.Record) bool {
	return usual > 0 && 2*wait > 5*usual && wait > noticeableWait && !f.Woke
}
