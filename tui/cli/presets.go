package cli

import (
	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

func presetsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "presets [NAME]",
		Short: "List the presets, or print one as a file to edit",
		Example: `  hitchlab presets
  hitchlab presets hitch > mine.toml`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeNames(presets.Names),
		RunE:              printing(new(string), printPresets),
	}
}

func printPresets(cmd *cobra.Command, args []string, out *report.Output) error {
	if len(args) > 0 {
		source, err := presets.Source(args[0])
		out.Raw(string(source))
		return err
	}
	var rows [][]string
	last := ""
	for topic, s := range presets.ByTopic {
		// A script gets a line for each preset and no other, so there the topic is a column.
		if !isTerminal(cmd.OutOrStdout()) {
			rows = append(rows, []string{s.Name, s.Title, topic})
			continue
		}
		if topic != last {
			out.Heading("%s", topic)
		}
		out.Line("  %-18s %s", s.Name, s.Title)
		last = topic
	}
	out.Table(rows, 1, 2)
	return nil
}
