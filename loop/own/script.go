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
	// File is the name that its errors give, if it has one.
	File string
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
	// seen is what there is of the latest frame, and frames counts them.
	seen   *sim.Observation
	frames int
}

// Resume implements sim.OwnRun.
func (r *scriptRun) Resume(calls *sim.Calls) error {
	seen := calls.Observed()
	if seen != r.seen {
		r.seen, r.frames, seen.Source = seen, r.frames+1, r.lines
	}
	timer := r.limitTime()
	defer timer.Stop()
	defer r.output.moveTo(seen)

	if r.started {
		r.answer(calls)
	} else {
		_ = r.to.Encode(r.script) // if the child has ended, the next read finds that
	}
	for {
		var report report
		if r.from.Decode(&report) != nil {
			return &Error{File: r.script.File, Cause: r.whyGone()}
		}
		// On a busy machine, endless updates must still end as a freeze.
		if len(report.Calls) > 0 && !report.Waiting {
			timer.Reset(r.limit)
		}
		seen.Trace = append(seen.Trace, report.Trace...)
		switch err := r.take(&report, calls); {
		case err != nil:
			return r.blame(err)
		case !report.Waiting:
		case calls.MustStop(), report.Calls[len(report.Calls)-1].Name == callWait:
			r.started = true
			return nil
		default:
			r.answer(calls)
		}
	}
}

// answer takes no notice of a child that has ended, since the next read will.
func (r *scriptRun) answer(calls *sim.Calls) {
	_ = r.to.Encode(answer{calls.Now(), calls.Polls(), calls.Presses(), r.frames})
}

// take makes the calls of a report.
func (r *scriptRun) take(report *report, calls *sim.Calls) (err error) {
	for _, text := range report.Printed {
		r.output.add(text)
	}
	for _, call := range report.Calls {
		r.line = call.Line
		switch call.Name {
		case callClock:
			_, err = calls.Clock()
		case callWait:
			calls.WaitForFrame()
		case callSleep:
			err = calls.Sleep(call.Value)
		case callPressed:
			_, err = calls.Pressed()
		case callUpdate:
			err = calls.Update(call.Value, call.Jump)
		case callDraw:
			err = calls.Draw(call.Value, call.Alpha)
		}
		if err != nil {
			return err
		}
	}
	if r.output.flooded() {
		return errors.New("your loop prints without end, and never reaches wait_for_frame()")
	}
	if report.Failure != "" {
		r.line = report.Line
		return errors.New(plain(report.Failure))
	}
	return nil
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
	e.File = r.script.File
	if r.line > 0 {
		e.Line = min(r.line, len(r.lines))
		e.Text = strings.TrimSpace(r.lines[e.Line-1])
	}
	return e
}
