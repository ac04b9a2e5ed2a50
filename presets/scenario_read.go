package presets

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	longestTitle = 1000
	longestAbout = 10_000
	// mostEntries is just over what a saved file of the largest size holds.
	mostEntries = 600_000
)

// Read parses a scenario file. Its errors give the line.
func Read(r io.Reader) (*Scenario, error) {
	root, err := readTree(r)
	if err != nil {
		return nil, err
	}
	if root.has("card") {
		return nil, root.child("card").errorf("this is a lesson, not a scenario: open it with hitchlab learn")
	}
	s := &Scenario{}
	return s, s.read(root, keys{"format": ignore, "title": into(&s.Title, prose(longestTitle)), "about": into(&s.About, prose(longestAbout))})
}

// read takes the keys that a scenario file and a lesson's card share, besides
// the caller's own.
func (s *Scenario) read(table *node, k keys) error {
	var changes []sim.Action
	var vs Versus
	entries := 0
	maps.Copy(k, keys{
		"watch":    into(&s.Watch, ParseWatch),
		"from":     into(&s.From, sim.ParseDuration),
		"repeat":   into(&s.Repeat, parseRepeat),
		"view":     into(&s.View, ParseView),
		"script":   text(s.SetScript),
		"settings": keys{}.or(readChange(&changes)),
		"at":       readEntries(&s.Entries, &entries),
		"vs":       keys{"at": readEntries(&vs.Entries, &entries)}.or(readChange(&vs.Changes)),
	})
	s.Settings = sim.Defaults()
	if err := k.read(table); err != nil {
		return err
	}
	for _, change := range changes { // last, since they may name another loop than the script
		s.Settings.Apply(change)
	}
	if table.has("vs") {
		s.Vs = &vs
	}
	// Each value was checked as it was read. Only repeat depends on the others.
	if table.has("repeat") {
		return table.child("repeat").blame(s.Validate())
	}
	return nil
}

// readAction takes a pair that names a setting or an action.
func readAction(pair *node) (action sim.Action, err error) {
	setting, err := sim.Lookup(*pair.key)
	if err == nil {
		err = into(&action, setting.Parse)(pair)
	}
	return action, err
}

// readChange takes a pair that names a setting.
func readChange(to *[]sim.Action) reader {
	return func(pair *node) error {
		action, err := readAction(pair)
		if err == nil && !action.ChangesSetting() {
			return fmt.Errorf("%s is an action, not a setting: give it a time under [[at]]", action.Setting().Name)
		}
		*to = append(*to, action)
		return err
	}
}

// readEntries takes [[at]] tables, each with a time and one action or more. It
// adds their number to the count of the whole scenario.
func readEntries(to *[]sim.Entry, count *int) reader {
	var entry sim.Entry
	var actions []sim.Action
	readTable := keys{"time": into(&entry.Time, sim.ParseDuration), "once": into(&entry.Once, parseBool)}.or(func(pair *node) error {
		action, err := readAction(pair)
		actions = append(actions, action)
		return cmp.Or(err, sim.Entry{Action: action}.Validate())
	})
	return func(list *node) error {
		// A long slice that grows by itself takes twice the memory.
		*to = slices.Grow(*to, min(len(list.items()), mostEntries))
		return each(func(table *node) error {
			entry, actions = sim.Entry{}, actions[:0]
			err := readTable(table)
			*count += len(actions)
			switch {
			case !table.has("time") && len(actions) > 0:
				return errors.New(`this entry has no time, such as time = "1s"`)
			case err == nil && len(actions) == 0:
				return errors.New(`this entry has no action, such as hitch = "120ms"`)
			case *count > mostEntries:
				return fmt.Errorf("there are more than %d timed actions", mostEntries)
			}
			for _, entry.Action = range actions {
				*to = append(*to, entry)
			}
			return err
		})(list)
	}
}

func parseRepeat(value string) (time.Duration, error) {
	if strings.EqualFold(value, "off") {
		return 0, nil
	}
	return sim.ParseDuration(value)
}
