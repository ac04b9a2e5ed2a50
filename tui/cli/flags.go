package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// parsed is a flag whose value is checked as it is given.
type parsed struct {
	kind, initial string
	take          func(string) error
}

func (p parsed) Set(text string) error { return p.take(text) }
func (p parsed) String() string        { return p.initial }
func (p parsed) Type() string          { return p.kind }

func addFlag[T any](cmd *cobra.Command, to *T, name, kind, usage string, parse func(string) (T, error)) {
	cmd.Flags().Var(parsed{kind: kind, take: func(text string) (err error) {
		*to, err = parse(text)
		return err
	}}, name, usage)
}

// addListFlag adds a flag that may be repeated.
func addListFlag[T any](cmd *cobra.Command, to *[]T, name, kind, usage string, parse func(string) (T, error)) {
	addFlag(cmd, to, name, kind, usage, func(text string) ([]T, error) {
		item, err := parse(text)
		return append(*to, item), err
	})
}

// addChoiceFlag adds a flag whose default is its first choice.
func addChoiceFlag(cmd *cobra.Command, to *string, name, usage string, choices ...string) {
	*to = choices[0]
	addFlag(cmd, to, name, strings.Join(choices, "|"), usage, func(text string) (string, error) {
		text = strings.ToLower(text)
		if slices.Contains(choices, text) {
			return text, nil
		}
		return "", sim.Unknown(name, text, choices)
	})
	complete(cmd, name, choices...)
}

func complete(cmd *cobra.Command, flag string, choices ...string) {
	// It fails only for a flag that does not exist.
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}

// completeNames offers names for the one argument, and files too if none fits.
func completeNames(names func() []string, otherwise cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return slices.DeleteFunc(names(), func(name string) bool { return !strings.HasPrefix(name, typed) }), otherwise
	}
}

func countUpTo(most int) func(string) (int, error) {
	return func(text string) (int, error) {
		if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= most {
			return n, nil
		}
		return 0, fmt.Errorf("it cannot be %.40q: it takes a whole number from 1 to %d", text, most)
	}
}
