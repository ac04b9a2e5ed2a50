package own

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"os/exec"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Program is a loop in any language: a command, which writes its calls as lines
// on its stdout and reads the answers from its stdin.
type Program []string

// Start implements sim.OwnLoop.
func (p Program) Start() (sim.OwnRun, error) {
	child, err := start(exec.Command(p[0], p[1:]...))
	if err != nil {
		return nil, fmt.Errorf("your program cannot be started: %w", err)
	}
	child.limit = startLimit // it may have to be compiled first
	return &programRun{process: child, lines: bufio.NewScanner(child.stdout)}, nil
}

type programRun struct {
	*process
	lines *bufio.Scanner
	// waiting says that it is in wait_for_frame.
	waiting bool
}

// Resume implements sim.OwnRun.
func (r *programRun) Resume(calls *sim.Calls) error {
	defer r.limitTime().Stop()
	defer r.output.moveTo(calls.Frame())
	if r.waiting {
		r.answer(calls.Timestamp())
	}
	for r.lines.Scan() {
		line := r.lines.Text()
		if strings.TrimSpace(line) == "wait_for_frame" {
			r.waiting, r.limit = true, frameLimit
			return nil
		}
		if err := r.take(line, calls); err != nil {
			return &Error{Cause: err, LastLines: r.output.last()}
		}
	}
	cause := r.whyGone()
	return &Error{Cause: cause, LastLines: r.output.last()}
}

// answer takes no notice of a program that has ended, since the next read will.
func (r *programRun) answer(value float64) {
	_, _ = r.stdin.Write(append(strconv.AppendFloat(nil, value, 'f', -1, 64), '\n'))
}

// take makes the call that the line is, or else keeps it as output.
func (r *programRun) take(line string, calls *sim.Calls) error {
	words := strings.Fields(line)
	is := func(name string, least, most int) bool {
		return len(words) > least && len(words) <= most+1 && words[0] == name
	}
	switch {
	case is("clock", 0, 0):
		now, err := calls.Clock()
		r.answer(now)
		return err
	case is("pressed", 0, 0):
		down, err := calls.Pressed()
		r.answer(map[bool]float64{true: 1}[down])
		return err
	case is("update", 1, 2):
		return update(words[1:], calls)
	case is("draw", 1, 2):
		return draw(words[1:], calls)
	}
	r.output.add(line)
	if r.output.flooded() {
		return errFlood
	}
	return nil
}

func update(args []string, calls *sim.Calls) error {
	dt, err := number(args[0], "update", "a dt")
	if err != nil {
		return err
	}
	jump, err := strconv.ParseBool(append(args, "0")[1])
	if err != nil {
		return fmt.Errorf("update was given a jump of %.40q: it takes 1 or 0", args[1])
	}
	return calls.Update(dt, jump)
}

func draw(args []string, calls *sim.Calls) error {
	position, err := number(args[0], "draw", "a position")
	if err != nil {
		return err
	}
	// Languages have many words for a value that is missing, and alpha may be.
	alpha, err := strconv.ParseFloat(append(args, "NaN")[1], 64)
	if err != nil {
		alpha = math.NaN()
	}
	return calls.Draw(position, alpha)
}

func number(word, call, what string) (float64, error) {
	v, err := strconv.ParseFloat(word, 64)
	if err == nil {
		return v, nil
	}
	hint := ""
	if strings.Contains(word, ",") {
		hint = ". Write it with a point, not a comma"
	}
	return 0, fmt.Errorf("%s was given %s of %.40q, which is not a number%s", call, what, word, hint)
}

const flushHint = "Each call is a line of its own on stdout, and stdout must be flushed before an answer is read"

var errFlood = errors.New("your program floods its output, and never reaches wait_for_frame. " + flushHint)

func (r *programRun) whyGone() error {
	if errors.Is(r.lines.Err(), bufio.ErrTooLong) {
		r.Close()
		return errFlood
	}
	ended := r.end()
	switch {
	case r.tooSlow.Load():
		return fmt.Errorf("your program was silent for %s, or did not reach wait_for_frame in that time. %s", sim.FormatDuration(r.limit), flushHint)
	case r.output.flooded():
		return errFlood
	case !r.waiting:
		return fmt.Errorf("your program %s before its first wait_for_frame. %s", ended, flushHint)
	}
	return fmt.Errorf("your program %s, but a game's loop goes on until it is closed. %s", ended, flushHint)
}
