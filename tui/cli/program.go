package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// takeProgram keeps the words after -- as the user's program, if a flag has
// asked for the own loop, and has the other arguments checked. Without such a
// flag they are names, as they are for any command.
func (f *scenarioFlags) takeProgram(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		dash := cmd.ArgsLenAtDash()
		asksForOwn := slices.ContainsFunc(slices.Concat(f.settings, f.versus), func(a sim.Action) bool { return a.String() == "loop=own" })
		if dash >= 0 && asksForOwn {
			f.program = args[dash:]
		}
		err := check(cmd, f.names(args))
		if err != nil && dash >= 0 && !asksForOwn {
			return wrong(fmt.Errorf("to run a program as the loop, add --loop own, as in --loop own -- %s", strings.Join(args[dash:], " ")))
		}
		return err
	}
}

// names returns the arguments that are not the user's program.
func (f *scenarioFlags) names(args []string) []string { return args[:len(args)-len(f.program)] }

// addOwnLoop gives the scenario the code of its own loop, if it has one.
func (f *scenarioFlags) addOwnLoop(s *presets.Scenario) error {
	if len(f.program) > 0 {
		s.Script, s.Own = "", own.Program(f.program)
	}
	own.Attach(s, f.traced)
	if s.Own == nil && slices.ContainsFunc(s.Runs(), func(run sim.Scenario) bool { return run.Settings.Loop == sim.Own }) {
		return errors.New("the own loop needs code: name a script such as loop.star, or end with -- and a program, as in --loop own -- node loop.js")
	}
	return nil
}
