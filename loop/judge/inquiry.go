package judge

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
	// rerunExplained says that a finding of the last rerun, which the run itself lacks, accounts for its symptoms.
	rerunExplained bool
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
	c := &inquiry{spirals: e.overloaded != nil && e.hasSymptoms() || loggedSpiral(nil, e) != "", causes: map[*suspect]*Evidence{}}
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
		with := l.run(v).underSuspicion(r.suspect)
		if with == nil || c.spirals || !with.hasSymptoms() {
			continue
		}
		if without := l.without(v, r.suspect.setting, r.suspect.harmlessValue(with)); with.relief(l.run(without)) >= enoughRelief {
			c.causes[r.suspect], v = with, without
		}
	}
	c.runs[withoutCauses] = l.run(v)
	return c
}

func (c *inquiry) test(r *rule) {
	seenIn, described := c.runs[r.in], c.runs[asRun]
	if r.suspect != nil {
		seenIn, described = c.causes[r.suspect], c.causes[r.suspect]
	}
	if seenIn == nil || r.test(c, seenIn) == "" {
		return
	}
	f := Finding{ID: r.id, Title: r.title, Detail: r.test(c, described), rule: r, seenIn: seenIn}
	if r.retitle != nil {
		f.Title = cmp.Or(r.retitle(described), r.title)
	}
	if f.Detail == "" {
		c.rerunExplained = c.rerunExplained || r.explains == allSymptoms
		return
	}
	c.found = append(c.found, f)
}

// unexplained reports that the run has a symptom for which no finding accounts.
func (c *inquiry) unexplained(size func(*Evidence) float64) bool {
	e, explained := c.runs[asRun], noSymptoms
	for _, f := range c.found {
		explained = max(explained, f.rule.explains)
	}
	if size(e) == 0 || explained == allSymptoms || explained == longFramesOnly && e.Source.Recorded() {
		return false
	}
	return size(c.runs[withoutCauses]) > 0 && !c.rerunExplained || explained == noSymptoms && len(c.causes) == 0
}

func has(findings []Finding, ids ...string) bool {
	return slices.ContainsFunc(findings, func(f Finding) bool { return slices.Contains(ids, f.ID) })
}

// followsDisplay is false for the ahead loop, which has no guards and no refreshes to miss.
func (e *Evidence) followsDisplay() bool { return e.kind().FollowsDisplay }

func (e *Evidence) kind() *sim.Kind { return e.Settings.Loop.Kind() }
