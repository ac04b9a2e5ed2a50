package judge

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// RuleID names a rule of check.
type RuleID string

// The rules.
const (
	Speed    RuleID = "speed"
	Fixed    RuleID = "fixed"
	Smooth   RuleID = "smooth"
	Gap      RuleID = "gap"
	Overload RuleID = "overload"
	Input    RuleID = "input"
	Uptime   RuleID = "uptime"
)

// RuleIDs returns every rule, in the order in which they are tested.
func RuleIDs() []RuleID { return []RuleID{Speed, Fixed, Smooth, Gap, Overload, Input, Uptime} }

var checkRules = map[RuleID]struct {
	title string
	test  func(*exam) RuleResult
}{
	Speed:    {"keeps time", (*exam).speed},
	Fixed:    {"takes equal steps", (*exam).fixed},
	Smooth:   {"moves smoothly", (*exam).smooth},
	Gap:      {"recovers from a long gap", (*exam).gap},
	Overload: {"survives overload", (*exam).overload},
	Input:    {"jumps once a press", (*exam).input},
	Uptime:   {"starts at any time", (*exam).uptime},
}

// Title says in a few words what a loop that holds the rule does.
func (id RuleID) Title() string { return checkRules[id].title }

// Verdict is how a rule came out.
type Verdict string

// A rule is Untried if the loop gave it nothing to judge, or if an earlier
// rule's failure would break it too.
const (
	Pass    Verdict = "pass"
	Fail    Verdict = "fail"
	Untried Verdict = "untried"
)

// RuleResult is what was found of one rule.
type RuleResult struct {
	ID      RuleID
	Verdict Verdict
	// Figure is a sentence with what was measured.
	Figure string
	// Seen is what a player would see. Only a rule that fails has it.
	Seen string
	// Advice has the cause of a failure if the evidence singles one out, or how to try an untried rule.
	Advice Advice
	// Machine shows a failure. It is nil for the other verdicts.
	Machine *Machine
}

// Explanation returns all that the result says, a paragraph or a line of code to a line.
func (r *RuleResult) Explanation() string {
	lines := []string{r.Figure, r.Seen, r.Advice.Text}
	for _, line := range r.Advice.Code {
		lines = append(lines, "    "+line)
	}
	return strings.Join(slices.DeleteFunc(append(lines, r.WayOut()), func(line string) bool { return line == "" }), "\n")
}

// WayOut names --ignore, for a failure that may be deliberate. Otherwise it is empty.
func (r *RuleResult) WayOut() string {
	if !r.Advice.mayBeMeant {
		return ""
	}
	return "If you mean it to be so, add --ignore " + string(r.ID) + "."
}

// Report is what a check found.
type Report struct {
	Results []RuleResult
	// Printed is the start of the loop's own output on 60 Hz, and PrintedLines how long all of that was.
	Printed      []string
	PrintedLines int
}

// Holds reports whether every rule passed. One that is untried does not hold.
func (r *Report) Holds() bool {
	return len(r.Results) > 0 && !slices.ContainsFunc(r.Results, func(r RuleResult) bool { return r.Verdict != Pass })
}

// FirstBroken returns the first rule that fails, or nil if none does.
func (r *Report) FirstBroken() *RuleResult {
	if i := slices.IndexFunc(r.Results, func(r RuleResult) bool { return r.Verdict == Fail }); i >= 0 {
		return &r.Results[i]
	}
	return nil
}

// Demands are what a loop must do to pass.
type Demands struct {
	// Rules are all of them if it is empty.
	Rules []RuleID
	// LongestFrame, unless it is 0, replaces the 1 s that a picture may stand when steps cost too much.
	LongestFrame time.Duration
}

// Check tests a user's loop against those rules, or all of them.
func Check(ctx context.Context, code sim.OwnLoop, rules ...RuleID) (Report, error) {
	return Demands{Rules: rules}.Run(ctx, code)
}

// Run checks a user's loop. An error means that it could not run.
func (d Demands) Run(ctx context.Context, code sim.OwnLoop) (report Report, err error) {
	const mostPrinted = 3
	e := &exam{Demands: d}
	if err := e.sit(ctx, code); err != nil {
		return report, err
	}
	first := e.plain[at60]
	report.Printed, report.PrintedLines = first.printed[:min(len(first.printed), mostPrinted)], len(first.printed)
	source := first.source
	if program, ok := code.(interface{ Python() []string }); ok {
		source = program.Python()
	}
	for _, id := range RuleIDs() {
		if e.asks(id) {
			result := checkRules[id].test(e)
			result.ID, result.Advice = id, result.Advice.fittedTo(source)
			report.Results = append(report.Results, result)
		}
	}
	return report, nil
}

// exam is the trials that the rules are judged on.
type exam struct {
	Demands
	// plain and pressed have a trial for each of the displays.
	plain, pressed   []*trial
	afterGap, leftOn *trial
	loads            []*trial
	// 60 Hz gives the length of a step, and the unit of the drawn position.
	step    time.Duration
	unit    float64
	noVSync bool
}

func (e *exam) asks(id RuleID) bool { return len(e.Rules) == 0 || slices.Contains(e.Rules, id) }

// sit runs the trials that the rules need.
func (e *exam) sit(ctx context.Context, code sim.OwnLoop) error {
	var entries []sim.Entry
	if e.asks(Input) {
		entries = presses(pressEvery)
	}
	// 60 Hz comes first, so that an error on every machine is told as one on the default.
	first := &trial{machine: displays[at60].with(entries...), length: runLength}
	if err, failed := first.run(ctx, code), new(RunError); errors.As(err, &failed) {
		return failed.Err
	} else if err != nil {
		return err
	}
	e.noVSync = first.noVSync
	var trials []*trial
	e.pressed, trials = e.onMachines(first)
	e.plain = e.pressed
	e.calibrate()
	if e.asks(Uptime) {
		e.leftOn = &trial{machine: uptimeMachine, length: runLength}
		trials = append(trials, e.leftOn)
	}
	if e.asks(Gap) {
		e.afterGap = &trial{machine: gapMachine, length: settling + gapLength + 2*recoveryTime}
		trials = append(trials, e.afterGap)
	}
	if e.asks(Overload) {
		for _, machine := range []Machine{slowSteps(e.step), slowDraws} {
			e.loads = append(e.loads, &trial{machine: machine, length: loadLength + 2*recoveryTime, underLoad: true})
		}
	}
	if err := runAll(ctx, code, append(trials, e.loads...)...); err != nil {
		return err
	}
	return e.takePressesOut(ctx, code)
}

// onMachines returns a trial like that of 60 Hz for each display, and those of them that are new.
func (e *exam) onMachines(first *trial) (all, added []*trial) {
	for i, m := range displays {
		differs := true
		if e.noVSync {
			m, differs = withoutVSync[i]
		}
		t := first
		if differs && i != at60 {
			t = &trial{length: runLength}
			added = append(added, t)
		}
		if differs {
			t.machine = m.with(first.machine.Entries...)
		}
		all = append(all, t)
	}
	return all, added
}

func (e *exam) allMachines() string {
	if e.noVSync {
		return "fast, slow and uneven machines"
	}
	return "all six machines"
}

func (e *exam) calibrate() {
	e.step, e.unit = 0, e.plain[at60].Settled().Unit()
	for _, f := range e.plain[at60].settledFrames() {
		e.step = max(e.step, f.longestStep)
	}
}

// takePressesOut runs the displays again if the presses are what makes one fail.
// Otherwise the trials with presses serve for every rule, which halves the time.
func (e *exam) takePressesOut(ctx context.Context, code sim.OwnLoop) error {
	suspect := find(e.pressed, func(t *trial) bool { return t.readButton && e.asks(Input) && e.upset(t) })
	if suspect == nil {
		return nil
	}
	again := &trial{machine: suspect.machine.with(), length: runLength}
	if err := again.run(ctx, code); err != nil || again.Whole == suspect.Whole {
		return err
	}
	var others []*trial
	e.plain, others = e.onMachines(&trial{machine: displays[at60], length: runLength})
	defer e.calibrate()
	return runAll(ctx, code, append(others, e.plain[at60])...)
}

// Unit returns how far a user's drawn position moves in a second of game time, as 60 Hz shows it.
func Unit(ctx context.Context, code sim.OwnLoop) (float64, error) {
	t := &trial{machine: displays[at60], length: runLength / 2}
	err := t.run(ctx, code)
	return cmp.Or(t.Settled().Unit(), 1), err
}

func find(trials []*trial, is func(*trial) bool) *trial {
	if i := slices.IndexFunc(trials, is); i >= 0 {
		return trials[i]
	}
	return nil
}

func every(trials []*trial, is func(*trial) bool) bool {
	return find(trials, func(t *trial) bool { return !is(t) }) == nil
}

// worst returns the trial with the most harm among those that fail, or nil.
func worst(trials []*trial, fails func(*trial) bool, harm func(*trial) float64) (found *trial) {
	for _, t := range trials {
		// A little more, so that rounding does not pick among equals.
		if fails(t) && (found == nil || harm(t) > 1.02*harm(found)) {
			found = t
		}
	}
	return found
}
