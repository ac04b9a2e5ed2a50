// Package presets holds scenarios, lessons and the glossary as data: their
// file formats, and the files that are built in.
package presets

import (
	"errors"
	"fmt"
	"io"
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

// Scenario is a run, with what to say about it and how to watch it.
type Scenario struct {
	sim.Scenario
	// Name is the preset's or the file's. It is not stored in the file.
	Name         string
	Title, About string
	// Watch is the watch speed, or 0 for the default.
	Watch float64
	// From is the time at which watching begins, so that the history is full.
	From time.Duration
	// View is the view to show first: one of [Views], or empty.
	View string
	// Script is the Starlark source of the loop [sim.Own], or empty.
	Script string
	// Vs, unless it is nil, asks for a second run.
	Vs *Versus
}

// Versus is how a second run differs from the first.
type Versus struct {
	// Changes are to the starting settings.
	Changes []sim.Action
	// Entries reach only the second run, which gets the first's too.
	Entries []sim.Entry
}

// Runs returns the one run, or the two to compare.
func (s *Scenario) Runs() []sim.Scenario {
	if s.Vs == nil {
		return []sim.Scenario{s.Scenario}
	}
	second := s.Scenario
	for _, change := range s.Vs.Changes {
		second.Settings.Apply(change)
	}
	second.Entries = slices.Concat(s.Entries, s.Vs.Entries)
	return []sim.Scenario{s.Scenario, second}
}

// Validate reports why one of its runs cannot run.
func (s *Scenario) Validate() error {
	for _, run := range s.Runs() {
		if err := run.Validate(); err != nil {
			return err
		}
	}
	return nil
}

// Views returns the names that choose a view. The first four are older names:
// history is diagram, ledger is stats, and motion and jump open game on that panel.
func Views() []string {
	return []string{"history", "motion", "ledger", "jump", "diagram", "timeline", "code", "game", "stats", "wall", "frames"}
}

// Read parses a scenario file. Its errors give the line.
func Read(r io.Reader) (*Scenario, error) {
	root, err := readFile(r)
	if err != nil {
		return nil, err
	}
	s := &Scenario{}
	own := keys{
		"format": ignore,
		"title":  into(&s.Title, prose(longestTitle)),
		"about":  into(&s.About, prose(longestAbout)),
	}
	if node := root.Child("card"); node != nil {
		return nil, node.Wrap(errors.New("this is a lesson, not a scenario: open it with hitchlab learn"))
	}
	if err := s.read(root, own); err != nil {
		return nil, err
	}
	return s, nil
}

// read takes the keys that a scenario file and a lesson's card share, besides
// the caller's own.
func (s *Scenario) read(table *tomlNode, k keys) error {
	s.Settings = sim.Defaults()
	if table.Child("script") != nil {
		s.Settings.Loop = sim.Own
	}
	k["watch"] = into(&s.Watch, ParseWatch)
	k["from"] = into(&s.From, sim.ParseDuration)
	k["repeat"] = into(&s.Repeat, parseRepeat)
	k["view"] = into(&s.View, parseView)
	k["script"] = into(&s.Script, parseScript)
	k["at"] = s.readEntries(&s.Entries)
	k["vs"] = s.readVersus
	k["settings"] = func(table *tomlNode) error {
		return eachPair(table, func(node *tomlNode) error {
			change, err := readSetting(node)
			s.Settings.Apply(change)
			return err
		})
	}
	if err := k.read(table); err != nil {
		return err
	}
	// Each value was checked as it was read. Only repeat depends on the others.
	if repeat := table.Child("repeat"); repeat != nil {
		return repeat.Wrap(s.Validate())
	}
	return nil
}

func (s *Scenario) readVersus(table *tomlNode) error {
	s.Vs = &Versus{}
	return eachPair(table, func(node *tomlNode) error {
		if strings.EqualFold(node.Key(), "at") {
			return s.readEntries(&s.Vs.Entries)(node)
		}
		change, err := readSetting(node)
		s.Vs.Changes = append(s.Vs.Changes, change)
		return err
	})
}

func readAction(node *tomlNode) (action sim.Action, err error) {
	setting, err := sim.Lookup(node.Key())
	if err == nil {
		err = into(&action, setting.Parse)(node)
	}
	return action, err
}

func readSetting(node *tomlNode) (sim.Action, error) {
	action, err := readAction(node)
	if err == nil && !action.ChangesSetting() {
		err = fmt.Errorf("%s is an action, not a setting: give it a time under [[at]]", action.Setting().Name())
	}
	return action, err
}

func (s *Scenario) entryCount() int {
	if s.Vs == nil {
		return len(s.Entries)
	}
	return len(s.Entries) + len(s.Vs.Entries)
}

// readEntries reads [[at]] tables, each with a time and one action or more.
func (s *Scenario) readEntries(to *[]sim.Entry) reader {
	var entry sim.Entry
	timing := keys{"time": into(&entry.Time, sim.ParseDuration), "once": into(&entry.Once, parseBool)}
	readTables := each(func(table *tomlNode) error {
		entry = sim.Entry{}
		var actions []sim.Action
		err := eachPair(table, func(node *tomlNode) error {
			if read := timing[strings.ToLower(node.Key())]; read != nil {
				return read(node)
			}
			action, err := readAction(node)
			actions = append(actions, action)
			if err != nil {
				return err
			}
			return sim.Entry{Action: action}.Validate()
		})
		switch {
		case table.Child("time") == nil && len(actions) > 0:
			return errors.New(`this entry has no time, such as time = "1s"`)
		case err != nil:
			return err
		case len(actions) == 0:
			return errors.New(`this entry has no action, such as hitch = "120ms"`)
		case s.entryCount()+len(actions) > mostEntries:
			return fmt.Errorf("there are more than %d timed actions", mostEntries)
		}
		for _, action := range actions {
			entry.Action = action
			*to = append(*to, entry)
		}
		return nil
	})
	return func(list *tomlNode) error {
		// A long slice that grows by itself takes twice the memory.
		*to = slices.Grow(*to, min(len(list.Items()), mostEntries))
		return readTables(list)
	}
}

func parseRepeat(value string) (time.Duration, error) {
	if strings.EqualFold(value, "off") {
		return 0, nil
	}
	return sim.ParseDuration(value)
}

func parseView(value string) (string, error) {
	value = strings.ToLower(value)
	if slices.Contains(Views(), value) {
		return value, nil
	}
	return "", sim.Unknown("view", value, Views())
}
