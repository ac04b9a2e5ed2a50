package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// addFlag adds a flag whose value is checked as it is given. --help shows shape for that value.
func addFlag[T any](cmd *cobra.Command, to *T, name, shape, usage string, parse func(string) (T, error)) {
	cmd.Flags().Var(parsed{shape, func(text string) (err error) {
		*to, err = parse(text)
		return err
	}}, name, usage)
}

type parsed struct {
	shape string
	set   func(string) error
}

func (p parsed) Set(text string) error { return p.set(text) }
func (p parsed) Type() string          { return p.shape }
func (parsed) String() string          { return "" }

// addListFlag adds a flag that may be repeated.
func addListFlag[T any](cmd *cobra.Command, to *[]T, name, shape, usage string, parse func(string) (T, error)) {
	addFlag(cmd, to, name, shape, usage, func(text string) ([]T, error) {
		item, err := parse(text)
		return append(*to, item), err
	})
}

// addChoiceFlag adds a flag whose default is its first choice.
func addChoiceFlag(cmd *cobra.Command, to *string, name, usage string, choices ...string) {
	*to = choices[0]
	addFlag(cmd, to, name, "NAME", usage+" Takes "+strings.Join(choices, ", ")+".", func(text string) (string, error) { return choose(name, text, choices) })
	complete(cmd, name, choices...)
}

// addChoicesFlag adds a flag that takes any number of choices, with commas or by being repeated.
func addChoicesFlag(cmd *cobra.Command, to *[]string, name, what, usage string, choices []string) {
	addFlag(cmd, to, name, "ID,...", usage, func(text string) ([]string, error) {
		for item := range strings.SplitSeq(text, ",") {
			choice, err := choose(what, item, choices)
			if err != nil {
				return nil, err
			}
			*to = append(*to, choice)
		}
		return *to, nil
	})
	complete(cmd, name, choices...)
}

func choose(what, text string, choices []string) (string, error) {
	text = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "_", "-")
	if slices.Contains(choices, text) {
		return text, nil
	}
	return "", sim.Unknown(what, text, choices)
}

func countUpTo(most int) func(string) (int, error) {
	return func(text string) (int, error) {
		if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= most {
			return n, nil
		}
		return 0, fmt.Errorf("it cannot be %.40q: it takes a whole number from 1 to %d", text, most)
	}
}

func complete(cmd *cobra.Command, flag string, choices ...string) {
	// It fails only for a flag that does not exist.
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}

// completeNames offers names for an argument, and files if none fits.
func completeNames(names func() []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return slices.DeleteFunc(names(), func(name string) bool { return !strings.HasPrefix(name, typed) }), cobra.ShellCompDirectiveDefault
	}
}

func explainFlagError(cmd *cobra.Command, err error) error {
	var invalid *pflag.InvalidValueError
	var unknown *pflag.NotExistError
	switch {
	case errors.As(err, &invalid):
		name := invalid.GetFlag().Name
		if setting, _ := sim.Lookup(name); setting != nil {
			return invalid.Unwrap() // it names the setting itself
		}
		return fmt.Errorf("--%s: %w", name, invalid.Unwrap())
	case errors.As(err, &unknown) && unknown.GetSpecifiedShortnames() == "":
		name := unknown.GetSpecifiedName()
		if action, _ := sim.Lookup(name); slices.Contains(sim.Actions, action) {
			return fmt.Errorf("%s is an action, which needs a time, as in hitchlab run --at 1s:hitch=120ms", name)
		}
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		return sim.Unknown("flag", "--"+name, names)
	}
	return err
}
