package judge

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// mostFlags bounds those of one try.
const mostFlags = 20

// Try is a remedy that a second run has borne out.
type Try struct {
	Changes []sim.Action
	// Flags are what to add to the command. A setting that is timed is changed with --at.
	Flags string
	// Before and After are figures of the two runs.
	Before, After string
}

// advise gives the finding the first of its options that mends it, and makes no other measure worse.
func (l *lab) advise(before *Evidence, f *Finding) {
	for _, option := range f.options {
		changes := parseChanges(option)
		// Only a replay can say what a change would do to a recorded game.
		typed := append(optionsIf(before.Source.Logged(), "loop=accumulator"), l.typed(changes)...)
		if len(typed) > mostFlags || slices.ContainsFunc(changes, func(change sim.Action) bool { return !l.canChange(before, change.Setting()) }) {
			continue
		}
		if !mends(f.of, before, l.run(typed)) {
			continue
		}
		// Where the run's own display hides the gain, another shows it.
		for _, hz := range []string{"", "144", "30"} {
			display, where := optionsIf(hz != "", "display="+hz), sayIf(hz != "", "on a %v Hz display, ", hz)
			if was, is := l.run(display).figures(f.of), l.run(append(display, typed...)).figures(f.of); was != is {
				f.Tries = []Try{{changes, "--" + strings.Join(typed, " --"), where + was, sayIf(before.Source.Logged(), "predicted ") + where + is}}
				f.Detail += inEngine(before.Settings.Engine(), changes)
				return
			}
		}
	}
}

// mends reports that the rerun has halved one of those faults, and made no other worse.
func mends(these faults, before, after *Evidence) bool {
	mended, grown := compare(before, after)
	// A steadily slow run has few uneven pictures, and yet is the worse one.
	if isLong(before.RenderGaps.P99(), after.RenderGaps.P99()) || before.Frozen != "" || before.Renders < 2 {
		grown &^= ofPictures | heldUp | stretched | stuck | stalled | catchingUp
	}
	if after.MotionError() <= before.MotionError() {
		grown &^= jerky
	}
	// The time that a clamp throws away is the price of curing a leap or a freeze.
	// A run that was off the clock already may be a little more so.
	isClamp, was := these&(froze|leap|race) != 0, before.Whole.behind().Abs()
	if isClamp || was > before.step {
		grown &^= ofTime
	}
	return mended&these != 0 && grown == 0 && (isClamp || (after.Whole.behind().Abs()-was-after.step).Seconds() <= speedSlack*before.Whole.Due.Seconds())
}

// parseChanges returns nil if a value is out of its setting's range.
func parseChanges(option string) (changes []sim.Action) {
	for text := range strings.FieldsSeq(option) {
		change, err := sim.ParseAction(text)
		if err != nil {
			return nil
		}
		changes = append(changes, change)
	}
	return changes
}

// canChange reports that the run's loop, and its engine, have the setting.
// A suspect that the run has is the game's own, whatever its engine.
func (l *lab) canChange(e *Evidence, s *sim.Setting) bool {
	if e.Source.Logged() {
		return s.Name == "max-steps" || s.Name == "max-frame-delta"
	}
	return e.lastOn[s.Name] != nil || e.Source.KnowsRules() && s.WhyIgnored(e.Settings, l.scenario.Clock()) == "" && !engineLacks(e.Settings, s.Name)
}

// typed returns the flags that make the changes. An entry would undo one, so it is overridden at its own time.
func (l *lab) typed(changes []sim.Action) (flags []string) {
	for _, change := range changes {
		flags = append(flags, change.String())
		for _, e := range l.scenario.Entries {
			if e.Action.Setting() == change.Setting() && e.Action != change {
				flags = append(flags, say("at=%v:%v", sim.FormatDuration(e.Time), change))
			}
		}
	}
	return flags
}
