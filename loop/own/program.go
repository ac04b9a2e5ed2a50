package own

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Program is a loop in any language: a command, which writes its calls as lines
// on its stdout and reads the answers from its stdin.
type Program []string

// loopVariable is set in a program's environment, so that an adapter knows who runs it.
const loopVariable = "HITCHLAB_LOOP"

// Start implements sim.OwnLoop.
func (p Program) Start() (sim.OwnRun, error) {
	cmd := exec.Command(p[0], p[1:]...)
	cmd.Env = append(os.Environ(), loopVariable+"=1")
	child, err := start(cmd)
	if err != nil {
		return nil, fmt.Errorf("your program cannot be started: %w", err)
	}
	child.limit = startLimit // it may have to be compiled first
	return &programRun{process: child, lines: bufio.NewScanner(child.stdout)}, nil
}

// Python returns the lines of a Python program that has the starter's calls, or nil.
func (p Program) Python() []string {
	if file := p[len(p)-1]; strings.HasSuffix(file, ".py") {
		if source, _ := os.ReadFile(file); strings.Contains(string(source), "def wait_for_frame(") {
			return strings.Split(string(source), "\n")
		}
	}
	return nil
}

type programRun struct {
	*process
	lines *bufio.Scanner
	// waiting says that it has stopped at wait_for_frame.
	waiting bool
}

// Resume implements sim.OwnRun.
func (r *programRun) Resume(calls *sim.Calls) error {
	defer r.limitTime().Stop()
	defer r.output.moveTo(calls.Observed())
	if r.waiting {
		r.waiting = false
		r.answer(calls.Timestamp())
	}
	for r.lines.Scan() {
		line := r.lines.Text()
		if err := r.take(line, calls); err != nil {
			return r.fail(err)
		}
		if r.waiting || calls.MustStop() {
			r.started, r.limit = true, frameLimit
			return nil
		}
	}
	return r.fail(r.whyGone())
}

// answer takes no notice of a program that has ended, since the next read will.
func (r *programRun) answer(number float64) {
	_, _ = io.WriteString(r.stdin, words.Exact(number)+"\n")
}

// take makes the call that the line is, or else keeps it as output.
func (r *programRun) take(line string, calls *sim.Calls) error {
	fields := append(strings.Fields(line), "", "", "", "")
	switch name, first, second := fields[0], fields[1], fields[2]; {
	case fields[3] != "": // too long for a call
	case name == "wait_for_frame" && first == "":
		r.waiting = true
		return nil
	case name == "sleep" && second == "" && strings.ContainsAny(first, "0123456789"):
		seconds, err := parseNumber(first, "sleep was given a time")
		if err != nil {
			return err
		}
		return calls.Sleep(seconds)
	case name == "clock" && first == "":
		now, err := calls.Clock()
		r.answer(now)
		return err
	case name == "pressed" && first == "":
		down, err := calls.Pressed()
		r.answer(map[bool]float64{true: 1}[down])
		return err
	case name == "update" && first != "":
		return update(first, second, calls)
	case name == "draw" && first != "":
		return draw(first, second, calls)
	}
	r.output.add(line)
	if r.output.flooded() {
		return errFlood
	}
	return nil
}

func update(length, jumps string, calls *sim.Calls) error {
	dt, err := parseNumber(length, "update was given a dt")
	if err != nil {
		return err
	}
	jump, err := strconv.ParseBool(cmp.Or(jumps, "0"))
	if err != nil {
		return fmt.Errorf("update was given a jump of %.40q: it takes 1 or 0", jumps)
	}
	return calls.Update(dt, jump)
}

func draw(place, share string, calls *sim.Calls) error {
	position, err := parseNumber(place, "draw was given a position")
	if err != nil {
		return err
	}
	// Languages have many words for a value that is missing, and alpha may be.
	alpha, err := strconv.ParseFloat(share, 64)
	if err != nil {
		alpha = math.NaN()
	}
	return calls.Draw(position, alpha)
}

// parseNumber begins its error with the words given.
func parseNumber(word, given string) (float64, error) {
	v, err := strconv.ParseFloat(word, 64)
	if err != nil {
		err = fmt.Errorf("%s of %.40q, which is not a number", given, word)
		if strings.Contains(word, ",") {
			err = fmt.Errorf("%w. Write it with a point, not a comma", err)
		}
	}
	return v, err
}

const flushHint = "Each call is a line of its own on stdout, and stdout must be flushed before an answer is read"

var errFlood = errors.New("your program floods its output, and never ends its frame. " + flushHint)

func (r *programRun) whyGone() error {
	if errors.Is(r.lines.Err(), bufio.ErrTooLong) {
		r.Close()
		return errFlood
	}
	ended := r.end()
	switch {
	case r.tooSlow.Load():
		return fmt.Errorf("your program was silent for %s, or did not end a frame in that time. %s", sim.FormatDuration(r.limit), flushHint)
	case r.output.flooded():
		return errFlood
	case r.state.ExitCode() != 0: // its last lines say why
		return errors.New("your program " + ended)
	case !r.started:
		return fmt.Errorf("your program %s before its first frame. %s", ended, flushHint)
	}
	return fmt.Errorf("your program %s, but its loop must go on until it is closed, even with no player", ended)
}
