package judge

import (
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// These are the marks that the usual mistakes leave on a loop's trials.

func (e *exam) speedOn(display int) float64 { return e.plain[display].Settled().Speed() }

func (e *exam) neverFast() bool {
	return every(e.plain, func(t *trial) bool { return !e.offTime(t) || t.Settled().Speed() < 1 })
}

// speedsAre reports whether the speed on each even display follows from the length of its frames.
func (e *exam) speedsAre(expected func(ms float64) float64) bool { return e.speedsIn(0, expected) }

func (e *exam) drawnSpeedsAre(expected func(ms float64) float64) bool {
	return e.speedsIn(e.unit, expected)
}

func (e *exam) speedsIn(unit float64, expected func(ms float64) float64) bool {
	return every(e.plain[:uneven], func(t *trial) bool {
		s := t.Settled().AsDrawn(unit)
		return math.Abs(s.Speed()/expected(words.Ms(s.Real)/float64(len(t.settledFrames())))-1) < speedSlack
	})
}

// ignoresClock reports that every frame advances the game alike, on every machine.
func (e *exam) ignoresClock() bool {
	usual, _ := e.plain[at60].mostSteps()
	return usual > 0 && every(e.plain, func(t *trial) bool {
		most, steady := t.mostSteps()
		return steady && most == usual && !t.StepsVary() && (t.LongestStep-e.step).Abs() <= sameStep
	})
}

// speedsUp reports that each of the first frames on 60 Hz advances the game further than the one before.
func speedsUp(e *exam, _ *trial) bool {
	frames := e.plain[at60].frames
	advance := func(i int) time.Duration { return frames[i].stepped - frames[i-1].stepped }
	return len(frames) > 4 && advance(1) < advance(2) && advance(2) < advance(4)
}

// losesItsWork reports that the time lost is about that of the steps, or of all the work.
func losesItsWork(t *trial) bool {
	var work, stepWork time.Duration
	for _, f := range t.settledFrames() {
		work, stepWork = work+f.work, stepWork+f.stepWork
	}
	lost := t.Settled().Due - t.Settled().Game
	return (lost-work).Abs() < work/8 || (lost-stepWork).Abs() < stepWork/8
}

func drawsWithEachStep(e *exam, _ *trial) bool {
	t := e.plain[at30]
	return t.anyFrame(func(f frame) bool { return f.drewTwice }) &&
		every(e.plain, func(t *trial) bool { return !t.anyFrame(func(f frame) bool { return f.drew != (f.steps > 0) }) })
}

func (e *exam) anyJumps(is func(jumps) bool) bool {
	return find(e.pressed, func(t *trial) bool { return is(e.jumpsOf(t)) }) != nil
}

// moment is what a loop knows when it draws, in seconds.
type moment struct{ current, step, leftover, steps float64 }

// blendCauses give the position that each mistake draws, give or take a constant.
var blendCauses = []cause{
	{draws(func(m moment) float64 { return m.current }), Advice{
		Text: "Usual cause: the newest step is drawn as it is, though frames fall between steps. Keep the position before it too, and draw a blend of the two, by how much of a step is left over.",
		Code: because("", "previous = 0                # before the loop\n"+saveCode+"\n"+alphaCode).Code, mayBeMeant: true}},
	{draws(func(m moment) float64 { return m.current + m.step*m.leftover }),
		because("the blend uses the leftover in seconds, which is tiny. It needs the share of a step, from 0 to 1.", alphaCode)},
	{draws(func(m moment) float64 { return m.current - m.leftover }),
		because("the blend runs backwards: the two positions are swapped, or alpha is taken from 1. An alpha of 0 must give the older one.", alphaCode)},
	{draws(func(m moment) float64 { return m.current + m.leftover + m.steps*m.step }),
		because("alpha is worked out before the steps, while the leftover still holds their time. Work it out after them.", saveCode+"\n"+alphaCode)},
	{draws(func(m moment) float64 { return m.current - m.steps*(m.step-m.leftover) }),
		because("the previous position is saved once a frame, so the blend spans no step or several. Save it before each step.", saveCode)},
	{draws(func(m moment) float64 { return m.current * m.leftover / m.step }),
		because("the previous position keeps its first value. Save it before each step.", saveCode)},
}

// draws returns a test of whether a wrong blend explains nearly all of the motion on uneven frames.
func draws(position func(moment) float64) func(*exam, *trial) bool {
	return func(e *exam, _ *trial) bool {
		frames := e.plain[uneven].settledFrames()
		// The leftover is how far the game is behind the clock, beyond the least that it ever is.
		behind := func(f frame) time.Duration { return f.time - f.stepped }
		least := behind(slices.MinFunc(frames, func(a, b frame) int { return int(behind(a) - behind(b)) }))
		// A wrong blend can spoil the estimate of the unit.
		return slices.ContainsFunc([]float64{e.unit, 1}, func(unit float64) bool {
			var squares, lastOff float64
			for i, f := range frames {
				off := f.position/unit - position(moment{f.stepped.Seconds(), e.step.Seconds(), (behind(f) - least).Seconds(), float64(f.steps)})
				if i > 0 {
					squares += (off - lastOff) * (off - lastOff)
				}
				lastOff = off
			}
			return 1000*math.Sqrt(squares/float64(len(frames))) < e.plain[uneven].Settled().MotionError(unit)/100
		})
	}
}
