package report

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// ErrBrokenRule says that every loop ran, and one broke a rule. The output has said which.
var ErrBrokenRule = errors.New("a rule is broken")

// Loop is a user's loop to check.
type Loop struct {
	Name string
	Code sim.OwnLoop
	// Before and After stand round a machine's flags in the command that shows the loop.
	Before, After []string
	// Settings are those of the loop's file, or nil. They play no part in the check.
	Settings *sim.Settings
	// Err says why the loop cannot run.
	Err error

	judge.Report
}

// Checklist tests loops against rules.
type Checklist struct {
	Loops []Loop
	Rules []judge.RuleID
	// ASCII is for a terminal that has no ticks and crosses.
	ASCII bool
}

// Run checks and writes every loop. It returns nil if they all pass.
func (c *Checklist) Run(ctx context.Context, o *Output) error {
	check := func(ctx context.Context, l *Loop) error {
		if l.Err == nil {
			l.Report, l.Err = judge.Demands{Rules: c.Rules}.Run(ctx, l.Code)
		}
		if failed := new(judge.RunError); errors.As(l.Err, &failed) {
			l.Err = fmt.Errorf("%w\nSee it: %s", l.Err, l.watch(failed.Machine))
		}
		return l.Err
	}
	var unrun []*Loop
	broken := 0
	// One check keeps a few cores busy. With two, a slow loop does not hold up the rest.
	err := inOrder(ctx, max(2, runtime.NumCPU()/2), c.Loops, check, func(l *Loop, err error) error {
		if err != nil {
			unrun = append(unrun, l)
		} else if !l.passed() {
			broken++
		}
		c.write(o, l)
		return o.flush()
	})
	count := len(c.Loops)
	if count > 1 && o.Format == "text" {
		o.Line("%s: %d passed, %d broke a rule, %d could not run.", words.Count(count, "loop"), count-broken-len(unrun), broken, len(unrun))
	}
	switch {
	case unrun != nil && count == 1:
		failure := &own.Error{Cause: unrun[0].Err} // as that type, it keeps its lines
		if script, isScript := unrun[0].Code.(own.Script); isScript {
			failure.File = script.File
		}
		return failure
	case unrun != nil:
		return fmt.Errorf("%d of %d loops could not run, the first being %s", len(unrun), count, unrun[0].Name)
	case broken > 0:
		return ErrBrokenRule
	}
	return err
}

func (l *Loop) passed() bool { return l.Err == nil && l.FirstBroken() == nil }

func (l *Loop) problem() string {
	if l.Err == nil {
		return ""
	}
	return l.Err.Error()
}

// watch returns the command that shows the loop on that machine, if there is one.
func (l *Loop) watch(on *judge.Machine) string {
	if on == nil {
		return ""
	}
	shown := *on
	if l.Settings != nil {
		// The flags must also undo what the file says of the machine.
		wanted := on.Scenario(nil).Settings
		shown.Changes = slices.DeleteFunc(wanted.Changes(*l.Settings), func(a sim.Action) bool { return !a.Setting().AppliesTo(wanted.Loop) })
	}
	return own.SelfCommand(slices.Concat(l.Before, flagsOf(shown), l.After)...)
}

// flagsOf returns the arguments that ask for a machine on a command line.
func flagsOf(m judge.Machine) (flags []string) {
	for _, change := range m.Changes {
		if setting := change.Setting(); setting.IsSwitch() {
			flags = append(flags, "--"+change.String())
		} else {
			flags = append(flags, "--"+setting.Name, setting.Format(change.Value()))
		}
	}
	for _, e := range m.Entries {
		flags = append(flags, "--at", sim.FormatDuration(e.Time)+":"+e.Action.String())
	}
	return flags
}
