package sim_test

import (
	"strings"
	"testing"
)

func checkGodot(t *testing.T, rules ...rule) {
	t.Helper()
	checkRules(t, "godot max-steps=8", rules)
}

func TestGodotOwesTheNextFrameWhatItHeldBack(t *testing.T) {
	checkGodot(t,
		rule{"time held back", "", "34 34", columns{"unscaled_ms": "29 39", "steps": "2 4"}},
		rule{"time borrowed", "", "8 27", columns{"unscaled_ms": "10 20", "steps": "1 2"}},
	)
}

func TestGodotFindsTheRhythmOfTheLastFrames(t *testing.T) {
	checkGodot(t,
		// At the start, one frame allows 0 or 1 steps, and the longer spans 1 or 2.
		rule{"ranges that only touch leave one count", "", "9", columns{"steps": "1"}},
		rule{"spans after one that disagrees are not heard", "", "27 16", columns{"steps": "2 2"}},
		rule{"twelve frames count", "", "19 3", columns{"unscaled_ms": "14 9.167"}},
	)
}

func TestGodotKeepsTheRhythmWithinTheJitterFix(t *testing.T) {
	checkGodot(t,
		rule{"a step comes early", "", "5", columns{"steps": "1"}},
		rule{"but not by more than the fix", "", "4.9", columns{"steps": "0"}},
		rule{"a step waits", "", "24.9", columns{"steps": "1"}},
		rule{"but not by more than the fix", "", "25", columns{"steps": "2"}},
		rule{"a wider fix", "jitter-fix=2", "39", columns{"steps": "1"}},
		rule{"no fix", "jitter-fix=0", "9 10 12 9", columns{"steps": "0 1 2 1", "unscaled_ms": "9 10 12 9"}},
		// The first step came 4 ms early, which the fix then no longer allows.
		rule{"a count below zero is none", "6.5ms:jitter-fix=0", "6 1", columns{"steps": "1 0", "owed": "1 0", "leftover_ms": "0 0.125"}},
		rule{"in the rhythm too", "6.5ms:jitter-fix=0 7.5ms:jitter-fix=0.5", "6 1 7", columns{"unscaled_ms": "10 0.125 5"}},
	)
}

func TestGodotLearnsANewRhythmWhenTheOldOneBreaks(t *testing.T) {
	checkGodot(t,
		rule{"by a count outside it", "", "3", columns{"steps": "0", "unscaled_ms": "5"}},
		rule{"by spans that disagree", "", "27 27", columns{"steps": "2 2", "unscaled_ms": "22 28"}},
		rule{"and then keeps to that", "", "34*3", columns{"steps": "2 4 4"}},
		rule{"from the steps owed, not those run", "", "123*4", columns{"unscaled_ms": "120 126 123 123"}},
	)
}

func TestGodotSmoothsTheDelta(t *testing.T) {
	checkGodot(t,
		rule{"to the usual steps a frame", "", "13", columns{"unscaled_ms": "10"}},
		rule{"if four spans agree", "", "0", columns{"unscaled_ms": "5"}},
		rule{"but not if three do", "", "23*3", columns{"unscaled_ms": "18 28 23"}},
		rule{"down by no more than the fix", "", "23", columns{"unscaled_ms": "18"}},
		rule{"up by no more than the fix", "jitter-fix=0.1", "2", columns{"unscaled_ms": "3"}},
		rule{"to no less than its steps need", "", "6", columns{"unscaled_ms": "10", "leftover_ms": "0"}},
		rule{"to no more than leaves one step", "", "123", columns{"unscaled_ms": "120", "leftover_ms": "10"}},
		rule{"to at least an eighth of itself", "", "123 3 3", columns{"unscaled_ms": "120 10 0.375"}},
		rule{"to at least a microsecond", "jitter-fix=0", "0 0", columns{"unscaled_ms": "0.001 0.001"}},
	)
}

func TestGodotRunsAStepThatTheLeastDeltaCompletes(t *testing.T) {
	checkGodot(t,
		rule{"at once", "", "0*6 11*3 0 0", columns{"steps": "0 1", "leftover_ms": "10 0.001"}},
		rule{"and leaves it out of the rhythm", "", "0*12 6*5 1*4", columns{"steps": "0 1 0", "unscaled_ms": "2.5 0.125 2"}},
	)
}

func TestGodotDropsStepsBeyondTheLimit(t *testing.T) {
	checkGodot(t,
		rule{"at the limit", "jitter-fix=0", "83", columns{"steps": "8", "panicked": "0", "dropped_ms": "0"}},
		rule{"over it", "jitter-fix=0", "123", columns{"owed": "12", "steps": "8", "panicked": "1", "dropped_ms": "40", "leftover_ms": "3"}},
		rule{"which a high scale does not raise", "jitter-fix=0 time-scale=2", "123", columns{"steps": "8", "dropped_ms": "80"}},
		rule{"with no limit", "jitter-fix=0 max-steps=off", "5003", columns{"steps": "500", "panicked": "0", "clamped": "0"}},
	)
}

func TestGodotScalesTheStepsAndNotTheirCount(t *testing.T) {
	checkGodot(t,
		rule{"half", "time-scale=0.5", "34 34", columns{"steps": "2 4", "stepped_ms": "10 20", "leftover_ms": "4.5 4", "alpha": "0.9 0.8", "unscaled_ms": "29 39", "game_ms": "14.5 19.5"}},
		rule{"zero", "time-scale=0", "34 34", columns{"steps": "2 4", "stepped_ms": "0 0", "leftover_ms": "0 0", "alpha": "0.9 0.8"}},
	)
}

func TestGodotLeavesNoTieToRounding(t *testing.T) {
	checkGodot(t,
		rule{"a leftover of exactly one step waits", "", "27 27", columns{"steps": "2 2", "leftover_ms": "2 10"}},
		rule{"even one that floats make a little more", "", "7 7 48", columns{"steps": "1 0 4", "leftover_ms": "0 6.667 10"}},
		rule{"an exact display", "step-rate=60 jitter-fix=0", strings.Repeat("16.666667 16.666666 16.666667 ", 20), columns{"steps": "1*60"}},
		rule{"half a microsecond short is short", "jitter-fix=0", "9.9995", columns{"steps": "0"}},
	)
}

func TestGodotsReport(t *testing.T) {
	checkGodot(t, rule{"of smoothing", "", "34 34", columns{"raw_ms": "34 34", "snapped_ms": "5 -5", "alpha": "0.9 0.8", "clamped_ms": "0 0"}})
	if f := replay(t, "loop=godot drawing=stepped step-rate=100", "123")[1]; f.Alpha >= 1 || f.Alpha < 0.9999 {
		t.Errorf("a leftover of a whole step has an alpha of %v", f.Alpha)
	}
}
