package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Clock returns the clock that [NewRun] gives the scenario.
func (s *Scenario) Clock() Clock {
	switch {
	case s.Recording.Len() > 0:
		return RecordedClock
	case s.Recording != nil:
		return FollowedClock
	}
	return SimulatedClock
}

// scope says which loops take notice of a setting.
type scope int

const (
	everyLoop     scope = iota
	displayLoops        // those that follow a display
	leftoverLoops       // those that keep a leftover
	listedLoops         // those whose kind lists it
)

// timing says how a setting takes part in deciding when frames come.
type timing int

const (
	noTiming     timing = iota
	delaysFrames        // a recording has had it already
	setsTickRate        // so has a recording, and live runs all share one value
	pacesRefresh        // only the simulated display has it
)

// AppliesTo reports whether the loop has the setting at all. [Setting.WhyIgnored]
// also looks at the clock and the other settings.
func (s *Setting) AppliesTo(l Loop) bool {
	if s.ofLoop && l.Kind().UsersOwn {
		return false
	}
	switch s.scope {
	case displayLoops:
		return l.Kind().FollowsDisplay
	case leftoverLoops:
		return l.Kind().Accumulates
	case listedLoops:
		return slices.Contains(l.Kind().takes, s.name)
	default:
		return true
	}
}

// WhyIgnored says why a setting or an action has no effect on a run with these
// settings and this clock. It returns "" if it has one.
func (s *Setting) WhyIgnored(chosen *Settings, clock Clock) string {
	switch {
	case !s.AppliesTo(chosen.Loop) && chosen.Loop.Kind().UsersOwn:
		return fmt.Sprintf("your loop's code decides, so %s does nothing", s.label())
	case !s.AppliesTo(chosen.Loop):
		return fmt.Sprintf("the %s loop has no %s", chosen.Loop, s.label())
	case clock >= RecordedClock && s.timing != noTiming:
		return fmt.Sprintf("a recording has its own frame times, so %s does nothing", s.label())
	case clock == LiveClock && s.timing == pacesRefresh:
		return fmt.Sprintf("the live clock's frames come with its ticks, so %s does nothing", s.label())
	case s.unmet != nil:
		return s.unmet(chosen)
	}
	return ""
}

// WhyShared says why two runs that are watched together cannot differ in the
// setting, given the first one's settings. It returns "" if they can.
func (s *Setting) WhyShared(first *Settings, clock Clock) string {
	if clock == LiveClock && s.timing >= setsTickRate && s.AppliesTo(first.Loop) {
		return fmt.Sprintf("live runs share the terminal's ticks, so A and B cannot differ in %s: compare them on the simulated clock", s.label())
	}
	return ""
}

func (s *Setting) label() string { return strings.ReplaceAll(s.name, "-", " ") }

// inEffect returns the settings with those that are ignored switched off, so
// that no reader of a frame needs to know which those are.
func (s Settings) inEffect(clock Clock) Settings {
	effective := s
	for _, setting := range table {
		if !setting.describes && setting.WhyIgnored(&s, clock) != "" {
			setting.field.set(&effective, setting.neutral)
		}
	}
	return effective
}

// reasonIf returns the reason while the condition holds.
func reasonIf(holds bool, reason string) string {
	if holds {
		return reason
	}
	return ""
}

func withoutVSync(s *Settings) string {
	return reasonIf(!s.VSync, "variable refresh needs vsync, which is off")
}

func withoutStalls(s *Settings) string {
	return reasonIf(s.StallEvery == 0, "stall length needs stall every, which is off")
}

func withMistake(s *Settings) string {
	return reasonIf(s.Loop == Accumulator && s.Mistake != NoMistake, "the accumulator has no step limit while it has a mistake")
}

func withoutStepLimit(s *Settings) string {
	return cmp.Or(withMistake(s), reasonIf(s.MaxSteps == 0, "nothing panics while max steps is off"))
}

func withInterpolation(s *Settings) string {
	return reasonIf(s.Drawing == Interpolated, "Godot has no jitter fix while its drawing is interpolated")
}

func underUnityVSync(s *Settings) string {
	return reasonIf(s.VSync && s.Engine() == namedEngines[UnityNames], "Unity ignores its frame limit while vsync is on")
}

func withoutFrameLimit(s *Settings) string {
	return cmp.Or(underUnityVSync(s), reasonIf(s.FrameLimit == 0, "the limiter needs a frame limit, which is off"))
}
