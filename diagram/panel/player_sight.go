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
	if width <= 2*(leftMargin+rightMargin) {
		return nil
	}
	var latestTrouble time.Duration
	for i := range s.Lanes {
		sights = append(sights, sightOf(&s.Lanes[i]))
		latestTrouble = max(latestTrouble, sights[i].troubleEnds)
	}
	scale, room := closestScale, float64(width-leftMargin-rightMargin)
	for _, seen := range sights {
		if seen.render != nil {
			seen.shareTrouble(latestTrouble)
			scale = min(scale, seen.usualScale(room), room/seen.troubleReach())
		}
	}
	for _, seen := range sights {
		if seen.render != nil {
			seen.width, seen.scale = width, scale
			seen.start = seen.pageStart(room)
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
	told := s.History.Back(scene.CatchUpStart(s.History, 0))
	if s.CaptionFrame != nil && !s.shown.Notable() {
		told = s.CaptionFrame
	}
	const aftermath = 4 // a hitch can make the next few frames meet a guard too
	for f := range s.backFrom(told, aftermath) {
		if !f.Notable() || s.takeTrouble(f) {
			return
		}
	}
}

// shareTrouble keeps trouble in view that another run still tells of, so that the two can be compared.
func (s *sight) shareTrouble(ended time.Duration) {
	if ended == 0 || s.beforeTrouble != nil || s.Overloaded() {
		return
	}
	usual := s.UsualGap()
	for f := range s.backFrom(s.shown, mostSeen) {
		if (f.Time-ended).Abs() <= max(f.FixedDelta, usual) && s.takeTrouble(f) {
			return
		}
	}
}

// takeTrouble reports whether trouble begins with the frame, and if so, makes it the one in view.
func (s *sight) takeTrouble(f *scene.Record) bool {
	if !s.beginsTrouble(f) {
		return false
	}
	s.beforeTrouble, s.troubleEnds = s.drawBefore(f), f.Time
	return true
}

// beginsTrouble reports a notable frame that is not just one more in a row of them.
func (s *sight) beginsTrouble(f *scene.Record) bool {
	return f.Notable() && (f.Hitch > 0 || s.previous(f) != nil && !s.previous(f).Notable())
}

// afterTrouble returns the first draw after the trouble, or nil until it is on screen.
func (s *sight) afterTrouble() *scene.Record {
	for i := s.beforeTrouble.Index + 1; i <= s.render.Index; i++ {
		if f := s.numbered(i); f.Render {
			return f
		}
	}
	return nil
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
	if after := s.afterTrouble(); after != nil && wait > longestFreeze {
		reach = max(reach, roomForLoss*(drawnAt(after)-drawnAt(before)))
	}
	return reach + 2.5*before.FixedDelta.Seconds()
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
	betweenDraws := s.UsualGap().Seconds()
	if settings.MaxFPS > 0 {
		betweenDraws = max(betweenDraws, 1/settings.MaxFPS)
	}
	if s.Overloaded() { // its frames grow
		betweenDraws = max(betweenDraws, s.shown.Work().Seconds())
	}
	needed := max(1.9*settings.StepLength().Seconds(), 3.9*betweenDraws*settings.TimeScale)
	most := min(closestScale, pace/watch, room/needed)
	return closestScale / math.Exp2(math.Ceil(math.Log2(closestScale/most)-1e-9))
}

// pageStart returns where the page begins. Trouble turns it at once, unless it has room on this one.
func (s *sight) pageStart(room float64) float64 {
	length, before := room/s.scale, s.beforeTrouble
	if before == nil {
		return usualPageStart(s.render, length)
	}
	start := usualPageStart(before, length)
	if drawnAt(before)+s.troubleReach() > start+length || s.scale != s.usualScale(room) {
		start = drawnAt(before)
	}
	return start + length*max(0, math.Floor((drawnAt(s.render)-start)/length))
}

// usualPageStart returns where the page that holds a draw begins. Where it can, a
// page holds whole steps, so that the ticks keep their places when it turns.
func usualPageStart(f *scene.Record, length float64) float64 {
	step, at := f.FixedDelta.Seconds(), drawnAt(f)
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
	if !f.Source.KnowsRules() {
		return math.Abs(f.InSteps(f.Tally.Stepped)-float64(f.Tally.Steps)) < 0.01
	}
	return !f.Kind().Stretches && f.FixedDelta > 0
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
	for f := range s.backFrom(s.render, mostSeen) {
		earlier := s.previous(f)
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
	return f.Steady > 0 && !f.Woke && !oldTrouble && (!earlier.Render || drawnAt(earlier) >= s.start)
}

// frozenFor returns the game time that has passed since the draw, and whether
// the player has had to wait longer than usual for the next.
func (s *sight) frozenFor() (passed float64, frozen bool) {
	if s.Pending.Asleep || s.Drift(s.shown) == 0 {
		return 0, false
	}
	waited := max(0, s.Now-s.render.Time-drawDelay(s.render))
	heldUp := s.beforeTrouble == s.render || s.render != s.shown && drawDelay(s.shown) > 0 && waited > noticeableWait
	return waited.Seconds() * s.Pending.Settings.TimeScale, heldUp || s.Frozen != "" || !s.render.Woke && s.isLongWait(s.render, waited)
}

// isLongWait reports that a wait after a draw stands out beside the wait before it.
func (s *sight) isLongWait(draw *scene.Record, wait time.Duration) bool {
	if wait <= noticeableWait {
		return false
	}
	before := s.drawBefore(draw)
	return before != nil && draw.Time > before.Time && 2*wait > 5*(draw.Time-before.Time)
}
