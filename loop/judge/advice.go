package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// These bound the reruns for one finding, and the flags of one try.
const mostPairs, mostTimedFlags = 3, 20

// Try is a remedy that a second run has borne out.
type Try struct {
	Changes []sim.Action
	// Before and After are figures of the two runs.
	Before, After string

	flags string
}

// Flags returns what to add to the command. A setting that is timed is changed with --at.
func (t Try) Flags() string { return t.flags }

// Flags returns changes of setting as they are typed.
func Flags(changes []sim.Action) string {
	var flags []string
	for _, change := range changes {
		flags = append(flags, "--"+change.String())
	}
	return strings.Join(flags, " ")
}

// advise returns the first remedy that works, alone or else with a remedy for
// the finding that stands in its way.
func (l *lab) advise(r *Result, f *Finding) []Try {
	var pairs [][]sim.Action
	for _, changes := range f.options() {
		tries, inTheWay := l.try(r, f, changes)
		if tries != nil {
			return tries
		}
		for _, other := range inTheWay {
			for _, more := range other.options() {
				if !slices.ContainsFunc(more, func(a sim.Action) bool { return a.Setting() == changes[0].Setting() }) {
					pairs = append(pairs, slices.Concat(changes, more))
				}
			}
		}
	}
	for _, changes := range pairs[:min(len(pairs), mostPairs)] {
		if tries, _ := l.try(r, f, changes); tries != nil {
			return tries
		}
	}
	return nil
}

// options returns the changes that may cure a finding, the gentlest first.
func (f *Finding) options() (options [][]sim.Action) {
	for _, r := range f.rule.remedies {
		options = append(options, r.options(f.seenIn)...)
	}
	return options
}

// try offers changes that remove the finding or halve its harm, bring no new
// finding, and show a gain. If they do only the first, it returns what stands in their way.
func (l *lab) try(r *Result, f *Finding, changes []sim.Action) (tries []Try, inTheWay []Finding) {
	m, original := f.rule.measure, l.original()
	// More steps a frame would only feed a loop that is already too slow.
	// A recording's frames cannot show that, so its steps must be known to be cheap.
	mayBeTooSlow := has(r.Findings, "spiral", "stuck-slow") || l.recording != nil && !l.recording.canPayForMore(r.Settings)
	if mayBeTooSlow && raisesGuard(r.Settings, changes) {
		return nil, nil
	}
	for _, v := range l.variantsWith(changes) {
		left := l.findings(v)
		if has(left, f.ID) && (m.harm == nil || m.harm(l.run(v)) > m.harm(r.Evidence)/2) {
			continue
		}
		inTheWay = slices.DeleteFunc(slices.Clone(left), func(other Finding) bool { return other.ID == f.rule.price || has(r.Findings, other.ID) })
		if len(inTheWay) > 0 {
			continue
		}
		if before, after := l.gain(m, original, v); before != after {
			flags := Flags(v.settings.Changes(original.settings)) + strings.ReplaceAll(v.added, " ", " --at=")
			return []Try{{changes, before, after, strings.TrimSpace(flags)}}, nil
		}
		inTheWay = left
	}
	return nil, inTheWay
}

// gain returns the figures of two runs if the second is better, and otherwise nothing.
func (l *lab) gain(m measure, from, to variant) (before, after string) {
	if a, b := l.run(from), l.run(to); m.improves(a, b) {
		return m.figures(a), m.figures(b)
	}
	for _, hz := range m.otherDisplays {
		from.settings.Display, to.settings.Display = hz, hz
		if a, b := l.run(from), l.run(to); m.improves(a, b) {
			where := fmt.Sprintf("on a %v Hz display, ", hz)
			return where + m.figures(a), where + m.figures(b)
		}
	}
	return "", ""
}

// variantsWith returns the ways to make the changes, or none if the run cannot
// take them. An entry would undo a change, so it is overridden at its own time:
// first with the setting left as it was until then, and then from the start.
func (l *lab) variantsWith(changes []sim.Action) []variant {
	late, throughout := l.original(), l.original()
	for _, change := range changes {
		s := change.Setting()
		// A cap that the run already has is the game's own, whatever its engine.
		gamesOwn := s == maxFPS && (l.scenario.Settings.MaxFPS > 0 || l.isTimed(s))
		if s.WhyIgnored(&throughout.settings, l.scenario.Clock()) != "" && !l.isTimed(s) || engineLacks(&throughout.settings, s) && !gamesOwn {
			return nil
		}
		throughout.settings.Apply(change)
		if !l.isTimed(s) {
			late.settings.Apply(change)
		}
		for _, e := range l.scenario.Entries {
			if e.Action.Setting() == s && e.Action != change {
				late.added += " " + sim.FormatDuration(e.Time) + ":" + change.String()
			}
		}
	}
	throughout.added = late.added
	if strings.Count(late.added, " ") > mostTimedFlags {
		return nil
	}
	return slices.Compact([]variant{late, throughout})
}

func raisesGuard(from *sim.Settings, changes []sim.Action) bool {
	return slices.ContainsFunc(changes, func(change sim.Action) bool {
		s := change.Setting()
		return (s == maxSteps || s == maxFrameDelta) && s.Value(from) > 0 && change.Value() > s.Value(from)
	})
}
