package sim

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

type kind int

const (
	plain kind = iota
	rate
	whole
	duration
	toggle
	choice
	bare // an action that takes no value
)

// offEnd says whether 0 means "off", and beyond which end of the stops it lies:
// no cap is more than any cap, but no snapping is less than any snapping.
type offEnd int

const (
	offNever offEnd = iota
	offLow
	offHigh
)

// Setting describes one setting or action: its name, range and stops. Values
// are numbers: nanoseconds for a duration, 0 or 1 for a switch, an index for a
// choice, and 0 for off.
type Setting struct {
	name, help, unit string
	kind             kind
	low, high        float64
	below            bool // high itself is out of range
	off              offEnd
	choices          []string
	stops            []float64
	atStart          bool
	field            field // unset for an action

	// The rest say when it has no effect.
	scope scope
	// ofLoop marks what the code of a loop does, and not the machine.
	ofLoop bool
	timing timing
	// unmet, unless it is nil, says what the other settings lack for it.
	unmet func(*Settings) string
	// neutral is its value while it is ignored. One that describes a rate or a
	// length has no such value, and is left as it is.
	neutral   float64
	describes bool
}

type field struct {
	get func(*Settings) float64
	set func(*Settings, float64)
}

func number[T ~int | ~int64 | ~float64](of func(*Settings) *T) field {
	return field{
		get: func(s *Settings) float64 { return float64(*of(s)) },
		set: func(s *Settings, v float64) { *of(s) = T(v) },
	}
}

func flag(of func(*Settings) *bool) field {
	return field{
		get: func(s *Settings) float64 { return bit(*of(s)) },
		set: func(s *Settings, v float64) { *of(s) = v != 0 },
	}
}

func bit(on bool) float64 {
	if on {
		return 1
	}
	return 0
}

// Lookup finds a setting or an action by name. Letter case is ignored, and _
// stands for -.
func Lookup(name string) (*Setting, error) {
	key := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "_", "-")
	for _, group := range [][]*Setting{table, actions} {
		if i := slices.IndexFunc(group, func(s *Setting) bool { return s.name == key }); i >= 0 {
			return group[i], nil
		}
	}
	var names []string
	for _, s := range slices.Concat(actions, table) {
		names = append(names, s.name)
	}
	return nil, Unknown("setting or action", name, names)
}

// Name returns the name of the flag and of the file key.
func (s *Setting) Name() string { return s.name }

// Help returns a sentence on what it does.
func (s *Setting) Help() string { return s.help }

// IsSwitch reports whether it is only ever on or off.
func (s *Setting) IsSwitch() bool { return s.kind == toggle }

// AtStart reports whether it can be set only before a run begins.
func (s *Setting) AtStart() bool { return s.atStart }

// Value returns its value in the settings, or 0 for an action.
func (s *Setting) Value(in *Settings) float64 {
	if s.field.get == nil {
		return 0
	}
	return s.field.get(in)
}

// Allowed describes its range in words.
func (s *Setting) Allowed() string {
	switch s.kind {
	case bare:
		return "no value"
	case toggle:
		return "true or false"
	case choice:
		last := len(s.choices) - 1
		return strings.Join(s.choices[:last], ", ") + " or " + s.choices[last]
	}
	text := s.formatNumber(s.low) + " to " + s.formatNumber(s.high)
	switch {
	case s.below:
		text = s.formatNumber(s.low) + " to below " + s.formatNumber(s.high)
	case s.kind == whole:
		text = "a whole number from " + text
	case s.low == 0 && s.off != offNever:
		text = "up to " + s.formatNumber(s.high)
	}
	if s.off != offNever {
		text += ", or off"
	}
	return text
}

// To returns the action that sets the value, if it is in range.
func (s *Setting) To(value float64) (Action, error) {
	if !s.accepts(value) {
		return Action{}, s.refuse(s.formatNumber(value))
	}
	return Action{s, math.Abs(value)}, nil // no value is negative, but −0 passes
}

func (s *Setting) accepts(v float64) bool {
	switch {
	case s.kind == bare:
		return v == 0
	case s.kind == toggle:
		return v == 0 || v == 1
	case s.kind == choice:
		return v >= 0 && v < float64(len(s.choices)) && v == math.Trunc(v)
	case (s.kind == whole || s.kind == duration) && v != math.Trunc(v), s.below && v == s.high:
		return false
	}
	return v >= s.low && v <= s.high || v == 0 && s.off != offNever
}

func (s *Setting) refuse(text string) error {
	return fmt.Errorf("%s cannot be %s: it takes %s", s.name, quote(text), s.Allowed())
}

// Stops returns the sensible values to move along, in rising order.
func (s *Setting) Stops() []float64 {
	switch {
	case s.kind == toggle:
		return []float64{0, 1}
	case s.kind == choice && s.stops == nil:
		stops := make([]float64, len(s.choices))
		for i := range stops {
			stops[i] = float64(i)
		}
		return stops
	case s.off == offLow:
		return slices.Concat([]float64{0}, s.stops)
	case s.off == offHigh:
		return slices.Concat(s.stops, []float64{0})
	}
	return slices.Clone(s.stops)
}

// Nudge returns the action that moves value to the next stop up or down, or
// false if there is none that way.
func (s *Setting) Nudge(value float64, up bool) (Action, bool) {
	rank := func(v float64) float64 {
		if v == 0 && s.off == offHigh {
			return math.Inf(1)
		}
		return v
	}
	stops := s.Stops()
	if !up {
		slices.Reverse(stops)
	}
	for _, stop := range stops {
		if up && rank(stop) > rank(value) || !up && rank(stop) < rank(value) {
			return Action{s, stop}, true
		}
	}
	return Action{}, false
}
