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
	for _, remedy := range f.remedies {
		changes, v, ok := l.apply(remedy)
		// More steps a frame would only feed a loop that is already too slow.
		if !ok || has(r.Findings, "spiral", "stuck-slow") && raisesGuard(&l.scenario.Settings, &v.settings) {
			continue
		}
		after, found := l.run(v), l.findings(v)
		isNew := func(other Finding) bool { return other.ID != f.price && !has(r.Findings, other.ID) }
		before := f.harm(r.Evidence)
		helps := !has(found, f.ID) || before > 0 && f.harm(after) <= before/2
		if helps && !slices.ContainsFunc(found, isNew) {
			return []Try{{changes, f.figures(r.Evidence), f.figures(after)}}
		}
	}
	return nil
}

// apply reports false for a remedy that is out of range, that this loop has no
// setting for, or that changes nothing.
func (l *lab) apply(remedy string) (changes []sim.Action, v variant, ok bool) {
	v.settings = l.scenario.Settings
	for text := range strings.FieldsSeq(remedy) {
		change, err := sim.ParseAction(text)
		if err != nil || !change.Setting().AppliesTo(v.settings.Loop) || lacks(&v.settings, change.Setting().Name()) {
			return nil, v, false
		}
		v.settings.Apply(change)
		changes = append(changes, change)
	}
	return changes, v, v.settings != l.scenario.Settings
}

func raisesGuard(from, to *sim.Settings) bool {
	raises := func(a, b float64) bool { return a > 0 && (b == 0 || b > a) }
	return raises(float64(from.MaxSteps), float64(to.MaxSteps)) || raises(float64(from.MaxFrameDelta), float64(to.MaxFrameDelta))
}
