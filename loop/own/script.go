package own

import (
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Script is a loop in Starlark.
type Script struct {
	Source string
	// Traced asks for each frame's lines and variables.
	Traced bool
}

// Start implements sim.OwnLoop.
func (s Script) Start() (sim.OwnRun, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(self)
	// One thread is enough for the script, and one for the watch on its memory.
	cmd.Env = append(os.Environ(), childVariable+"=1", "GOMAXPROCS=2")
	p, err := start(cmd)
	if err != nil {
		return nil, err
	}
	lines := strings.Split(strings.TrimRight(s.Source, "\n"), "\n")
	for i, line := range lines {
		lines[i] = plain(line)
	}
	return &scriptRun{process: p, script: s, lines: lines, to: gob.NewEncoder(p.stdin), from: gob.NewDecoder(p.stdout)}, nil
}

type scriptRun struct {
	*process
	script Script
	lines  []string
	to     *gob.Encoder
	from   *gob.Decoder
	// line is that of the latest call.
	line int
}

// Resume implements sim.OwnRun.
func (r *scriptRun) Resume(calls *sim.Calls) error {
	seen := calls.Observed()
	seen.Source = r.lines
	timer := r.limitTime()
	defer timer.Stop()
	defer r.output.moveTo(seen)

	if r.started {
		r.answer(calls.Timestamp(), calls)
	} else {
		_ = r.to.Encode(r.script) // if the child has ended, the next read finds that
	}
	for {
		var report report
		if r.from.Decode(&report) != nil {
			return &Error{Cause: r.whyGone()}
		}
		// On a busy machine, endless updates must still end as a freeze.
		if len(report.Calls) > 0 && !report.Waiting {
			timer.Reset(r.limit)
		}
		seen.Trace = append(seen.Trace, report.Trace...)
		clock, err := r.take(&report, calls)
		switch {
		case err != nil:
			return r.blame(err)
		case !report.Waiting:
		case report.Calls[len(report.Calls)-1].Name == callWait:
			r.started = true
			return nil
		default:
			r.answer(clock, calls)
		}
	}
}

// answer takes no notice of a child that has ended, since the next read will.
func (r *scriptRun) answer(now float64, calls *sim.Calls) {
	_ = r.to.Encode(answer{now, calls.ButtonDown()})
}

// take makes the calls of a report, and returns the last reading of the clock among them.
func (r *scriptRun) take(report *report, calls *sim.Calls) (clock float64, err error) {
	for _, text := range report.Printed {
		r.output.add(text)
	}
	for _, call := range report.Calls {
		r.line = call.Line
		switch call.Name {
		case callClock:
			clock, err = calls.Clock()
		case callPressed:
			_, err = calls.Pressed()
		case callUpdate:
			err = calls.Update(call.Value, call.Jump)
		case callDraw:
			err = calls.Draw(call.Value, call.Alpha)
		}
		if err != nil {
			return 0, err
		}
	}
	if r.output.flooded() {
		return 0, errors.New("your loop prints without end, and never reaches wait_for_frame()")
	}
	if report.Failure != "" {
		r.line = report.Line
		return 0, errors.New(plain(report.Failure))
	}
	return clock, nil
}

// whyGone explains a child that ended with no report.
func (r *scriptRun) whyGone() error {
	ended := r.end()
	switch {
	case r.tooSlow.Load():
		return fmt.Errorf("your loop worked for %s without reaching wait_for_frame(). Look for a huge range or number", sim.FormatDuration(r.limit))
	case r.output.mentions(outOfMemory):
		return errors.New(tooMuchMemory)
	}
	return fmt.Errorf("the script's process %s", ended)
}

// blame puts the cause down to the latest line.
func (r *scriptRun) blame(cause error) *Error {
	e := r.fail(cause)
	if r.line > 0 {
		e.Line = min(r.line, len(r.lines))
		e.Text = strings.TrimSpace(r.lines[e.Line-1])
	}
	return e
}
