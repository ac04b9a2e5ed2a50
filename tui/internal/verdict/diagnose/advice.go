package diagnose

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Try is a remedy that a second run has borne out.
type Try struct {
	Changes []sim.Action
	// Before and After are figures of the two runs.
	Before, After string
}

// Flags returns the remedy as it is typed.
func (t Try) Flags() string {
	var flags []string
	for _, change := range t.Changes {
		flags = append(flags, "--"+change.String())
	}
	return strings.Join(flags, " ")
}

// advise returns the first remedy that removes a finding or halves its harm,
// and brings no new one.
func (l *lab) advise(r *Result, index int) []Try {
	f := &r.Findings[index]
	for _, changes := range f.options() {
		v, ok := l.apply(changes)
		// More steps a frame would only feed a loop that is already too slow.
		if !ok || has(r.Findings, "spiral", "stuck-slow") && raisesGuard(&l.scenario.Settings, &v.settings) {
			continue
		}
		after, found := l.run(v), l.findings(v)
		isNew := func(other Finding) bool { return other.ID != f.rule.price && !has(r.Findings, other.ID) }
		m := f.rule.measure
		helps := !has(found, f.ID) || m.harm != nil && m.harm(r.Evidence) > 0 && m.harm(after) <= m.harm(r.Evidence)/2
		if helps && !slices.ContainsFunc(found, isNew) {
			return []Try{{changes, m.figures(r.Evidence), m.figures(after)}}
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

// apply reports false for changes that this loop has no setting for, or that change nothing.
func (l *lab) apply(changes []sim.Action) (v variant, ok bool) {
	v.settings = l.scenario.Settings
	for _, change := range changes {
		if !change.Setting().AppliesTo(v.settings.Loop) || engineLacks(&v.settings, change.Setting()) {
			return v, false
		}
		v.settings.Apply(change)
	}
	return v, v.settings != l.scenario.Settings
}

func raisesGuard(from, to *sim.Settings) bool {
	raises := func(a, b float64) bool { return a > 0 && (b == 0 || b > a) }
	return raises(float64(from.MaxSteps), float64(to.MaxSteps)) || raises(float64(from.MaxFrameDelta), float64(to.MaxFrameDelta))
}
