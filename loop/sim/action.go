package sim

import (
	"fmt"
	"strings"
	"time"
)

// Action is one thing done to a run: a change of setting, a hitch, a pause and
// so on. Keys, flags, files and lessons all make the same actions, through
// [ParseAction] or a [Setting]. The zero value is no action.
type Action struct {
	setting *Setting
	value   float64
}

// ParseAction reads "NAME=VALUE", or a bare "NAME" for an action that takes no value.
// A bare switch turns it on, and a bare step runs one.
func ParseAction(text string) (Action, error) {
	name, value, given := strings.Cut(text, "=")
	setting, err := Lookup(name)
	if err != nil {
		return Action{}, err
	}
	switch {
	case given || setting.form == bare:
		return setting.Parse(value)
	case setting.form == toggle || setting == stepAction:
		return setting.To(1)
	}
	return Action{}, fmt.Errorf("%s needs a value: it takes %s", setting.Name, setting.Allowed())
}

// Setting returns the description of what the action sets or does.
func (a Action) Setting() *Setting { return a.setting }

// Value returns its value, in the units of [Setting].
func (a Action) Value() float64 { return a.value }

// ChangesSetting reports whether it changes one of the [Settings].
func (a Action) ChangesSetting() bool { return a.setting != nil && a.setting.index != nil }

// String returns the form that ParseAction reads.
func (a Action) String() string {
	switch {
	case a.setting == nil:
		return ""
	case a.setting.form == bare:
		return a.setting.Name
	}
	return a.setting.Name + "=" + a.setting.Format(a.value)
}

// IsPress reports whether it is a push of the game's button.
func (a Action) IsPress() bool { return a.setting == pressAction }

func (a Action) togglesPause() bool { return a.setting == pauseAction || a.setting == resumeAction }

// Entry is an action with its time. It applies just before the first frame due
// at or after that time.
type Entry struct {
	Time   time.Duration
	Action Action
	// Once keeps the entry out of the scenario's repeats.
	Once bool
}

// wakes reports whether it ends the sleep of an on-demand loop.
func (e Entry) wakes() bool {
	a := e.Action
	return a.IsPress() || a.setting == inputAction || a.setting == stepAction || a.ChangesSetting() && a.setting.Name == "on-demand" && a.value == 0
}

// ParseEntry reads "TIME:WHAT", such as "1s:hitch=120ms". It does not repeat.
func ParseEntry(text string) (Entry, error) {
	when, what, ok := strings.Cut(text, ":")
	if !ok {
		return Entry{}, fmt.Errorf("%.40q is not TIME:WHAT, such as 1s:hitch=120ms", text)
	}
	at, err := ParseDuration(when)
	if err != nil {
		return Entry{}, err
	}
	action, err := ParseAction(what)
	if err != nil {
		return Entry{}, err
	}
	e := Entry{Time: at, Action: action, Once: true}
	return e, e.Validate()
}

// Validate reports why the entry could not be part of any run.
func (e Entry) Validate() error {
	switch {
	case e.Action.setting == nil:
		return fmt.Errorf("the entry at %s has no action", FormatDuration(e.Time))
	case e.Time < 0 || e.Time > Horizon:
		return fmt.Errorf("the time of %s must be from 0 to %s", e.Action, FormatDuration(Horizon))
	case e.Action.setting.AtStart:
		return fmt.Errorf("%s cannot be timed: it is set only at the start", e.Action.setting.Name)
	}
	return nil
}

// Flags returns changes of setting as they are typed.
func Flags(changes []Action) string {
	var flags []string
	for _, change := range changes {
		flags = append(flags, "--"+change.String())
	}
	return strings.Join(flags, " ")
}
