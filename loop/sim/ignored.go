package sim

import (
	"cmp"
	"fmt"
	"slices"
)

// pacing says how a setting affects when frames come, and so which clocks ignore it.
type pacing int

const (
	noPacing pacing = iota
	// delaysFrames makes frames late. A recording ignores it, since its frame
	// times include every delay that the game had.
	delaysFrames
	// setsTickRate is ignored by a recording too. On the live clock it sets how
	// often the terminal ticks, so compared runs must have the same value.
	setsTickRate
	// pacesRefresh works only on the simulated display.
	pacesRefresh
)

// AppliesTo reports whether the loop has the setting at all. [Setting.WhyIgnored]
// also looks at the clock and the other settings.
func (s *Setting) AppliesTo(l Loop) bool { return slices.Contains(s.readBy, l) }

// WhyIgnored says why a setting or an action has no effect on a run with these
// settings and this clock. It returns "" if it has one.
func (s *Setting) WhyIgnored(chosen *Settings, clock Clock) string {
	var cause string
	switch applies := s.AppliesTo(chosen.Loop); {
	case !applies && chosen.Loop != Own:
		return fmt.Sprintf("the %s loop has no %s", chosen.Loop, s.Label())
	case !applies:
		cause = "your loop's code decides"
	case clock >= RecordedClock && s.pacing != noPacing:
		cause = "a recording has its own frame times"
	case clock == LiveClock && s.pacing == pacesRefresh:
		cause = "the live clock's frames come with its ticks"
	case s.missingPrerequisite != nil:
		return s.missingPrerequisite(chosen)
	default:
		return ""
	}
	return cause + ", so " + s.Label() + " does nothing"
}

// WhyShared says why two runs that are watched together cannot differ in the
// setting, given the first one's settings. It returns "" if they can.
func (s *Setting) WhyShared(first *Settings, clock Clock) string {
	return textIf(clock == LiveClock && s.pacing >= setsTickRate && s.AppliesTo(first.Loop),
		"live runs share the terminal's ticks, so A and B cannot differ in "+s.Label()+": compare them on the simulated clock")
}

// inEffect returns the settings with those that are ignored switched off. So a
// loop cannot use a setting that it says it ignores, and no reader of a frame
// needs to know which those are.
func (s Settings) inEffect(clock Clock) Settings {
	effective := s
	for _, setting := range Table {
		if !setting.keptWhenIgnored && setting.WhyIgnored(&s, clock) != "" {
			setting.set(&effective, setting.valueWhenIgnored)
		}
	}
	return effective
}

// The rest of this file is the missingPrerequisite functions of the table's rows.

func withoutVSync(s *Settings) string {
	return textIf(!s.VSync, "variable refresh needs vsync, which is off")
}

func withoutStalls(s *Settings) string {
	return textIf(s.StallEvery == 0, "stall length needs stall every, which is off")
}

func withMistake(s *Settings) string {
	return textIf(s.Loop == Accumulator && s.Mistake != NoMistake, "the accumulator has no step limit while it has a mistake")
}

func withoutStepLimit(s *Settings) string {
	return cmp.Or(withMistake(s), textIf(s.MaxSteps == 0, "nothing panics while max steps is off"))
}

func withInterpolation(s *Settings) string {
	return textIf(s.Drawing == Interpolated, "Godot has no jitter fix while its drawing is interpolated")
}

func underUnityVSync(s *Settings) string {
	return textIf(s.VSync && s.Engine() == unity, "Unity ignores its frame limit while vsync is on")
}

func withoutFrameLimit(s *Settings) string {
	return cmp.Or(underUnityVSync(s), textIf(s.FrameLimit == 0, "the limiter needs a frame limit, which is off"))
}
