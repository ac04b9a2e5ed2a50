package diagram

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// mostSeen bounds the look back along the player's lane, in frames.
const mostSeen = 1500

// noticeableWait is the shortest wait for a picture that is called frozen.
const noticeableWait = 40 * time.Millisecond

// sight is what the player sees at a lane's moment. Places are in seconds of game time.
type sight struct {
	lane *Lane
	// render is the frame whose picture is on screen, which is back frames before the one
	// shown. It is nil if nothing has been drawn yet.
	render *Record
	back   int
	// trouble is the hitch or the guard that the caption tells of, if there is one.
	trouble trouble
}

// trouble is a notable frame, or the wait for one.
type trouble struct {
	// before is the last frame that drew before it, or nil if there is no trouble.
	before *Record
	// until is when the notable frame came, or will come.
	until time.Duration
}

// appendSights appends what the player of each run sees. Trouble that one run
// still tells of stays in view in the others, so that they can be compared.
func (s *Scene) appendSights(sights []sight) []sight {
	var told time.Duration
	for i := range s.Lanes {
		sights = append(sights, s.Lanes[i].sight())
		told = max(told, sights[i].trouble.until)
	}
	for i := range sights {
		if seen := &sights[i]; told > 0 && seen.render != nil && seen.trouble.before == nil && !seen.lane.overloaded() {
			seen.trouble = seen.lane.troubleAt(told)
		}
	}
	return sights
}

func (l *Lane) sight() sight {
	s, f := sight{lane: l}, l.History.Back(0)
	if f == nil {
		return s
	}
	if !l.hasReachedDraw(f) {
		s.back = 1
	}
	s.render, s.back = l.lastRender(s.back)
	if s.render != nil {
		s.trouble = s.findTrouble()
	}
	return s
}

// troubleAt returns the trouble that came within a step of that time, if any did.
func (l *Lane) troubleAt(t time.Duration) trouble {
	for back := 0; back < mostSeen && l.History.Back(back) != nil; back++ {
		if f := l.History.Back(back); l.beginsTrouble(back) && (f.Time-t).Abs() <= max(f.FixedDelta, l.usualGap()) {
			before, _ := l.lastRender(back + 1)
			return trouble{before, f.Time}
		}
	}
	return trouble{}
}

// hasReachedDraw reports whether the picture has got as far as the frame's draw.
// An ordinary frame is one event, so its draw comes with it, and not after its hop.
func (l *Lane) hasReachedDraw(f *Record) bool {
	beat, drawsAt := l.beat(f), f.Time+f.StepTime+f.Stall
	switch {
	case l.Past:
		return !beat.before(Resting) && beat.Stage != Working || beat.Stage == Working && !worksLong(f)
	case worksLong(f):
		return l.Now >= drawsAt
	default:
		return !f.Notable() || !beat.before(Resting)
	}
}

// worksLong reports that a player could notice the time between a frame and its draw.
func worksLong(f *Record) bool { return f.StepTime+f.Stall > 8*time.Millisecond }

// lastRender returns the latest frame that drew, from so many frames back.
func (l *Lane) lastRender(back int) (*Record, int) {
	for ; l.History.Back(back) != nil; back++ {
		if f := l.History.Back(back); f.Render {
			return f, back
		}
	}
	return nil, 0
}

func (s *sight) findTrouble() trouble {
	l, shown := s.lane, s.lane.History.Back(0)
	if l.overloaded() {
		return trouble{}
	}
	if l.Pending.Hitch > 0 && l.Pending.Due != sim.Never {
		return trouble{s.render, l.Pending.Due}
	}
	back := catchUpStart(l.History, 0)
	if l.Told != nil && !shown.Notable() {
		back = shown.Index - l.Told.Index
	}
	// A hitch can make the next few frames meet a guard too.
	const aftermath = 4
	for end := back + aftermath; back < end && l.History.Back(back) != nil && l.History.Back(back).Notable(); back++ {
		if l.beginsTrouble(back) {
			before, _ := l.lastRender(back + 1)
			return trouble{before, l.History.Back(back).Time}
		}
	}
	return trouble{}
}

// beginsTrouble reports a notable frame that is not just one more in a row of them.
func (l *Lane) beginsTrouble(back int) bool {
	f, before := l.History.Back(back), l.History.Back(back+1)
	return f.Notable() && (f.Hitch > 0 || before != nil && !before.Notable())
}

// newestStep returns where the steps had put the game by the end of a frame.
func newestStep(f *Record) float64 { return (f.Tally.Stepped - f.Tally.RolledBack).Seconds() }

// drawnAt returns the game time that a frame's render shows.
func drawnAt(f *Record) float64 {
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
func accountedFor(f *Record) float64 {
	return newestStep(f) + max(0, min(f.Leftover, f.FixedDelta)).Seconds()
}

// lag returns how far the square has fallen behind, and how much of that is
// lost for good. It counts from before the trouble, or else from where the
// square came onto the page.
func (s *sight) lag(pageStart float64) (behind, lost float64) {
	l, since := s.lane, s.render
	for back := s.back; back < s.back+mostSeen && l.History.Back(back+1) != nil; back++ {
		f, earlier := l.History.Back(back), l.History.Back(back+1)
		if s.trouble.before != nil && f.Index <= s.trouble.before.Index {
			break
		}
		forgotten := f.Steady == 0 || f.Woke || l.beginsTrouble(back) && !l.overloaded() || earlier.Behind || earlier.Render && drawnAt(earlier) < pageStart
		if s.trouble.before == nil && forgotten {
			break
		}
		if !f.Woke {
			behind += f.Gap.Seconds()*f.Scale() + float64(f.SingleSteps)*f.FixedDelta.Seconds()
		}
		lost += f.Dropped.Seconds() + f.ClampedOff().Seconds()*f.Scale()
		since = earlier
	}
	behind -= accountedFor(s.render) - accountedFor(since)
	// Less than a step is only where the frames fall between the steps.
	if math.Abs(behind-lost) <= 1.01*s.render.FixedDelta.Seconds() {
		behind = lost
	}
	if !s.render.kind().CatchesUp {
		lost = max(lost, behind)
	}
	if lost > 0 {
		behind = max(behind, lost)
	}
	return behind, lost
}

// frozenFor returns the game time that has passed since the render, if the
// player has had to wait longer than usual for the next.
func (s *sight) frozenFor() (seconds float64, frozen bool) {
	l, shown := s.lane, s.lane.History.Back(0)
	waited := max(0, l.Now-s.render.Time)
	if worksLong(s.render) {
		waited = max(0, waited-s.render.StepTime-s.render.Stall)
	}
	if l.Pending.Asleep || l.drift(shown) == 0 {
		return 0, false
	}
	heldUp := s.trouble.before == s.render || s.back > 0 && worksLong(shown) && waited > noticeableWait
	return waited.Seconds() * l.Pending.Settings.TimeScale, heldUp || l.Frozen != "" || isLongWait(waited, s.waitBefore(s.back), s.render)
}

// waitBefore returns the real time between a render and the one before, or 0.
func (s *sight) waitBefore(back int) time.Duration {
	if before, _ := s.lane.lastRender(back + 1); before != nil {
		return s.lane.History.Back(back).Time - before.Time
	}
	return 0
}

// isLongWait reports that a wait for a picture stands out beside the one before it.
func isLongWait(wait, usual time.Duration, f *Record) bool {
	return usual > 0 && 2*wait > 5*usual && wait > noticeableWait && !f.Woke
}
