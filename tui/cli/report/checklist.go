package report

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// CheckSubject is a loop to check.
type CheckSubject struct {
	Name string
	Code sim.OwnLoop
	// Before and After stand round a machine's flags in the command that shows the loop.
	Before, After []string
	// Settings are those of the loop's file, or nil. They play no part in the check.
	Settings *sim.Settings
	// Err says why there is no code.
	Err error
}

// CheckOutcome is a subject that has been checked. Its Err says why it could not run.
type CheckOutcome struct {
	CheckSubject
	judge.Report
}

// Passed reports that the loop ran, and broke no rule.
func (o *CheckOutcome) Passed() bool { return o.Err == nil && o.FirstBroken() == nil }

// watch returns the command that shows the loop on that machine, if there is one.
func (o *CheckOutcome) watch(on *judge.Machine) string {
	if on == nil {
		return ""
	}
	shown := *on
	if o.Settings != nil {
		// The flags must also undo what the file says of the machine.
		wanted := on.Scenario(nil).Settings
		shown.Changes = slices.DeleteFunc(wanted.Changes(*o.Settings), func(a sim.Action) bool { return !a.Setting().AppliesTo(sim.Own) })
	}
	return own.SelfCommand() + " " + own.ShellJoin(slices.Concat(o.Before, shown.Flags(), o.After)...)
}

// Problem says why the loop could not run, and how to see that if it takes a special machine.
func (o *CheckOutcome) Problem() string {
	var failed *judge.RunError
	switch {
	case o.Err == nil:
		return ""
	case errors.As(o.Err, &failed):
		return o.Err.Error() + "\nSee it: " + o.watch(failed.Machine)
	}
	return o.Err.Error()
}

// RunCheck checks the subjects, a few at a time, and passes on each outcome in order.
func RunCheck(ctx context.Context, subjects []CheckSubject, rules []judge.RuleID, each func(*CheckOutcome)) {
	var running sync.WaitGroup
	defer running.Wait()
	queue, outcomes := make(chan int, len(subjects)), make([]chan *CheckOutcome, len(subjects))
	for i := range subjects {
		queue <- i
		outcomes[i] = make(chan *CheckOutcome, 1)
	}
	close(queue)
	// One check keeps a few cores busy. With two, a slow loop does not hold up the rest.
	for range max(2, runtime.NumCPU()/2) {
		running.Add(1)
		go func() {
			defer running.Done()
			for i := range queue {
				o := &CheckOutcome{CheckSubject: subjects[i]}
				if o.Err == nil {
					o.Report, o.Err = judge.Check(ctx, o.Code, rules...)
				}
				outcomes[i] <- o
			}
		}()
	}
	for _, outcome := range outcomes {
		each(<-outcome)
	}
}
