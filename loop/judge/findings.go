package judge

import (
	"cmp"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Each rule takes the faults that it accounts for. A cause comes before the
// plain finding of the same fault, which has no condition. So a measure past its
// limit gives a finding whether or not its cause is known.

const cureSpiral = " Make a step cheaper, or lower the step rate until a step costs less than it covers. A higher step limit would make it worse."

// findOverload tells of a game that has stopped, or whose machine cannot keep up.
func (r *Result) findOverload() {
	if r.take(froze) {
		r.find("frozen", "The game froze: %v.", r.Frozen).offer(clamps...)
	}
	if s := r.spiralled; r.take(overloaded) {
		r.open &^= leap | unfinished
		r.find("spiral", "The machine cannot keep up: %va step takes %v to run and covers %v, so the loop can never catch up. That is the spiral of death, which a guard only turns into slow motion. The longest frame took %v.%v",
			sayIf(s.TimeScale > 1, "the time scale asks for %v times real time. At that pace ", s.TimeScale),
			r.stepCost, seconds(1/s.StepsPerSecond()), r.spiral.longest, cureSpiral).offer(r.lighterLoads()...)
		// This would still be wrong if the loop kept up.
		if r.norm.refresh > 0 && s.StepCost+s.DrawCost > r.norm.refresh {
			r.find("missed-refreshes", "Missed refreshes: even one step and a draw outlast a refresh, at any step rate.")
		}
	}
	if added := r.climbingSteps(); added > 0 && r.take(offSpeed|ofLongFrames|wideSpread) {
		r.find("spiral", "The machine cannot keep up: each added step made the next frame %v longer, and covers %v, so each frame owes more than the last. That is the spiral of death. One frame ran %v steps.%v",
			added, r.step, r.MostSteps(), cureSpiral)
	}
	if r.take(unfinished) {
		r.find("unfinished", "The run ends while waiting for a picture: the last one came at %v, and the next is at least %v later. The totals leave that out: --for %v would include it.",
			r.LastRender, r.nextPicture-r.LastRender, sim.FormatDuration(min(r.nextPicture.Truncate(time.Second)+2*time.Second, sim.Horizon)))
	}
	if r.take(stuck) {
		r.find("stuck-slow", "Stuck at a low frame rate: one long frame left the game at %v frames a second for %v. The machine can keep up, but each frame's steps take long enough to owe as many again.",
			1/r.stuck.mean().Seconds(), r.stuck.time).offer("max-steps=2", "max-steps=1").offer(lowerRates(r.Settings)...)
	}
}

// findWrongSpeed tells of a game whose ordinary frames are off the clock.
func (r *Result) findWrongSpeed() {
	// Motion is measured against the clock, so a game at the wrong speed has an error in it too.
	if r.open&offSpeed != 0 {
		r.open &^= jerky
	}
	if r.take(ignoresClock) {
		r.open &^= offSpeed | guarded | jerky
		r.find("lockstep", "The game's speed follows the frame rate: it runs one step a frame whatever the time, so it is right only where the two rates are equal.").offer("loop=accumulator")
	}
	if r.take(unequalSteps) {
		r.find("variable", "Results depend on the frame rate: an update is as long as its frame makes it, so the physics differs from one display to the next.").offer("loop=accumulator")
	}
	if r.actsOften(r.Panics) && r.take(offSpeed|guarded) {
		r.find("step-limit", "The step limit is too low: an ordinary frame of %v owes more than the %v that may run, so the game runs slow.%v",
			r.guarded.mean(), words.Count(r.MostSteps(), "step"), sayIf(r.actsOften(r.Clamps), " The clamp is too short for it as well.")).offer(r.roomierGuards()...)
	}
	if (r.actsOften(r.Clamps) || r.kind().CoolsDown && r.Clamped > r.step) && r.take(offSpeed|guarded) {
		r.find("short-clamp", "The clamp is too short: ordinary frames are not counted in full, so the game runs slow. In all, it cut off %v.", r.Clamped).offer(r.roomierGuards()...)
	}
	if r.take(offSpeed) {
		off, lost := r.offTheClock(), r.Whole.behind()
		speed := words.Percent(off.Speed())
		how := cmp.Or(
			sayIf(r.stoodStill(), "it ran no step for %v, from %v on", r.longestStill, r.stillFrom),
			sayIf(off == r.worstSecond, "in its worst second, from %v on, it ran at %v of real time", r.worstSecondAt, speed),
			sayIf(off == r.ordinary(), "it runs at %v of real time", speed),
			say("its steps keep up, but what it draws moves at %v of real time", speed),
		)
		r.find("wrong-speed", "The game runs at the wrong speed: %v.%v%v", how, sayIf(lost > stepsOfSlack*r.step, " In all it lost %v.", lost), r.likelyCause()).offer(r.higherLimit()...)
	}
	if r.take(guarded) {
		r.find("hitches", "Hitches: %v of ordinary length met a guard, so the game lost %v.", words.Count(r.guarded.frames, "frame"), r.guarded.lost).offer(r.keepLostTime()...)
	}
}

// actsOften tells a guard that is set too low from one that meets a hitch.
func (e *Evidence) actsOften(times int) bool {
	times = min(times, e.guarded.frames)
	return times > 1 && 20*times >= e.Frames-1
}

// stoodStill reports that most of the time that is missing passed in one stretch with no step.
func (e *Evidence) stoodStill() bool {
	return e.longestStill > max(4*e.step, e.offTheClock().behind().Abs()/2)
}

// findLongFrames tells what held the game up, and what came of that.
func (r *Result) findLongFrames() {
	keep := r.keepLostTime()
	if r.take(stalled) {
		r.find("stalls", "Stalls: extra work, as from a garbage collection, held the game up, and the picture stood still for up to %v.%v No loop can hide that: allocate less, or spread such work over frames.",
			max(r.stalled.stood, r.stalled.longest), r.stalled.loss()).offer(keep...)
	}
	if r.take(catchingUp) {
		r.open &^= jerky
		r.find("catching-up", "Catching up: the loop drew nothing while it made up for falling behind%v.", sayIf(r.caughtUp.stood > 0, ", for up to %v at a time", r.caughtUp.stood)).offer(keep...)
	}
	if r.take(stretched) {
		r.find("slow-stretch", "A slow stretch: for %v the game ran at %v frames a second, and worst at %v.%v Find what it was doing then.",
			r.stretch.time, 1/r.stretch.mean().Seconds(), r.stretch.at, r.stretch.loss()).offer(keep...)
	}
	if r.take(lostTime) {
		r.find("hitches", "Hitches: %v%v", r.lost.worst(), r.lost.loss()).offer(keep...)
	}
	if r.take(leap) {
		r.find("long-gap", "The game leaps forward: %v, so a player finds that it has run on without them.%v",
			cmp.Or(sayIf(r.headStart > r.Leap, "its first frame ran %v of it", r.headStart), say("%v of it passed between two pictures", r.Leap)),
			sayIf(r.FrameTimes.Max() > longestLeap, " Clamp the time that one frame may count.")).offer(clamps...)
	}
	if r.take(race) {
		r.find("long-gap", "The game races to catch up: it fell behind the clock, and then made up %v in fast forward.", r.MadeUp).offer(onlyIf(r.longFrames > 0, clamps)...)
	}
	if r.take(heldUp) {
		r.find("stutter", "Stutter: %v A usual frame takes %v. No loop can hide a long one: find what holds it up.", r.madeUp.worst(), r.FrameTimes.Median()).offer(keep...)
	}
}

// findPoorPictures tells of pictures that come too seldom, or unevenly.
func (r *Result) findPoorPictures() {
	s := r.Settings
	if r.skipped > 0 && r.take(ofPictures|jerky) {
		r.find("frame-skipping", "Frame skipping: a step and a draw take about %v and a step covers %v, so %v of %v steps went undrawn.",
			s.StepCost+s.DrawCost, s.StepLength(), r.skipped, r.Steps).offer(lowerRates(s)...)
	}
	if r.missed > 0 && r.take(ofPictures) {
		r.find("missed-refreshes", "Missed refreshes: the work of %v outlasted the refresh of %v, so the picture before stayed up. Make steps or draws cheaper.",
			words.Count(r.missed, "frame"), r.norm.refresh).offer(optionsIf(r.uneven > 0, "half-rate=true", "max-fps="+words.Number(s.Display/2, 4))...)
	}
	g := r.game
	if g != nil && r.take(lowRate) {
		r.find("low-frame-rate", "A low frame rate: the usual frame takes %v, which is %v a second, and %v. Make a frame's work cheaper, or if it sleeps, count the work as part of the wait.",
			g.usual, 1/g.usual.Seconds(), cmp.Or(sayIf(g.Aim > lowestRate, "the game aims for %v", g.Aim), say("under %v is low for any game", lowestRate)))
	}
	if r.take(lowRate) {
		r.find("low-frame-rate", "A low frame rate: it draws %v pictures a second, and one stood for %v.", r.FrameRate(), r.LongestPicture)
	}
	if r.take(bunched) {
		r.find("bunches", "Frames come in bunches: a bunch has %v frames and lasts %v, as with frame generation or a queue of frames. Only one in each moves the game on by much, so each bunch is judged as one frame.",
			float64(slices.Max(g.lastOfBunch))/float64(g.Len()), g.usual)
	}
	if r.take(unevenPictures | wideSpread) {
		r.find("stutter", "Stutter: pictures come unevenly, from %v to %v apart.", r.gaps.at(0), r.gaps.Max())
	}
}

// findJerkyMotion tells why what is drawn does not glide.
func (r *Result) findJerkyMotion() {
	if rhythm := &r.rhythm; r.take(outOfRhythm) {
		// Where every frame should step alike, slips are all the judder there is.
		if rhythm.frames == 1 {
			r.open &^= jerky
		}
		if rhythm.flutters() {
			r.find("flutter", "Flutter: the leftover sits on a step boundary, and tiny errors in the timestamps push it across and back. A step came late %v times, and early %v.",
				rhythm.late, rhythm.early).offer(steadierSteps...)
		} else {
			r.find("beat", "A beat: %v frames a second slip past %v steps, so every %v a step comes a frame early or late.",
				words.Number(1/r.FrameTimes.Median().Seconds(), 2), r.Settings.StepsPerSecond(), r.beat()).offer(steadierSteps...)
		}
	}
	switch {
	case !r.take(jerky):
	case r.drewStepped:
		r.find("judder", "Judder: pictures do not each get the same share of steps, and each shows the newest step as it is. %v", howToInterpolate(r.Settings)).offer("drawing=interpolated")
	case r.Source.KnowsRules():
		r.find("stutter", "Stutter: motion jerks by %v ms a frame.%v", r.ordinary().MotionError(r.unit), sayIf(r.Settings.Jitter > 0, " The timestamps are noisy.")).offer(steadierSteps...)
	default:
		r.find("judder", "Judder: the positions that it draws do not move evenly with the clock, and are off by %v ms a frame.", r.ordinary().MotionError(r.unit))
	}
}

// findWrongInput tells of presses that do not give one jump in good time.
func (r *Result) findWrongInput() {
	p := &r.Presses
	if r.take(lostPresses) {
		r.find("lost-presses", "Lost presses: %v no step. Read the button in every frame, and keep each press until a step takes it.",
			cmp.Or(sayIf(p.Lost > 0, "%v of %v reached", p.Lost, p.Count), words.Percent(r.share(r.losing))+" of presses would reach")).offer("read-input=latched")
	}
	if r.take(latePresses) {
		r.find("lost-presses", "Late presses: one waited %v to be seen.", p.WorstLatency)
	}
	if r.take(doubledPresses) {
		r.find("doubled-presses", "Doubled presses: %v. Let only one step take each press.",
			cmp.Or(sayIf(p.Doubled > 0, "%v of the jumps had no press of their own", p.Doubled), words.Percent(r.share(r.doubling))+" of presses would be seen by several steps")).offer("read-input=latched")
	}
}

// worst describes some long frames by the longest of them.
func (g *group) worst() string {
	return cmp.Or(sayIf(g.frames > 1, "%v frames were long, and the worst", g.frames), "one frame") + say(" took %v, at %v.", g.longest, g.at) +
		sayIf(g.inSteps > 0, " The stall was inside a step in %v of %v.", g.inSteps, g.frames)
}

func (g *group) loss() string {
	return sayIf(g.lost > 0, " The game lost %v that it never made up.", g.lost)
}
