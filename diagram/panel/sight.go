package panel

import (
	"cmp"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// mostSeen bounds the look back along the player's lane, in frames.
	mostSeen = 1500
	// noticeableWait is the shortest wait for a picture that is called frozen.
	noticeableWait = 40 * time.Millisecond
	// closestScale gives a step of 1/60 s twelve columns, so that the frames of
	// the usual displays fall on whole columns, and even motion looks even.
	closestScale = 720.0
	// The square keeps these many columns from the ends of the lane.
	leftMargin, rightMargin = 8, 5
)

// sight is what the player of one run sees. Places are in seconds of game time.
type sight struct {
	run
	// render is the frame whose picture is on screen, or nil if nothing has been drawn.
	render *scene.Record
	// Trouble is the hitch or the guard that the caption tells of. beforeTrouble is
	// the last draw before it, or nil if there is none. troubleEnds is when its
	// frame came, or will come.
	beforeTrouble *scene.Record
	troubleEnds   time.Duration
	// The ground stands still while the square crosses a page of it, and then the page
	// turns. It begins at start, is width columns wide, and has scale columns to a second.
	start, scale float64
	width        int
}

// sightsOf returns what each run's player sees in a panel of that width, at one scale.
func sightsOf(s *scene.Scene, width int) (sights []*sight) {
	width -= playerNameWidth
	if len(s.Lanes) == 1 {
		width -= countersWidth // compared runs have them in their lines of results
	}
	scale, room := closestScale, float64(max(1, width-leftMargin-rightMargin))
	for i := range s.Lanes {
		seen := sightOf(&s.Lanes[i])
		if sights = append(sights, seen); seen.render != nil {
			scale = min(scale, seen.usualScale(room), room/seen.troubleReach())
		}
	}
	for _, seen := range sights {
		if seen.render != nil {
			seen.width, seen.scale, seen.start = width, scale, seen.pageStart(room/scale)
		}
	}
	return sights
}

func sightOf(l *scene.Lane) *sight {
	s := &sight{run: runOf(l)}
	if s.shown == nil {
		return s
	}
	if s.render = s.shown; !s.shown.Render || !s.hasReachedDraw() {
		s.render = s.drawBefore(s.shown)
	}
	if s.render != nil && !l.Overloaded() {
		s.findTrouble()
	}
	return s
}

// hasReachedDraw reports whether the picture has got as far as the frame's draw.
// An ordinary frame is one event, so its draw comes with it, and not after its hop.
func (s *sight) hasReachedDraw() bool {
	f, stepped := s.shown, !s.Beat.Before(scene.Resting)
	switch {
	case s.Past:
		return stepped && (s.Beat.Stage != scene.Working || drawDelay(f) == 0)
	case drawDelay(f) > 0:
		return s.Now >= f.Time+drawDelay(f)
	}
	return stepped || !f.Notable()
}

// drawDelay returns the time between a frame and its draw, or 0 if no player could notice it.
func drawDelay(f *scene.Record) time.Duration {
	if delay := f.StepTime + f.Stall; delay > 8*time.Millisecond {
		return delay
	}
	return 0
}

func (s *sight) findTrouble() {
	if s.Pending.Hitch > 0 && s.Pending.Due != sim.Never {
		s.beforeTrouble, s.troubleEnds = s.render, s.Pending.Due
		return
	}
	told := s.Back(s.CatchUpStart(0))
	if s.CaptionFrame != nil && !s.shown.Notable() {
		told = s.CaptionFrame
	}
	const aftermath = 4 // a hitch can make the next few frames meet a guard too
	for f := range s.BackFrom(told, aftermath) {
		if s.beginsTrouble(f) {
			s.beforeTrouble, s.troubleEnds = s.drawBefore(f), f.Time
		}
		if s.beforeTrouble != nil || !f.Notable() {
			return
		}
	}
}

// beginsTrouble reports a notable frame that is not just one more in a row of them.
func (s *sight) beginsTrouble(f *scene.Record) bool {
	return f.Notable() && (f.Hitch > 0 || s.Previous(f) != nil && !s.Previous(f).Notable())
}

// afterTrouble returns the first draw after the trouble, or until that comes, the one on screen.
func (s *sight) afterTrouble() *scene.Record {
	for i := s.beforeTrouble.Index + 1; i < s.render.Index; i++ {
		if f := s.FrameNumbered(i); f.Render {
			return f
		}
	}
	return s.render
}

// troubleReach returns how much game time the trouble takes to show: the wait,
// the leap, and a little of what follows.
func (s *sight) troubleReach() float64 {
	// Only so much of a hitch is drawn to scale.
	const longestFreeze, roomForLoss = 350 * time.Millisecond, 1.3
	before := s.beforeTrouble
	if before == nil {
		return 0
	}
	wait := s.troubleEnds - before.Time
	reach := min(wait, longestFreeze).Seconds() * before.Scale()
	if wait > longestFreeze {
		reach = max(reach, roomForLoss*(drawnAt(s.afterTrouble())-drawnAt(before)))
	}
	return reach + 2.5*before.FixedDelta.Seconds()
}

// betweenDraws returns the usual wait for a picture, in seconds.
func (s *sight) betweenDraws() float64 {
	wait := s.UsualGap().Seconds()
	if limit := s.Pending.Settings.MaxFPS; limit > 0 {
		wait = max(wait, 1/limit)
	}
	if s.Overloaded() { // its frames grow
		wait = max(wait, s.shown.Work().Seconds())
	}
	return wait
}

// usualScale lets the square cross so many columns slowly enough to follow, with
// room for a few steps and draws. It goes by halves, so that a small change of
// a rate changes the dots and the ticks, and not the scale.
func (s *sight) usualScale(room float64) float64 {
	settings, watch := &s.Pending.Settings, cmp.Or(s.Watch, 1.0/40)
	pace := 20.0 // columns a second
	if watch > 0.1 {
		pace = 45
	}
	needed := max(1.9*settings.StepLength().Seconds(), 3.9*s.betweenDraws()*settings.TimeScale)
	most := min(closestScale, pace/watch, room/needed)
	return closestScale / math.Exp2(math.Ceil(math.Log2(closestScale/most)-1e-9))
}

// pageStart returns where a page of that length begins. Trouble turns it at once.
// Otherwise it holds whole steps, so that the ticks keep their places when it turns.
func (s *sight) pageStart(length float64) (start float64) {
	at, step := drawnAt(s.render), s.Pending.Settings.StepLength().Seconds()
	switch {
	case s.beforeTrouble != nil:
		start = drawnAt(s.beforeTrouble)
	case s.Printed:
		return at - length // with all the dots that there is room for
	case step > 0:
		length -= math.Mod(length, step)
	}
	if at == newestStep(s.render) {
		at -= step / 8 // a square on a tick ends a page, so that the previous tick is in view
	}
	return start + length*math.Floor(max(0, at-start)/length)
}

// newestStep returns where the steps had put the game by the end of a frame.
func newestStep(f *scene.Record) float64 { return (f.Tally.Stepped - f.Tally.RolledBack).Seconds() }

// drawnAt returns the game time that a frame's draw shows.
func drawnAt(f *scene.Record) float64 {
	switch f.Settings.Drawn() {
	case sim.Interpolated:
		return newestStep(f) - f.DrawDelay().Seconds()
	case sim.Extrapolated:
		return newestStep(f) + f.Leftover.Seconds()
	}
	return newestStep(f)
}

// accountedFor is the newest step with the leftover, unless that has grown past a step.
// It keeps pace with the clock exactly while the loop does, however the loop draws.
func accountedFor(f *scene.Record) float64 {
	return newestStep(f) + max(0, min(f.Leftover, f.FixedDelta)).Seconds()
}

// lag returns how far the square has fallen behind, and how much of that is
// lost for good. It counts from before the trouble, or else from where the
// square came onto the page.
func (s *sight) lag() (behind, lost float64) {
	since := s.render
	for f := range s.BackFrom(s.render, mostSeen) {
		earlier := s.Previous(f)
		if earlier == nil || !s.countsLag(f, earlier) {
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
	if !s.render.Kind().CatchesUp {
		lost = max(lost, behind)
	}
	if lost > 0 {
		behind = max(behind, lost)
	}
	return behind, lost
}

// countsLag reports whether what a frame lost is still news.
func (s *sight) countsLag(f, earlier *scene.Record) bool {
	if s.beforeTrouble != nil {
		return f.Index > s.beforeTrouble.Index
	}
	oldTrouble := s.beginsTrouble(f) && !s.Overloaded() || earlier.Behind
	return f.Steady > 0 && !f.Woke && !oldTrouble && (!earlier.Render || drawnAt(earlier) > s.start-1/s.scale)
}

// frozenFor returns the game time that has passed since the draw, and whether
// the player has had to wait longer than usual for the next.
func (s *sight) frozenFor() (passed float64, frozen bool) {
	if s.Pending.Asleep || s.Drift() == 0 {
		return 0, false
	}
	waited := max(0, s.Now-s.render.Time-drawDelay(s.render))
	heldUp := s.render != s.shown && drawDelay(s.shown) > 0 || waited.Seconds() > 2.5*s.betweenDraws()
	return waited.Seconds() * s.Pending.Settings.TimeScale, s.beforeTrouble == s.render || s.Frozen != "" || heldUp && waited > noticeableWait
}
