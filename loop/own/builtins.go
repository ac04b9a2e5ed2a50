package own

import (
	"errors"
	"fmt"
	"math"

	starlarkmath "go.starlark.net/lib/math"
	"go.starlark.net/starlark"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// value is short for what a script computes with.
type value = starlark.Value

// builtins are the names that a script is given.
func (s *interpreter) builtins() starlark.StringDict {
	given := starlark.StringDict{
		"math":      starlarkmath.Module,
		markName:    starlark.NewBuiltin(markName, s.mark),
		operandName: starlark.NewBuiltin(operandName, operand),
	}
	// define takes up to two parameters. One that ends in ? is None if it is left out.
	define := func(name string, do func(first, second value) (value, error), parameters ...string) {
		given[name] = starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (value, error) {
			values := [2]value{starlark.None, starlark.None}
			pairs := make([]any, 0, 4)
			for i, parameter := range parameters {
				pairs = append(pairs, parameter, &values[i])
			}
			if err := starlark.UnpackArgs(name, args, named, pairs...); err != nil {
				return nil, err
			}
			return do(values[0], values[1])
		})
	}
	define("wait_for_frame", s.waitForFrame)
	define("sleep", s.sleep, "seconds")
	define("clock", s.clock)
	define("pressed", s.pressed)
	define("update", s.update, "dt", "jump?")
	define("draw", s.draw, "position", "alpha?")
	define("round", round, "number", "ndigits?")
	return given
}

func (s *interpreter) waitForFrame(_, _ value) (value, error) {
	s.note(call{Name: callWait})
	s.ask()
	s.tracer.line.Role, s.synced = sim.CodeWait, true
	return starlark.Float(s.answer.Time), nil
}

func (s *interpreter) sleep(length, _ value) (value, error) {
	seconds, err := asNumber(length, "sleep was given a time")
	if err != nil {
		return nil, err
	}
	s.note(call{Name: callSleep, Value: seconds})
	s.ask()
	s.tracer.line.Role = sim.CodeWait
	return starlark.None, nil
}

func (s *interpreter) clock(_, _ value) (value, error) {
	s.note(call{Name: callClock})
	if len(s.readings) == 0 {
		s.ask()
		if s.answer.Polls != nil {
			s.readings, s.tracer.line.Role = append(s.readings, s.answer.Polls...), sim.CodeWait
		}
	}
	now := s.readings[0]
	s.readings = s.readings[1:]
	return starlark.Float(now), nil
}

func (s *interpreter) pressed(_, _ value) (value, error) {
	s.note(call{Name: callPressed})
	down := s.answer.Presses > 0
	if down && !s.synced {
		s.answer.Presses--
	}
	return starlark.Bool(down), nil
}

func (s *interpreter) update(length, jump value) (value, error) {
	dt, err := asNumber(length, "update was given a dt")
	if err != nil {
		return nil, err
	}
	if _, isFunction := jump.(starlark.Callable); isFunction {
		return nil, errors.New("update was given a function as its jump. To call it, write its brackets, as in pressed()")
	}
	s.note(call{Name: callUpdate, Value: dt, Jump: bool(jump.Truth())})
	s.tracer.line.Role, s.readings = sim.CodeStep, nil
	s.tracer.line.Steps++
	s.position += dt
	return starlark.Float(s.position), nil
}

func (s *interpreter) draw(position, alpha value) (_ value, err error) {
	c := call{Name: callDraw, Alpha: math.NaN()}
	c.Value, err = asNumber(position, "draw was given a position")
	if err == nil && alpha != starlark.None {
		c.Alpha, err = asNumber(alpha, "draw was given an alpha")
	}
	if err != nil {
		return nil, err
	}
	s.note(c)
	s.tracer.line.Role, s.readings = sim.CodeDraw, nil
	if !s.synced {
		s.reach(0) // this line is the last of its frame
		s.ask()
	}
	return starlark.None, nil
}

// round is Python's, which Starlark leaves out.
func round(number, ndigits value) (value, error) {
	v, err := asNumber(number, "round was given a value")
	if err != nil {
		return nil, err
	}
	if ndigits == starlark.None {
		return starlark.NumberToInt(starlark.Float(math.RoundToEven(v)))
	}
	digits, err := starlark.AsInt32(ndigits)
	return starlark.Float(math.RoundToEven(v*math.Pow10(digits)) / math.Pow10(digits)), err
}

// asNumber begins its error with the words given.
func asNumber(v value, given string) (float64, error) {
	f, ok := starlark.AsFloat(v)
	if !ok {
		return 0, fmt.Errorf("%s of %s, which is not a number", given, describe(v))
	}
	return f, nil
}
