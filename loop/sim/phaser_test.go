package sim_test

import "testing"

// warm outlasts the cool-down, and leaves ten deltas of 10 ms and no leftover.
const warm = "10*130 "

func checkPhaser(t *testing.T, rules ...rule) {
	t.Helper()
	checkRules(t, "phaser", rules)
}

func TestPhaserCutsDeltasWhileItCoolsDown(t *testing.T) {
	checkPhaser(t,
		rule{"for 120 frames, whatever the step rate", "", "30*122", columns{"clamped_ms": "13.333*120 0 0", "unscaled_ms": "16.667 18 19.333"}},
		rule{"short frames count too", "", "10*119 30 30", columns{"clamped_ms": "0 13.333 0"}},
		rule{"which halves the speed at 30 frames a second", "step-rate=60", "33.333333*120", columns{"steps": "1*120"}},
	)
}

func TestPhaserReplacesAVeryLongDelta(t *testing.T) {
	checkPhaser(t,
		rule{"not one of 200 ms", "", warm + "200", columns{"unscaled_ms": "29", "clamped": "0"}},
		rule{"with the oldest", "", warm + "30 20 10*8 201", columns{"unscaled_ms": "13 13", "clamped": "0 1", "clamped_ms": "0 171"}},
		rule{"only after the cut", "", "5 10*9 500", columns{"clamped_ms": "483.333"}},
	)
}

func TestPhaserStepsByTheMeanOfTenDeltas(t *testing.T) {
	checkPhaser(t,
		rule{"which start at 1/60 s", "", "10*11", columns{"unscaled_ms": "16 15.333 14.667 14 13.333 12.667 12 11.333 10.667 10 10"}},
		rule{"so a hitch is made up over ten frames", "", warm + "110 10*10", columns{"unscaled_ms": "10 20*10 10", "steps": "1 2*10 1"}},
	)
}

func TestPhaserRunsEveryWholeStep(t *testing.T) {
	checkPhaser(t,
		rule{"with no limit", "step-rate=1000 max-steps=2", "10", columns{"steps": "16", "owed": "16", "panicked": "0", "dropped_ms": "0"}},
		rule{"under a microsecond short", "", warm + "9.991", columns{"steps": "1"}},
		rule{"over a microsecond short", "", warm + "9.989", columns{"steps": "0"}},
		rule{"half as many at half speed", "time-scale=0.5", "20*3", columns{"steps": "0 1 1", "stepped_ms": "0 10 10"}},
		rule{"twice as many at double speed", "time-scale=2", "20*3", columns{"steps": "3 3 4"}},
		rule{"and none at scale 0, which leaves the history alone", "time-scale=0 25ms:time-scale=1", "10*3", columns{"steps": "0 0 1", "leftover_ms": "0 0 6"}},
	)
}

func TestPhasersReport(t *testing.T) {
	checkPhaser(t,
		rule{"scales the leftover", "time-scale=0.5", "10", columns{"leftover_ms": "8", "alpha": "0.8", "game_ms": "8", "unscaled_ms": "16"}},
		rule{"has what the mean holds back", "", warm + "110 10", columns{"snapped_ms": "0 90 -10", "clamped_ms": "0 0 0"}},
		rule{"has a cut and a mean in one frame", "", "10 30", columns{"clamped_ms": "0 13.333", "snapped_ms": "-6 0.667"}},
		rule{"flags a cut only above a microsecond", "", "16.6675 16.668", columns{"clamped": "0 1", "clamped_ms": "0.001 0.001"}},
	)
}
