package diagnose

import (
	"cmp"
	"slices"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// stage is a run on the way to the causes. Each leaves out more than the one before.
type stage int

const (
	asRun stage = iota
	withoutStalls
	// undisturbed has no hitches, chores or rollbacks either.
	undisturbed
	// withoutCauses also lacks each suspect that was found to be a cause.
	// What is still wrong with it is the loop's own doing.
	withoutCauses
)

// enoughRelief is the share of a symptom that must go with a thing, for that to be a cause.
const enoughRelief = 0.5

// inquiry is one search for what is wrong with a run.
type inquiry struct {
	runs    [withoutCauses + 1]*Evidence
	spirals bool
	// causes has, for each suspect that is one, the last run with it.
	causes map[*suspect]*Evidence
	found  []Finding
}

// findings tests every rule, and returns those that hold, the worst first.
func (l *lab) findings(v variant) []Finding {
	c := l.inquire(v)
	for _, lastResort := range []bool{false, true} {
		for _, r := range rules {
			if r.lastResort == lastResort && (r.despiteSpiral || !c.spirals) && !has(c.found, r.id) {
				c.test(r)
			}
		}
	}
	slices.SortFunc(c.found, func(a, b Finding) int { return slices.Index(rules, a.rule) - slices.Index(rules, b.rule) })
	return c.found
}

// inquire makes the run of each stage.
func (l *lab) inquire(v variant) *inquiry {
	e := l.run(v)
	c := &inquiry{spirals: e.overloaded != nil && e.hasSymptoms(), causes: map[*suspect]*Evidence{}}
	c.runs[asRun] = e
	if e.stalls > 0 && e.hasSymptoms() {
		v.settings.StallEvery = 0
		v = v.leavingOut(stall, stallEvery)
	}
	c.runs[withoutStalls] = l.run(v)
	if e.hasSymptoms() {
		v = l.undisturbed(v)
	}
	c.runs[undisturbed] = l.run(v)
	for _, r := range rules {
		if r.suspect == nil || c.spirals {
			continue
		}
		with := l.run(v)
		if without := l.without(v, r.suspect); with.hasSymptoms() && with.relief(l.run(without)) >= enoughRelief {
			c.causes[r.suspect], v = with, without
		}
	}
	c.runs[withoutCauses] = l.run(v)
	return c
}

func (c *inquiry) test(r *rule) {
	e := c.runs[r.in]
	if r.suspect != nil {
		e = c.causes[r.suspect]
	}
	if e == nil {
		return
	}
	f := Finding{ID: r.id, Title: r.title, Detail: r.test(c, e), rule: r, seenIn: e}
	if r.retitle != nil {
		f.Title = cmp.Or(r.retitle(e), r.title)
	}
	if f.Detail != "" {
		c.found = append(c.found, f)
	}
}

// unexplained returns a run with symptoms that no finding accounts for, or nil.
func (c *inquiry) unexplained() *Evidence {
	explained := noSymptoms
	for _, f := range c.found {
		explained = max(explained, f.rule.explains)
	}
	switch e, rest := c.runs[asRun], c.runs[withoutCauses]; {
	case explained == allSymptoms, explained == longFramesOnly && e.Recorded():
		return nil
	case rest.hasSymptoms():
		return rest
	case e.hasSymptoms() && explained == noSymptoms && len(c.causes) == 0:
		return e
	}
	return nil
}

func has(findings []Finding, ids ...string) bool {
	return slices.ContainsFunc(findings, func(f Finding) bool { return slices.Contains(ids, f.ID) })
}

// followsDisplay is false for the ahead loop, which has no guards and no refreshes to miss.
func (e *Evidence) followsDisplay() bool { return e.kind().FollowsDisplay }

func (e *Evidence) kind() *sim.Kind { return e.Settings.Loop.Kind() }
