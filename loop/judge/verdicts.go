package judge

import (
	"fmt"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// fault names a measure that has a limit.
type fault int

const (
	froze fault = iota
	unfinished
	offSpeed
	guarded
	lostTime
	leap
	race
	heldUp
	unevenPictures
	wideSpread
	jerky
	lowRate
	lostPresses
	doubledPresses
	latePresses
	unequalSteps
	faultCount
)

// faults has the size of each, which is 0 within its limit.
type faults [faultCount]float64

func sizeIf[T int | float64 | time.Duration](past bool, size T) float64 {
	if past {
		return float64(size)
	}
	return 0
}

// faults holds each measure to its limit.
func (e *Evidence) faults() faults {
	m, own, picture := &e.Measures, e.Source.Editable(), max(e.norm.frame, e.norm.picture)
	wait, ordinary := e.nextPicture-e.LastRender, e.Measures.ordinary()
	// Slow displays and long steps are no leaps.
	longest := max(longestLeap, LongFrom(picture)) + e.step
	motion, spread := ordinary.MotionError(e.unit), isLong(e.gaps.at(0.9), e.gaps.at(0.1))
	return faults{
		froze:          sizeIf(e.Frozen != "", 1),
		unfinished:     sizeIf(isLong(wait, e.RenderGaps.Max()) && (e.norm.overloaded || isLong(wait, picture)), wait),
		offSpeed:       float64(e.offTheClock().behind().Abs()),
		guarded:        float64(e.guarded.lost),
		lostTime:       float64(e.spiral.lost + e.stuck.lost + e.stalled.lost + e.stretch.lost + e.lost.lost),
		leap:           sizeIf(m.Leap > longest, m.Leap) + sizeIf(e.startsAhead(), e.headStart),
		race:           sizeIf(m.MadeUp > max(longest, LongFrom(m.Leap)), m.MadeUp),
		heldUp:         float64(e.held),
		unevenPictures: sizeIf(e.uneven > 0 || !spread && isLong(e.gaps.Max(), e.gaps.at(0.5)), max(e.uneven, 1)),
		wideSpread:     sizeIf(spread, 1),
		jerky:          sizeIf(e.KnowsMotion() && motion >= m.MotionLimit(e.unit), motion),
		lowRate:        e.missingPictures(),
		lostPresses:    float64(e.Presses.Lost) + sizeIf(e.share(e.losing) >= riskedPresses, e.share(e.losing)),
		doubledPresses: float64(e.Presses.Doubled) + sizeIf(e.share(e.doubling) >= riskedPresses, e.share(e.doubling)),
		latePresses:    sizeIf(own && e.Presses.WorstLatency > max(latestJump, 3*e.FrameTimes.Max())+stepsOfSlack*e.step, 1),
		unequalSteps:   sizeIf(own && m.StepsVary() || e.kind().Stretches, 1),
	}
}

func (e *Evidence) share(d time.Duration) float64 {
	return ratio(d.Seconds(), e.Measures.Whole.Real.Seconds())
}

func (e *Evidence) startsAhead() bool {
	return e.Source.Editable() && e.headStart > stepsOfSlack*(e.step+sameStep)
}

// offTheClock returns the first of these that has the wrong speed: ordinary
// frames, what they drew, and the worst second. If none has, it is empty.
func (e *Evidence) offTheClock() Sums {
	ordinary := e.Measures.ordinary()
	switch drawn := ordinary.AsDrawn(e.unit); {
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
	if e.game != nil {
		// Frame times are logged to a few decimals.
		got, least = 1/e.game.usual.Seconds(), max((1-rateSlack)*e.game.Aim, lowestRate-0.05)
	} else if e.kind().FollowsDisplay && e.gaps.Max() > longestPicture+time.Microsecond {
		got, least = min(1, e.FrameRate()), lowestRate
	}
	return sizeIf(got < least, 1-got/least)
}

// plainFindings has the finding that each fault gives unless a cause accounts for it.
var plainFindings = [faultCount]*rule{
	froze:          {id: "frozen", title: "The game froze", tell: tellFrozen, remedy: clampForFreeze},
	unfinished:     {id: "unfinished", title: "The run ends while waiting for a picture", tell: tellUnfinished},
	offSpeed:       {id: "wrong-speed", title: "The game runs at the wrong speed", tell: tellSpeed},
	guarded:        {id: "hitches", title: "Hitches", tell: tellGuarded, remedy: keepLostTime},
	lostTime:       {id: "hitches", title: "Hitches", tell: tellLost, remedy: keepLostTime, ofLongFrames: true},
	leap:           {id: "long-gap", title: "The game leaps forward", tell: tellLeap, remedy: clampForLeap, ofLongFrames: true},
	race:           {id: "long-gap", title: "The game races to catch up", tell: tellRace, remedy: clampForLeap, ofLongFrames: true},
	heldUp:         {id: "stutter", title: "Stutter", tell: tellHeldUp, remedy: spreadChores, ofLongFrames: true},
	unevenPictures: {id: "stutter", title: "Stutter", tell: tellUneven},
	wideSpread:     {id: "stutter", title: "Stutter", tell: tellSpread, measured: true},
	jerky:          {id: "judder", title: "Judder", tell: tellJerky},
	lowRate:        {id: "low-frame-rate", title: "A low frame rate", tell: tellLowRate, measured: true},
	lostPresses:    {id: "lost-presses", title: "Lost presses", tell: tellLostPresses, remedy: latchPresses},
	doubledPresses: {id: "doubled-presses", title: "Doubled presses", tell: tellDoubledPresses, remedy: latchPresses},
	latePresses:    {id: "lost-presses", title: "Late presses", tell: tellLatePresses},
	unequalSteps:   {id: "variable", title: "Results depend on the frame rate", tell: tellUnequalSteps, remedy: fixTheStep},
}

// say is Sprintf, with each duration written as people say it and each float to one decimal.
func say(format string, figures ...any) string {
	for i, figure := range figures {
		switch v := figure.(type) {
		case time.Duration:
			figures[i] = words.Length(v)
		case float64:
			figures[i] = words.Number(v, 1)
		}
	}
	return fmt.Sprintf(format, figures...)
}

// sayIf is empty unless the thing holds.
func sayIf(holds bool, format string, figures ...any) string {
	if !holds {
		return ""
	}
	return say(format, figures...)
}
