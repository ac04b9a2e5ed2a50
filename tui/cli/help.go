package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

// The headings of the shared flags that are no settings.
const captureGroup, terminalGroup = "How to read a --capture", "The terminal"

// putUnder gives some flags a heading in the help. A command's own flags have none.
func putUnder(cmd *cobra.Command, heading string, flags ...string) {
	for _, name := range flags {
		cmd.Flag(name).Annotations = map[string][]string{"heading": {heading}}
	}
}

// shortenHelp has each command list only its everyday flags, and `help flags` the rest.
func shortenHelp(root *cobra.Command) {
	topic := &cobra.Command{Use: "flags"}
	topic.SetHelpTemplate("Every command that takes a SCENARIO takes these settings.\n{{range headings}}{{flagsUnder $.Root .}}{{end}}")
	root.AddCommand(topic)
	root.SetUsageTemplate(`Usage:
  {{.UseLine}}{{with .Example}}

Examples:
{{.}}{{end}}{{if .HasAvailableSubCommands}}

Commands:{{range .Commands}}{{if .IsAvailableCommand}}
  {{rpad .Name .NamePadding}} {{.Short}}{{end}}{{end}}{{end}}
{{flagsUnder . ""}}{{flagsUnder . (index headings 0)}}{{if .Flags.Lookup "step-rate"}}
"hitchlab help flags" lists the other settings and flags.
{{end}}{{if .HasAvailableSubCommands}}"{{.CommandPath}} COMMAND --help" lists a command's own.
{{end}}`)
}

func init() {
	cobra.AddTemplateFunc("flagsUnder", flagsUnder)
	cobra.AddTemplateFunc("headings", func() []string { return append(sim.Groups, captureGroup, terminalGroup) })
}

func flagsUnder(cmd *cobra.Command, heading string) string {
	var group pflag.FlagSet
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if strings.Join(f.Annotations["heading"], "") == heading {
			group.AddFlag(f)
		}
	})
	if !group.HasFlags() {
		return ""
	}
	return "\n" + cmp.Or(heading, "Flags") + ":\n" + group.FlagUsagesWrapped(report.PageWidth)
}
