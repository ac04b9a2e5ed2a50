package workbench

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
)

// checkedMsg is a check that has ended. It is stale once its context has.
type checkedMsg struct {
	ctx    context.Context
	report judge.Report
	err    error
}

// Checklist checks the user's loop away from the Update path, and knows which rules it holds.
type Checklist struct {
	// Run does the check. Tests replace it, to check each script only once.
	Run func(judge.Demands, context.Context, sim.OwnLoop) (judge.Report, error)

	runs    *playback.Session
	demands judge.Demands
	play    func(broken judge.RuleResult) error

	// version is the code that the answer, or the check under way, is about.
	version string
	cancel  context.CancelFunc // nil unless a check is under way
	answer  *checkedMsg

	// picked is the rule whose machine the runs took at their start number pickedAt.
	picked   judge.RuleID
	pickedAt int
}

// running tells one loop from the next. A program may have changed each time that it is loaded.
func (c *Checklist) running() string { return cmp.Or(c.runs.Script(), strconv.Itoa(c.runs.Loads())) }

// watch returns the command that checks the code, unless this version of it has been checked.
func (c *Checklist) watch(code sim.OwnLoop) tea.Cmd {
	if c.running() == c.version && (c.answer != nil || c.cancel != nil) {
		return nil
	}
	c.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	c.version, c.answer, c.cancel = c.running(), nil, cancel
	demands, run := c.demands, c.Run
	return func() tea.Msg {
		report, err := run(demands, ctx, code)
		return checkedMsg{ctx, report, err}
	}
}

// Stop ends the check under way, whose answer is then ignored.
func (c *Checklist) Stop() {
	if c.cancel != nil {
		c.cancel()
		c.cancel = nil
	}
}

func (c *Checklist) take(msg checkedMsg) {
	if msg.ctx.Err() == nil {
		c.Stop()
		c.answer = &msg
	}
}

// Done reports whether the code that runs has been checked.
func (c *Checklist) Done() bool {
	return c.answer != nil && c.runs.OwnLoop() != nil && c.version == c.running()
}

// Err returns the error that stopped the check, if one did.
func (c *Checklist) Err() error {
	if !c.Done() {
		return nil
	}
	return c.answer.err
}

// Holds reports whether the check has ended, and every rule passed.
func (c *Checklist) Holds() bool { return c.Done() && c.answer.report.Holds() }

// Broken returns the results of the rules that fail.
func (c *Checklist) Broken() []judge.RuleResult {
	if !c.Done() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.answer.report.Results), func(r judge.RuleResult) bool { return r.Verdict != judge.Fail })
}

// Picked returns the broken rule whose machine is playing, or nil.
func (c *Checklist) Picked() *judge.RuleResult {
	for _, r := range c.Broken() {
		if r.ID == c.picked && c.pickedAt == c.runs.Starts() {
			return &r
		}
	}
	return nil
}

// Unpick puts the explanation away. Its machine plays on.
func (c *Checklist) Unpick() { c.picked = "" }

// PickNext plays the machine of the next broken rule.
func (c *Checklist) PickNext() error {
	broken := c.Broken()
	switch {
	case !c.Done():
		return errors.New("the check is not done yet")
	case c.answer.err != nil:
		return c.answer.err
	case len(broken) == 0:
		return errors.New("no rule is broken")
	}
	at := -1
	if picked := c.Picked(); picked != nil {
		at = slices.IndexFunc(broken, func(r judge.RuleResult) bool { return r.ID == picked.ID })
	}
	return c.pick(broken[(at+1)%len(broken)])
}

func (c *Checklist) pick(r judge.RuleResult) error {
	if err := c.play(r); err != nil {
		return err
	}
	c.picked, c.pickedAt = r.ID, c.runs.Starts()
	return nil
}
