package judge

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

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

// Report is what a check found.
type Report struct {
	Results []RuleResult
	// Printed is the loop's own output on 60 Hz.
	Printed []string
}

// Holds reports whether every rule passed. One that is untried does not hold.
func (r *Report) Holds() bool {
	return r.Results != nil && !slices.ContainsFunc(r.Results, func(r RuleResult) bool { return r.Verdict != Pass })
}

// FirstBroken returns the first rule that fails, or nil if none does.
func (r *Report) FirstBroken() *RuleResult {
	for i, result := range r.Results {
		if result.Verdict == Fail {
			return &r.Results[i]
		}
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

// Run checks a user's loop. An error means that it could not run.
func (d Demands) Run(ctx context.Context, code sim.OwnLoop) (report Report, err error) {
	e := exam{Demands: d}
	if err := e.sit(ctx, code); err != nil {
		return report, err
	}
	source := e.on60.source
	if program, ok := code.(interface{ Python() []string }); ok {
		source = program.Python()
	}
	for i, test := range []func() RuleResult{e.speed, e.fixed, e.smooth, e.gap, e.overload, e.input, e.uptime} {
		if id := RuleIDs()[i]; e.asks(id) {
			result := test()
			result.ID, result.Advice = id, result.Advice.fittedTo(source)
			report.Results = append(report.Results, result)
		}
	}
	report.Printed = e.on60.printed
	return report, nil
}

// exam is the trials that the rules are judged on.
type exam struct {
	Demands
	// six are those of the displays, and even are all of them but the uneven one.
	six, even                              []*trial
	on60, on144, on30, on240, uneven       *trial
	afterGap, leftOn, slowSteps, slowDraws *trial
	// 60 Hz gives the length of a step, and the unit of the drawn position.
	step time.Duration
	unit float64
}

func (e *exam) asks(id RuleID) bool { return len(e.Rules) == 0 || slices.Contains(e.Rules, id) }

// sit runs the trials that the rules need.
func (e *exam) sit(ctx context.Context, code sim.OwnLoop) error {
	// 60 Hz comes first, so that an error on every machine is told as one on the default.
	first := &trial{machine: displays[0], length: runLength, pressed: e.asks(Input)}
	if err, failed := first.run(ctx, code), new(RunError); errors.As(err, &failed) {
		return failed.Err
	} else if err != nil {
		return err
	}
	e.unit = first.settled.Unit()
	for _, f := range first.settledFrames() {
		e.step = max(e.step, f.longestStep)
	}
	machines := displays
	if first.noVSync {
		machines = withoutVSync(e.step)
	}
	first.machine = machines[0]
	trials := []*trial{first}
	trialOn := func(m Machine, length time.Duration, needed bool) *trial {
		t := find(trials, func(t *trial) bool { return t.machine.Name == m.Name })
		if t == nil && needed {
			t = &trial{machine: m, length: length, pressed: first.pressed}
			trials = append(trials, t)
		}
		return t
	}
	for _, m := range machines {
		e.six = append(e.six, trialOn(m, runLength, true))
	}
	e.on60, e.on144, e.on30, e.on240, e.uneven, e.even = first, e.six[1], e.six[2], e.six[3], e.six[5], e.six[:5]
	e.leftOn = trialOn(LeftOn, runLength, e.asks(Uptime))
	e.afterGap = trialOn(LongGap, settling+gapLength+2*recoveryTime, e.asks(Gap))
	e.slowSteps = trialOn(SlowSteps(e.step), loadLength+2*recoveryTime, e.asks(Overload))
	e.slowDraws = trialOn(slowDraws, loadLength+2*recoveryTime, e.asks(Overload))
	group, ctx := errgroup.WithContext(ctx)
	// Each mostly waits for an answer, so more than there are cores is faster, but each may take much memory.
	group.SetLimit(4)
	for _, t := range trials[1:] {
		group.Go(func() error { return t.run(ctx, code) })
	}
	err := group.Wait()
	for _, t := range trials {
		t.grade(e.step, e.unit)
		// Speed has then been blamed for the trial, whose other measures would only show that again.
		t.excused = e.asks(Speed) && (t.offTime || t.drawnOffTime)
	}
	return err
}

func find(trials []*trial, is func(*trial) bool) *trial {
	return worst(trials, func(t *trial) float64 { return onlyIf(is(t), 1.0) })
}

// worst returns the first trial with the most harm, or nil if none has any.
func worst(trials []*trial, harm func(*trial) float64) (found *trial) {
	most := 0.0
	for _, t := range trials {
		// A little more, so that rounding does not pick among equals.
		if harm(t) > 1.02*most {
			found, most = t, harm(t)
		}
	}
	return found
}
