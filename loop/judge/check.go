package judge

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// RuleID names a rule.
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

var checkRules = []struct {
	id    RuleID
	title string
	judge func(*evidence) RuleResult
}{
	{Speed, "keeps time", judgeSpeed},
	{Fixed, "takes equal steps", judgeFixed},
	{Smooth, "moves smoothly", judgeSmooth},
	{Gap, "lets a gap go", judgeGap},
	{Overload, "survives overload", judgeOverload},
	{Input, "jumps once a press", judgeInput},
	{Uptime, "starts at any time", judgeUptime},
}

// RuleIDs returns every rule, in the order in which they are tested.
func RuleIDs() []RuleID {
	ids := make([]RuleID, len(checkRules))
	for i, rule := range checkRules {
		ids[i] = rule.id
	}
	return ids
}

// Title says in a few words what a loop that holds the rule does.
func (id RuleID) Title() string {
	for _, rule := range checkRules {
		if rule.id == id {
			return rule.title
		}
	}
	return ""
}

// Verdict is how a rule came out.
type Verdict string

// A rule is Untried if the loop gave it nothing to judge, or if it fails only
// because an earlier rule does.
const (
	Pass    Verdict = "pass"
	Fail    Verdict = "fail"
	Untried Verdict = "untried"
)

// RuleResult is what was found of one rule.
type RuleResult struct {
	ID      RuleID
	Verdict Verdict
	// Title is the rule's, and Figure a sentence with what was measured.
	Title, Figure string
	// Seen is what a player would see. Only a rule that fails has it.
	Seen string
	// Advice is what to do about a rule that fails, or how to try an untried one.
	Advice Advice
	// Machine shows a failure. It is nil for the other verdicts.
	Machine *Machine
}

// Advice is a sentence or two, and the lines of a script that they lead up to.
type Advice struct {
	Text string
	Code []string
}

// Explanation returns all that the result says, a paragraph or a line of code to a line.
func (r *RuleResult) Explanation() string {
	lines := slices.DeleteFunc([]string{r.Figure, r.Seen, r.Advice.Text}, func(line string) bool { return line == "" })
	for _, line := range r.Advice.Code {
		lines = append(lines, "    "+line)
	}
	return strings.Join(lines, "\n")
}

// Report is what a check found.
type Report struct {
	Results []RuleResult
	// Printed is the start of the loop's own output on one machine, and
	// PrintedLines how long all of that was.
	Printed      []string
	PrintedLines int
}

// Holds reports whether every rule passed. One that is untried does not hold.
func (r *Report) Holds() bool {
	return len(r.Results) > 0 && !slices.ContainsFunc(r.Results, func(r RuleResult) bool { return r.Verdict != Pass })
}

// FirstBroken returns the first rule that fails, or nil if none does.
func (r *Report) FirstBroken() *RuleResult {
	for i := range r.Results {
		if r.Results[i].Verdict == Fail {
			return &r.Results[i]
		}
	}
	return nil
}

// Loop tests the given rules, or all of them, and returns their results in the
// order of [IDs]. An error means that the loop could not run.
func Loop(ctx context.Context, code sim.OwnLoop, ids ...RuleID) ([]RuleResult, error) {
	report, err := Check(ctx, code, ids...)
	return report.Results, err
}

// Check is [Loop], with the loop's own output too.
func Check(ctx context.Context, code sim.OwnLoop, ids ...RuleID) (Report, error) {
	return Demands{Rules: ids}.Run(ctx, code)
}

// Demands are what a loop must do to pass.
type Demands struct {
	// Rules are all of them if it is empty.
	Rules []RuleID
	// LongestFrame, unless it is 0, tightens the 1 s that [Overload] allows a frame.
	LongestFrame time.Duration
}

// Run tries the loop on the machines that the demands need.
func (d Demands) Run(ctx context.Context, code sim.OwnLoop) (Report, error) {
	if len(d.Rules) == 0 {
		d.Rules = RuleIDs()
	}
	if d.LongestFrame == 0 {
		d.LongestFrame = longestFrame
	}
	e, err := gather(ctx, code, d)
	if err != nil {
		return Report{}, err
	}
	report := Report{Printed: e.plain[at60].printed, PrintedLines: e.plain[at60].printedLines}
	for _, rule := range checkRules {
		if e.asks(rule.id) {
			result := rule.judge(e)
			result.ID, result.Title = rule.id, rule.title
			report.Results = append(report.Results, result)
		}
	}
	return report, nil
}

func pass(figure string) RuleResult { return RuleResult{Verdict: Pass, Figure: figure} }

func fail(on *trial, figure, seen string, cause Advice) RuleResult {
	cause.Text = "Usual cause: " + cause.Text
	return RuleResult{Verdict: Fail, Figure: figure, Seen: seen, Advice: cause, Machine: &on.machine}
}

// waitsFor is the result of a rule that cannot be judged while an earlier one is broken.
func waitsFor(earlier RuleID) RuleResult {
	return RuleResult{Verdict: Untried, Figure: "Not judged until " + string(earlier) + " holds."}
}

func advise(text string, code ...string) Advice { return Advice{text, code} }
