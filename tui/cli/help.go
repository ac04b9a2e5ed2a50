package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

type flagGroup struct {
	heading string
	names   []string
}

// flagGroups are the flags that the commands share, the everyday ones first.
var flagGroups = []flagGroup{
	{"Everyday settings", []string{"step-rate", "time-scale", "max-fps", "display", "loop", "at", "vs"}},
	{"A game's recording", []string{"capture", "follow", "skip", "process", "column", "unit"}},
	{"The loop's guards", []string{"max-steps", "max-frame-delta", "panic-keeps"}},
	{"More of the loop", []string{
		"drawing", "mistake", "read-input", "start-leftover", "snap", "frame-limit", "limiter",
		"half-rate", "on-demand", "budget", "engine", "jitter-fix",
	}},
	{"The simulated machine", []string{
		"step-cost", "draw-cost", "cost-spread", "vsync", "variable-refresh", "jitter", "clock-resolution",
		"sleep-resolution", "stall-every", "stall-length", "uptime", "seed",
	}},
	{"The terminal", []string{"theme", "glyphs", "ascii", "mouse"}},
}

// groupFlagsInHelp replaces cobra's one block of flags, for every command.
func groupFlagsInHelp(root *cobra.Command) {
	const block = "Flags:\n{{.LocalFlags.FlagUsages | trimTrailingWhitespaces}}"
	root.SetUsageTemplate(strings.Replace(root.UsageTemplate(), block, "{{groupedFlags .}}", 1))
}

func init() { cobra.AddTemplateFunc("groupedFlags", groupedFlags) }

// groupedFlags lists a command's own flags, and then the shared ones by group.
func groupedFlags(cmd *cobra.Command) string {
	own := flagGroup{heading: "Flags"}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if !slices.ContainsFunc(flagGroups, func(g flagGroup) bool { return slices.Contains(g.names, f.Name) }) {
			own.names = append(own.names, f.Name)
		}
	})
	var blocks []string
	for _, group := range append([]flagGroup{own}, flagGroups...) {
		set := pflag.NewFlagSet("", pflag.ContinueOnError)
		set.SortFlags = false
		for _, name := range group.names {
			if f := cmd.Flags().Lookup(name); f != nil {
				set.AddFlag(f)
			}
		}
		if set.HasAvailableFlags() {
			blocks = append(blocks, group.heading+":\n"+set.FlagUsagesWrapped(report.PageWidth))
		}
	}
	return strings.TrimRight(strings.Join(blocks, "\n"), "\n")
}

// refuseUnknownShell makes `completion` fail on a shell that it does not know.
// Cobra checks the arguments only of a command that can run.
func refuseUnknownShell(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"}) // it was just added
	completion.Args = cobra.ArbitraryArgs
	completion.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return cmd.Help()
		}
		var shells []string
		for _, shell := range cmd.Commands() {
			shells = append(shells, shell.Name())
		}
		return wrong(sim.Unknown("shell", args[0], shells))
	}
}
