package judge

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// faults is a set of measures that have limits.
type faults uint32

const (
	froze faults = 1 << iota
	unfinished
	overloaded
	stuck
	ignoresClock
	unequalSteps
	offSpeed
	guarded
	lostTime
	leap
	race
	stretched
	stalled
	catchingUp
	heldUp
	unevenPictures
	wideSpread
	lowRate
	bunched
	jerky
	outOfRhythm
	lostPresses
	doubledPresses
	latePresses

	ofTime     = offSpeed | guarded | lostTime
	ofPictures = unevenPictures | wideSpread | lowRate
	// ofLongFrames are those whose findings count the long frames.
	ofLongFrames = lostTime | leap | race | stretched | stalled | heldUp
)

// reading is one measure of a run.
type reading struct {
	fault faults
	// past says that it is past its limit.
	past bool
	size float64
	// format puts the size in words, beside a remedy. It is empty if speed and frame rate say enough.
	format string
}

// readings holds each measure to its limit.
func (e *Evidence) readings() []reading {
	p, own := &e.Presses, e.Source.Editable()
	picture, wait := max(e.norm.frame, e.norm.picture), e.nextPicture-e.LastRender
	// Slow displays and long steps are no leaps.
	longest := max(longestLeap, LongFrom(picture)) + e.step
	leaps := e.Leap > longest || own && e.headStart > stepsOfSlack*(e.step+sameStep)
	off, motion := words.Ms(e.offTheClock().behind().Abs()), e.ordinary().MotionError(e.unit)
	// Where a recording is mostly slow, its best second shows what it fell from.
	spread := isLong(e.gaps.at(0.9), e.gaps.at(0.1)) || e.game != nil && isLong(picture, seconds(1/e.bestRate))
	missing := e.missingPictures()
	losing, doubling := 100*e.share(e.losing), 100*e.share(e.doubling)
	return []reading{
		{froze, e.Frozen != "", 0, ""},
		{unfinished, isLong(wait, e.RenderGaps.Max()) && (e.norm.overloaded || isLong(wait, picture)), 0, ""},
		{overloaded, e.spiralled != nil, e.spiral.time.Seconds(), ""},
		{stuck, e.stuck.frames > 0, e.stuck.time.Seconds(), ""},
		{ignoresClock, !e.kind().CatchesUp && !e.kind().Stretches, 0, ""},
		{unequalSteps, own && e.StepsVary() || e.kind().Stretches, e.jump.Peak, "the test jump peaks at %v cm"},
		{offSpeed, off > 0, off, ""},
		{guarded, e.guarded.lost > 0, words.Ms(e.guarded.lost), "%v ms lost"},
		{lostTime, e.lost.lost > 0, words.Ms(e.lost.lost), "%v ms lost in long frames"},
		{leap, leaps, words.Ms(max(e.Leap, e.headStart)), "a leap of %v ms"},
		{race, e.MadeUp > max(longest, LongFrom(e.Leap)), words.Ms(e.MadeUp), "%v ms made up"},
		{stretched, e.stretch.frames > 0, words.Ms(e.stretch.lost), "%v ms lost"},
		{stalled, e.stalled.stood+e.stalled.lost > 0, words.Ms(e.stalled.lost), "%v ms lost"},
		{catchingUp, e.caughtUp.stood > 0 || e.caughtUp.time > 0 && e.MotionError() >= visibleMotionError, words.Ms(e.caughtUp.stood), "%v ms with no picture"},
		// One long frame that was a leap is told as that.
		{heldUp, e.madeUp.stood > 0 && (!leaps || len(e.longStarts) > 1), words.Ms(e.RenderGaps.Max()), "%v ms with no picture"},
		{unevenPictures, e.uneven > 0 || !spread && isLong(e.gaps.Max(), e.gaps.Median()), float64(e.uneven), "%v uneven"},
		{wideSpread, spread, 0, ""},
		{lowRate, missing > 0, missing, ""},
		{bunched, e.game != nil && e.game.lastOfBunch != nil, 0, ""},
		{jerky, e.KnowsMotion() && motion >= e.MotionLimit(e.unit), motion, "motion off by %v ms"},
		{outOfRhythm, e.drewStepped && e.uneven == 0 && (e.rhythm.flutters() || e.beat() > 0), onlyIf(e.drewStepped, float64(e.rhythm.late+e.rhythm.early)), "%v steps seen out of rhythm"},
		{lostPresses, p.Lost > 0 || losing >= 100*riskedPresses, losing, "%v%% of presses would be lost"},
		{doubledPresses, p.Doubled > 0 || doubling >= 100*riskedPresses, doubling, "%v%% of presses would be doubled"},
		{latePresses, own && p.WorstLatency > max(latestJump, 3*e.FrameTimes.Max())+stepsOfSlack*e.step, 0, ""},
	}
}

// faults returns the measures that are past their limits.
func (e *Evidence) faults() (found faults) {
	for _, r := range e.readings() {
		if r.past {
			found |= r.fault
		}
	}
	return found
}

// compare returns the faults that a rerun has at least halved, and those that it has made worse.
func compare(before, after *Evidence) (mended, grown faults) {
	was := before.readings()
	for i, is := range after.readings() {
		if was[i].past && (!is.past || is.size < was[i].size/2) {
			mended |= is.fault
		} else if is.past && (is.size > 1.05*was[i].size || !was[i].past && is.fault != heldUp) {
			grown |= is.fault
		}
	}
	return mended, grown
}

// figures sums up a run by its pace, and by those measures.
func (e *Evidence) figures(of faults) string {
	text := say("game speed %v, %v frames/s", words.Percent(e.Speed()), e.FrameRate()) + sayIf(e.Frozen != "", ", then frozen")
	for _, r := range e.readings() {
		text += sayIf(r.fault&of != 0 && r.format != "", ", "+r.format, r.size)
	}
	return text
}

// share returns how much of the run that is.
func (e *Evidence) share(d time.Duration) float64 {
	return ratio(d.Seconds(), e.Whole.Real.Seconds())
}

// offTheClock returns the first of these that has the wrong speed: ordinary
// frames, what they drew, and the worst second. If none has, it is empty.
func (e *Evidence) offTheClock() Sums {
	ordinary := e.ordinary()
	switch drawn := ordinary.AsDrawn(e.unit); {
	case e.worstSecond.Due > 0 && ordinary.RunsAt(1, recoveredSlack, e.step): // the mean hides a game that is slow and then races
	case !ordinary.KeepsTime(e.step):
		return ordinary
	case e.Source.Editable() && ordinary.Moved != 0 && !drawn.KeepsTime(e.step):
		return drawn
	}
	return e.worstSecond
}

// missingPictures returns the share by which the frame rate is low, or 0 if it is not.
func (e *Evidence) missingPictures() float64 {
	// One more, since a run may end just before a picture.
	got, least := float64(e.drawn+1), (1-rateSlack)*e.due
	switch {
	case e.game != nil:
		// Frame times are logged to a few decimals.
		got, least = 1/e.game.usual.Seconds(), max((1-rateSlack)*e.game.Aim, lowestRate-0.05)
	case e.norm.ownPace && e.Renders > 0:
		got, least = e.FrameRate(), (1-speedSlack)*fewestPictures
	case e.kind().FollowsDisplay && e.gaps.Max() > longestPicture+time.Microsecond:
		got, least = min(1, e.FrameRate()), lowestRate
	}
	return ratio(max(0, least-got), least)
}
