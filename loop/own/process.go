package own

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"time"
)

// How long a loop may take over a frame, and a program over its first.
var frameLimit, startLimit = 5 * time.Second, 30 * time.Second

// lastWords is how long the output of a process that has ended may take to come.
const lastWords = 500 * time.Millisecond

// process is a child, with everything that it starts in its turn.
type process struct {
	stdin  io.Writer
	stdout io.Reader
	output output
	// limit is the time that the next Resume may take.
	limit time.Duration
	// started says that the loop has stopped for the first time.
	started bool
	tooSlow atomic.Bool
	// stderrEnded is closed once the child, and all that share its stderr, have ended.
	stderrEnded chan struct{}
	// state is how the child ended. It is set by the time that kill returns.
	state *os.ProcessState
	// kill ends them all, and waits for the child.
	kill func()
}

func start(cmd *exec.Cmd) (*process, error) {
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	stderr, errErr := cmd.StderrPipe()
	if err := errors.Join(inErr, outErr, errErr); err != nil {
		return nil, err
	}
	killGroup, err := startInGroup(cmd)
	if err != nil {
		return nil, err
	}
	p := &process{stdin: stdin, stdout: stdout, limit: frameLimit, stderrEnded: make(chan struct{})}
	exited := make(chan struct{})
	p.kill = sync.OnceFunc(func() {
		killGroup()
		<-exited
		_ = cmd.Wait() // only to close its pipes, which ends any read of them
	})
	go func() {
		p.state, _ = cmd.Process.Wait()
		close(exited)
		// Its stdout has no end while a child of its own holds that open.
		time.AfterFunc(2*lastWords, p.kill)
	}()
	go p.readStderr(stderr)
	return p, nil
}

// Close implements sim.OwnRun.
func (p *process) Close() { p.kill() }

func (p *process) readStderr(stderr io.Reader) {
	defer close(p.stderrEnded)
	lines := bufio.NewReader(stderr)
	for !p.output.flooded() {
		line, _, err := lines.ReadLine() // a long line comes in parts
		if err != nil {
			return
		}
		p.output.add(string(line))
	}
	p.Close()
}

// limitTime ends the process unless the timer is stopped in time.
func (p *process) limitTime() *time.Timer {
	return time.AfterFunc(p.limit, func() {
		p.tooSlow.Store(true)
		p.Close()
	})
}

// fail adds the last lines printed to the cause.
func (p *process) fail(cause error) *Error { return &Error{Cause: cause, LastLines: p.output.last()} }

// end is for a process whose stdout has ended. It says how the process did.
func (p *process) end() string {
	select {
	case <-p.stderrEnded:
	case <-time.After(lastWords):
	}
	p.Close()
	if p.state.ExitCode() != 0 {
		return "exited (" + p.state.String() + ")"
	}
	return "exited"
}
