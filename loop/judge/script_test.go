package judge

import (
	"errors"
	"iter"
	"math"
	"strings"
	"sync"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// calls is what a script can do, besides waiting for a frame.
type calls interface {
	Clock() (float64, error)
	Pressed() (bool, error)
	Update(dt float64, jump bool) error
	Draw(position, alpha float64) error
}

// runScript runs it in this process, which is many times quicker than a child of its own.
func runScript(source string, machine func() calls, wait func() (float64, error)) error {
	const mostInstructions = 5e6
	thread, position := &starlark.Thread{Print: func(*starlark.Thread, string) {}}, 0.0
	thread.SetMaxExecutionSteps(mostInstructions)
	names := starlark.StringDict{}
	for name, do := range map[string]func(number float64, flag bool) (starlark.Value, error){
		"wait_for_frame": func(float64, bool) (starlark.Value, error) {
			thread.SetMaxExecutionSteps(thread.ExecutionSteps() + mostInstructions)
			now, err := wait()
			return starlark.Float(now), err
		},
		"clock": func(float64, bool) (starlark.Value, error) {
			now, err := machine().Clock()
			return starlark.Float(now), err
		},
		"pressed": func(float64, bool) (starlark.Value, error) {
			down, err := machine().Pressed()
			return starlark.Bool(down), err
		},
		"update": func(dt float64, jump bool) (starlark.Value, error) {
			position += dt
			return starlark.Float(position), machine().Update(dt, jump)
		},
		"draw": func(at float64, _ bool) (starlark.Value, error) { return starlark.None, machine().Draw(at, math.NaN()) },
	} {
		names[name] = starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			args = append(args[:len(args):len(args)], starlark.None, starlark.None)
			number, _ := starlark.AsFloat(args[0])
			return do(number, bool(args[1].Truth()))
		})
	}
	_, err := starlark.ExecFileOptions(&syntax.FileOptions{While: true, TopLevelControl: true, GlobalReassign: true}, thread, "loop.star", source, names)
	return errors.Join(err, errors.New("the script has ended"))
}

// inProcess is a script as a [sim.OwnLoop].
type inProcess string

type inProcessRun struct {
	sync.Mutex
	source []string
	calls  *sim.Calls
	next   func() (error, bool) //nolint:revive // the shape that iter.Pull gives
	stop   func()
}

func (s inProcess) Start() (sim.OwnRun, error) {
	r := &inProcessRun{source: strings.Split(string(s), "\n")}
	r.next, r.stop = iter.Pull(func(yield func(error) bool) {
		closed := false
		err := runScript(string(s), func() calls { return r.calls }, func() (float64, error) {
			if closed = !yield(nil); closed {
				return 0, errors.New("closed")
			}
			return r.calls.Timestamp(), nil
		})
		if !closed {
			yield(err)
		}
	})
	return r, nil
}

func (r *inProcessRun) Resume(c *sim.Calls) error {
	r.Lock()
	defer r.Unlock()
	r.calls, c.Observed().Source = c, r.source
	err, _ := r.next()
	return err
}

func (r *inProcessRun) Close() {
	r.Lock()
	defer r.Unlock()
	r.stop()
}
