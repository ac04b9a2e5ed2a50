package sim_test

import (
	"testing"
	"time"
)

// Ebitengine's mean shows only in whether a rhythm is kept, so most of these
// captures end where the rhythm and plain rounding disagree.
func checkEbitengine(t *testing.T, rules ...rule) {
	t.Helper()
	checkRules(t, "ebitengine", rules)
}

func steps(list string) columns { return columns{"steps": list} }

func TestEbitengineStartsAYoungMeanAfresh(t *testing.T) {
	checkEbitengine(t,
		rule{"after a frame of over twice the mean", "", "4.8 4.8 14 14", steps("0 1 1 2")},
		rule{"after one of under half", "", "19.5 6 6", steps("2 1 0")},
	)
}

func TestEbitengineKeepsOddFramesOutOfTheMean(t *testing.T) {
	checkEbitengine(t,
		rule{"one far from the mean", "", "3.4*9 16", steps("0 2")},
		rule{"not one within a quarter of it", "", "9.5*9 3 9.5*12 8", steps("1 0")},
		rule{"nor one within six spreads", "", "10.5*9 14", steps("1 2")},
		rule{"a short one after an odd one", "", "10.5*9 1 5.2*3", steps("1 1 0 1")},
		rule{"but not a short one alone", "", "2.6*9 1", steps("0 0 0 1")},
		rule{"eight in a row at most", "", "4.8*9 8*9", steps("1 1 1 0")},
		rule{"and eight again after a usual one", "", "2.5*9 16 2.5 8*8", steps("0 1*4")},
	)
}

func TestEbitenginesMeanFollowsTheLastEightFrames(t *testing.T) {
	checkEbitengine(t,
		rule{"not all of them", "", "5.2*9 3 3", steps("1 0 0")},
		rule{"nor seven", "", "2.6*7 8", steps("1 0 1")},
	)
}

func TestEbitengineDropsABalanceAboveItsLimit(t *testing.T) {
	checkEbitengine(t,
		rule{"at the limit", "", "83.333333", columns{"steps": "8", "panicked": "0"}},
		rule{"over it", "", "120", columns{"steps": "8", "owed": "11", "panicked": "1", "dropped_ms": "36.667", "clamped": "0"}},
		rule{"the balance counts, not the delta", "", "4 81", columns{"panicked": "0 1", "dropped_ms": "0 1.667"}},
		rule{"five long steps", "step-rate=10", "720", columns{"steps": "5", "owed": "7", "dropped_ms": "220"}},
	)
}

func TestEbitengineKeepsARhythmOfWholeSteps(t *testing.T) {
	checkEbitengine(t,
		rule{"where rounding would add one", "", "20.5*10", steps("2*10")},
		rule{"from the third sample", "", "2 2 10.5 10.5", steps("0 0 1 2")},
		rule{"of at least one step", "", "0.5*10", steps("0*9 1")},
		rule{"within the limit", "", "90*3", steps("8*3")},
		rule{"if the mean is near it", "", "6*4", steps("1 0 1 0")},
		rule{"a sixteenth of a step off is not near", "", "10.625*8", steps("1*7 2")},
		rule{"just under that is", "", "10.624*17", steps("1*16 2")},
		rule{"until the balance is a step off", "", "20.5*20", steps("2*19 3")},
		rule{"on either side", "", "9.5*20", steps("1*19 0")},
	)
}

func TestEbitengineKeepsARhythmOfOneStepInSeveralFrames(t *testing.T) {
	checkEbitengine(t,
		rule{"where rounding would wait", "", "5.2 5.2 4", steps("1 0 1")},
		rule{"from the third sample", "", "5", steps("1")},
		rule{"unless an odd frame has shaken it", "", "3.4*9 6", steps("1 0 1")},
		rule{"in two frames or more", "", "11*9 4", steps("1 0")},
		rule{"in four at most", "", "9.5 9.5 2*3", steps("1 1 0 0 1")},
		rule{"if their mean makes a step", "", "4*4", steps("0 1 0 1")},
		rule{"and the balance is near", "", "2.6 2 2.6", steps("0 0 1")},
	)
}

func TestEbitengineOtherwiseRoundsTheBalance(t *testing.T) {
	checkEbitengine(t,
		rule{"down", "", "14.9", steps("1")},
		rule{"up", "", "15", steps("2")},
		rule{"to no fewer than none", "step-rate=10 61ms:step-rate=100", "60 2", steps("1 0")},
		rule{"and a step ends the shake", "", "4.8*9 27 4.8", steps("3 0")},
		rule{"but a frame with none does not", "", "5*9 1 7", steps("1 0 0")},
		rule{"nor does a step of the rhythm", "", "10*9 2 10 5.2 5.2 0.1*4", steps("1 1 0*5")},
	)
}

func TestEbitengineSpendsItsStepsAndCountsIdleFrames(t *testing.T) {
	checkEbitengine(t,
		rule{"below zero", "", "6 7 3", columns{"steps": "1 0 1", "leftover_ms": "1 8 1"}},
		rule{"from the last step", "", "4.8*3", steps("0 1 0")},
	)
}

func TestEbitenginesReport(t *testing.T) {
	checkEbitengine(t,
		rule{"starts at half a step", "", "3", columns{"leftover_ms": "5 8", "alpha": "0.5 0.8", "unscaled_ms": "0 3", "shift_ms": "0 0"}},
		rule{"stays under a step", "", "10.5*12", columns{"leftover_ms": "9.5 10*3", "shift_ms": "0 0 -0.5 -0.5"}},
		rule{"stays above zero", "", "9.5*12", columns{"leftover_ms": "0.5 0*3", "shift_ms": "0 0 0.5 0.5"}},
	)
}

// Its tick is cut to whole nanoseconds, so at 60 a second each is 2/3 ns short.
func TestEbitenginesShiftIsWhatItsReportHides(t *testing.T) {
	const tick = time.Second / 60
	for _, words := range []string{"display=60", "display=59 jitter=1ms", "display=144 1s:hitch=120ms", "display=62 cost-spread=1 draw-cost=9ms"} {
		run := begin(t, scenario(t, "loop=ebitengine "+words))
		var balance time.Duration
		for f := run.Next(time.Minute); f != nil; f = run.Next(time.Minute) {
			balance = min(balance+f.RawDelta, 83333333) - time.Duration(f.Steps)*tick
			leftover := min(max(balance+tick/2, 0), tick-1)
			shift := leftover - (balance + tick/2) + time.Duration(run.Totals().Steps)*2/3
			if got := run.Totals().Shift; f.Leftover != leftover || (got-shift).Abs() > 2 {
				t.Fatalf("%s, frame %d: leftover %v and shift %v, want %v and %v", words, f.Index, f.Leftover, got, leftover, shift)
			}
		}
	}
}
