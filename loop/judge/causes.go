package judge

import (
	"cmp"
	"math"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// rule is one way to get a finding.
type rule struct {
	id, title string
	// tell returns the finding's words, or "" if the evidence does not single it out.
	tell   func(*Evidence) string
	remedy *remedy
	// A cause is looked for only if one of the faults that it needs, if it
	// needs any, is not yet accounted for. It then accounts for those, and for the ones that follow.
	needs, follow []fault
	// ofLongFrames marks a finding that counts them. In a replay, measured marks
	// one that holds whatever the loop, and steadilySlow one that a spiral would also give.
	ofLongFrames, measured, steadilySlow bool
}

// suspects are causes that only a rerun can show: their remedy must halve a
// fault. They account for the faults that it removes.
var suspects = []struct {
	setting *sim.Setting
	rule
}{
	{sim.Named("mistake"), rule{id: "mistake", title: "A mistake in the loop", tell: mistaken, remedy: mendMistake}},
	{sim.Named("clock-resolution"), rule{id: "coarse-clock", title: "A coarse clock", tell: coarseClock, remedy: finerClock}},
	{sim.Named("sleep-resolution"), rule{id: "oversleep", title: "Sleeps end late", tell: oversleep, remedy: finerTimer}},
	{sim.Named("frame-limit"), rule{id: "uneven-cap", title: "A limit that vsync cannot keep", tell: unevenLimit, remedy: evenLimit}},
	{sim.Named("max-fps"), rule{id: "uneven-cap", title: "An uneven cap", tell: unevenCap, remedy: evenCap}},
}

var (
	ofSpeed    = []fault{offSpeed, guarded}
	ofMotion   = []fault{jerky}
	ofPictures = []fault{unevenPictures, wideSpread, lowRate}
)

// causes show in the run itself.
var causes = []*rule{
	{id: "spiral", title: "The machine cannot keep up", tell: spiral, remedy: lightenLoad, follow: []fault{leap, unfinished}},
	{id: "spiral", title: "The machine cannot keep up", tell: climbingSteps, follow: []fault{offSpeed, lostTime, leap, heldUp, wideSpread}},
	{id: "stuck-slow", title: "Stuck at a low frame rate", tell: stuckSlow, remedy: unstick},
	{id: "lockstep", title: "The game's speed follows the frame rate", tell: lockstep, remedy: measureTime, follow: []fault{offSpeed, guarded, jerky}},
	{id: "step-limit", title: "The step limit is too low", tell: lowStepLimit, remedy: raiseLimit, needs: ofSpeed, follow: ofMotion, steadilySlow: true},
	{id: "short-clamp", title: "The clamp is too short", tell: shortClamp, remedy: raiseClamp, needs: ofSpeed, follow: ofMotion, steadilySlow: true},
	{id: "short-clamp", title: "The game runs slow", tell: slowCoolDown, needs: []fault{offSpeed}, follow: ofMotion},
	{id: "slow-stretch", title: "A slow stretch", tell: slowStretch, remedy: keepLostTime, ofLongFrames: true, steadilySlow: true},
	{id: "stalls", title: "Stalls", tell: stalls, remedy: keepLostTime, ofLongFrames: true},
	{id: "catching-up", title: "Catching up", tell: catchingUp, remedy: spreadChores},
	{id: "frame-skipping", title: "Frame skipping", tell: frameSkipping, remedy: stepLessOften, needs: append(ofMotion, ofPictures...)},
	{id: "missed-refreshes", title: "Missed refreshes", tell: missedRefreshes, remedy: halveRate, needs: ofPictures},
	{id: "missed-refreshes", title: "Missed refreshes", tell: missedAtAnyRate},
	{id: "bunches", title: "Frames come in bunches", tell: bunches, measured: true},
	{id: "flutter", title: "Flutter", tell: flutter, remedy: steadyTheSteps},
	{id: "beat", title: "A beat", tell: beat, remedy: steadyTheSteps},
	{id: "judder", title: "Judder", tell: drawnStepped, remedy: blend, needs: ofMotion},
	{id: "stutter", title: "Stutter", tell: jerkyOnEvenFrames, remedy: hideJitter, needs: ofMotion},
}

func mistaken(e *Evidence) string {
	return map[sim.Mistake]string{
		sim.IfForWhile:    "it runs one step a frame at most, so the game falls behind.",
		sim.ClearLeftover: "it clears the leftover, so every frame loses time.",
		sim.EarlyAlpha:    "it takes alpha before the steps, so motion jerks.",
	}[e.Settings.Mistake]
}

func coarseClock(e *Evidence) string {
	return say("it moves in jumps of %v, so even frames read as uneven and motion jerks. Read a finer clock, and keep its time in integers or doubles.", e.Settings.ClockResolution)
}

func oversleep(e *Evidence) string {
	return say("the timer wakes only every %v, so frames that should last %v take up to %v. Ask for a finer timer, or spin for the last of the wait.",
		e.Settings.SleepResolution, e.norm.frame, e.FrameTimes.P99())
}

func unevenLimit(e *Evidence) string {
	return say("each frame sleeps for a limit of %v and then waits for a refresh, %v. Limit at a whole fraction of each player's display.", words.Number(e.Settings.FrameLimit, 3),
		cmp.Or(sayIf(e.Settings.Limiter == sim.DeadlineLimiter, "so pictures come %v", e.gapRange()), say("which leaves %v a second", e.FrameRate())))
}

func unevenCap(e *Evidence) string {
	return say("%v does not divide the frame rate, so pictures come %v. Cap at a whole fraction of each player's display.", words.Number(e.Settings.MaxFPS, 3), e.gapRange())
}

const cureSpiral = " Make a step cheaper, or lower the step rate until a step costs less than it covers. A higher step limit would make it worse."

func spiral(e *Evidence) string {
	s := e.spiralled
	if s == nil {
		return ""
	}
	held, _ := s.HeldSpeed()
	cost := cmp.Or(sayIf(onlyTooFast(s), "the time scale asks for %v times real time, and a step of %v allows at most %v. ", s.TimeScale, s.StepCost, held),
		say("a step takes %v to run and covers %v. ", e.stepCost, seconds(1/s.StepRate)))
	return cost + cmp.Or(
		sayIf(!e.kind().FollowsDisplay, "The loop only falls further behind, and does not draw while it is."),
		sayIf(e.spiral.dropped > 0, "The step limit holds the spiral of death at %v steps a frame, and drops the rest.", e.MostSteps()),
		sayIf(e.spiral.clamped > 0, "Only the clamp holds the spiral of death, at %v steps a frame.", e.MostSteps()),
		say("Each frame owes more than the last, which is the spiral of death: one took %v, and one ran %v.", e.spiral.longest, words.Count(e.MostSteps(), "step")),
	) + cureSpiral
}

// onlyTooFast reports that the machine would keep up if the time scale were 1.
func onlyTooFast(s *sim.Settings) bool {
	held, _ := s.HeldSpeed()
	return s.StepsPerSecond() > s.StepRate && held > 1
}

func stuckSlow(e *Evidence) string {
	frame := e.stuck.mean().Seconds()
	return sayIf(e.stuck.frames > 0, "one long frame left the game at %v frames a second for %v. The machine can keep up, but running %v takes long enough to owe as many again.",
		1/frame, e.stuck.time, words.Count(int(math.Round(e.Settings.StepsPerSecond()*frame)), "step"))
}

func lockstep(e *Evidence) string {
	return sayIf(!e.kind().CatchesUp && !e.kind().Stretches, "it runs one step a frame whatever the time, so it is right only where the two rates are equal.")
}

// guardsActOften tells a guard that is set too low from one that meets a hitch.
func (e *Evidence) guardsActOften() bool {
	return e.guarded.frames > 1 && 20*e.guarded.frames >= e.Frames-1
}

func lowStepLimit(e *Evidence) string {
	return sayIf(e.guardsActOften() && e.guarded.dropped > 0 && e.Panics > 0, "an ordinary frame of %v owes more than the %v that may run, so the game runs slow.%v",
		e.guarded.mean(), words.Count(e.MostSteps(), "step"), e.engineGuard())
}

func shortClamp(e *Evidence) string {
	return sayIf(e.guardsActOften() && e.guarded.clamped > 0, "an ordinary frame lasts %v and is not counted in full, so the game runs slow.%v", e.guarded.mean(), e.engineGuard())
}

func slowCoolDown(e *Evidence) string {
	cut := &e.cooled
	return sayIf(cut.lost > e.step, "ordinary frames of %v were not counted in full, so for %v it ran at %v speed.%v",
		cut.mean(), cut.time, words.Percent(1-cut.clamped.Seconds()/cut.time.Seconds()), e.engineGuard())
}

func slowStretch(e *Evidence) string {
	g := &e.stretch
	return sayIf(g.frames > 0, "for %v%v the game ran at %v frames a second, and worst at %v.%v Find what it was doing then.",
		g.time, sayIf(e.stretches > 1, ", in %v stretches,", e.stretches), 1/g.mean().Seconds(), g.at,
		e.whereInFrame(g)+sayIf(g.lost > 0, " It also ran slow, because %v.%v", g.losses(), e.engineGuard()))
}

func stalls(e *Evidence) string {
	g := &e.stalled
	return sayIf(g.stood+g.lost > 0 || e.stalls > e.Frames/20 && e.missingPictures() > 0,
		"up to %v of extra work, as from a garbage collection, came in %v.%v%v No loop can hide that: allocate less, or spread such work over frames.",
		e.longestStall, words.Count(e.stalls, "frame"), sayIf(g.stood > 0, " The picture stood still for up to %v, at %v.", g.stood, g.at),
		sayIf(g.lost > 0, " Then %v.%v", g.losses(), e.engineGuard()))
}

func catchingUp(e *Evidence) string {
	g := &e.caughtUp
	return sayIf(g.stood > 0 || g.time > 0 && e.MotionError() >= visibleMotionError, "the loop drew nothing while it made up for falling behind%v.",
		sayIf(g.stood > 0, ", for up to %v at a time", g.stood))
}

func frameSkipping(e *Evidence) string {
	s := e.Settings
	return sayIf(e.skipped > 0, "a step and a draw take about %v and a step covers %v, so %v of the steps go undrawn.",
		s.StepCost+s.DrawCost, s.StepLength(), words.Percent(float64(e.skipped)/float64(e.Frames)))
}

func missedRefreshes(e *Evidence) string {
	return sayIf(e.missed > 0, "the work of %v outlasted the refresh of %v, so the picture before stayed up. Make steps or draws cheaper.", words.Count(e.missed, "frame"), e.norm.refresh)
}

// missedAtAnyRate is what would still be wrong if a spiralling loop kept up.
func missedAtAnyRate(e *Evidence) string {
	s := e.spiralled
	return sayIf(s != nil && e.norm.refresh > 0 && s.StepCost+s.DrawCost > e.norm.refresh, "even one step and a draw outlast a refresh, at any step rate.")
}

func drawnStepped(e *Evidence) string {
	return sayIf(e.drewStepped, "pictures do not each get the same share of steps, and each shows the newest step as it is. %v", howToInterpolate(e.Settings))
}

func jerkyOnEvenFrames(e *Evidence) string {
	return sayIf(e.Source.KnowsRules(), "motion jerks even where frames are even, by %v ms a frame.%v", e.Measures.ordinary().MotionError(e.unit), e.noisyClock())
}
