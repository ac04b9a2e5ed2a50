package sim

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
)

// form says how a setting's value is written.
type form int

const (
	plain form = iota
	rate
	whole
	duration
	toggle
	choice
	bare // an action that takes no value
)

// Setting describes one setting or action: a row of the table. Values are
// numbers: nanoseconds for a duration, 0 or 1 for a switch, an index for a
// choice, and 0 for off.
type Setting struct {
	// Name is that of the flag and of the file key, Group the heading that it is
	// listed under, and Help a sentence on what it does.
	Name, Group, Help string
	// AtStart says that it can be set only before a run begins.
	AtStart bool
	unit    string
	// Its field in [Settings] has its name, without the hyphens, unless field gives
	// another. index finds that field, and is nil for an action.
	field string
	index []int
	// initial is its default.
	initial float64

	form      form
	low, high float64
	belowHigh bool // high itself is out of range
	// offers lists the values that keys move along, as a user writes them, from
	// least to most. A choice takes no others. "off" makes 0 a valid value, and
	// comes first or last: no snapping is less than any, but no cap is more than any.
	offers string
	// Stops are the same as numbers. They and the next two are worked out from offers.
	Stops    []float64
	choices  []string
	canBeOff bool

	// readBy lists the loops that use it. Every other loop says that it ignores it.
	readBy []Loop
	pacing pacing
	// missingPrerequisite, unless it is nil, says why the other settings keep
	// this one from working, or returns "".
	missingPrerequisite func(*Settings) string
	// While a run ignores the setting, its frames carry valueWhenIgnored in place
	// of the user's value. keptWhenIgnored leaves the user's, for a setting such
	// as the display's rate, which has no value that means "no effect".
	valueWhenIgnored float64
	keptWhenIgnored  bool
	// noScript, unless it is empty, says why a listing cannot be written while it is on.
	noScript string
}

// findField binds a setting to its field, and gives that its default.
func (s *Setting) findField() {
	want := cmp.Or(s.field, strings.ReplaceAll(s.Name, "-", ""))
	field, found := reflect.TypeFor[Settings]().FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, want) })
	if !found {
		panic("Settings has no field " + want)
	}
	s.index = field.Index
	s.set(&defaults, s.initial)
}

// complete fills in what follows from the rest of the row.
func (s *Setting) complete() {
	s.Group = cmp.Or(s.Group, moreOfTheLoop)
	if s.form == toggle {
		s.offers = "false true"
	}
	offered := strings.Fields(s.offers)
	if s.form == toggle || s.form == choice {
		s.choices, s.high = offered, float64(len(offered)-1)
	}
	s.canBeOff = slices.Contains(offered, "off")
	for _, text := range offered {
		stop, err := s.Parse(text)
		if err != nil {
			panic(err)
		}
		s.Stops = append(s.Stops, stop.value)
	}
}

// Value returns its value in the settings, or 0 for an action.
func (s *Setting) Value(in *Settings) float64 {
	switch field := reflect.ValueOf(in).Elem().FieldByIndex(s.index); {
	case s.index == nil:
		return 0
	case field.CanFloat():
		return field.Float()
	case field.CanInt():
		return float64(field.Int())
	default:
		return bit(field.Bool())
	}
}

func (s *Setting) set(in *Settings, value float64) {
	switch field := reflect.ValueOf(in).Elem().FieldByIndex(s.index); {
	case field.CanFloat():
		field.SetFloat(value)
	case field.CanInt():
		field.SetInt(int64(value))
	default:
		field.SetBool(value != 0)
	}
}

// Lookup finds a setting or an action by name. Letter case is ignored, and _
// stands for -.
func Lookup(name string) (*Setting, error) {
	key := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "_", "-")
	if i := slices.Index(names, key); i >= 0 {
		return rows[i], nil
	}
	return nil, Unknown("setting or action", name, names)
}

// Named is Lookup for a name that is written in the source, so a miss is a bug.
func Named(name string) *Setting {
	s, err := Lookup(name)
	if err != nil {
		panic(err)
	}
	return s
}

// Label returns the name as a sentence or a picture writes it.
func (s *Setting) Label() string { return strings.ReplaceAll(s.Name, "-", " ") }

// IsSwitch reports whether it is only ever on or off.
func (s *Setting) IsSwitch() bool { return s.form == toggle }

// Allowed describes its range in words.
func (s *Setting) Allowed() string {
	low, high := s.formatNumber(s.low), s.formatNumber(s.high)
	text := low + " to " + high
	switch last := len(s.choices) - 1; {
	case s.form == bare:
		return "no value"
	case s.form == toggle:
		return "true or false"
	case s.form == choice:
		return strings.Join(s.choices[:last], ", ") + " or " + s.choices[last]
	case s.form == whole:
		text = "a whole number from " + text
	case s.belowHigh:
		text = low + " to below " + high
	case s.low == 0 && s.canBeOff:
		text = "up to " + high
	}
	return text + textIf(s.canBeOff, ", or off")
}

// To returns the action that sets the value, if it is in range.
func (s *Setting) To(value float64) (Action, error) {
	if !s.accepts(value) {
		return Action{}, s.refuse(s.formatNumber(value))
	}
	return Action{s, math.Abs(value)}, nil // no value is negative, but −0 passes
}

func (s *Setting) accepts(v float64) bool {
	if s.form != plain && s.form != rate && v != math.Trunc(v) || s.belowHigh && v == s.high {
		return false
	}
	return v >= s.low && v <= s.high || s.isOff(v)
}

func (s *Setting) isOff(v float64) bool { return v == 0 && s.canBeOff }

func (s *Setting) refuse(text string) error {
	return fmt.Errorf("%s cannot be %.40q: it takes %s", s.Name, text, s.Allowed())
}

// Nudge returns the action that moves value to the next stop up or down, or
// false if there is none that way.
func (s *Setting) Nudge(value float64, up bool) (next Action, found bool) {
	rank := func(v float64) float64 {
		if s.isOff(v) && s.Stops[0] != 0 {
			return math.Inf(1)
		}
		return v
	}
	for _, stop := range s.Stops {
		if up && rank(stop) > rank(value) {
			return Action{s, stop}, true
		}
		if !up && rank(stop) < rank(value) {
			next, found = Action{s, stop}, true
		}
	}
	return next, found
}
