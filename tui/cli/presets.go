package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

// topics has every preset once.
var topics = []struct{ title, presets string }{
	{"First steps", "welcome display-144 display-60 display-30 interpolation"},
	{"Hitches and slow machines", "hitch hidden-tab gc-stalls spiral spiral-guarded"},
	{"Changing time", "slow-motion fast-forward pause"},
	{"Even motion", "flutter snapping half-rate variable-refresh extrapolation"},
	{"Doing less work", "render-cap oversleep budget sleep"},
	{"Input", "lost-input doubled-input"},
	{"The ahead loop", "standard-loop slightly-behind far-behind frame-skipping"},
	{"Engines", "gaffer bevy unity godot ebitengine phaser"},
}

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

func printPresets(_ *cobra.Command, args []string, out *report.Output) error {
	if len(args) > 0 {
		source, err := presets.Source(args[0])
		out.Raw(string(source))
		return err
	}
	var rows [][]string
	for _, topic := range topics {
		for name := range strings.FieldsSeq(topic.presets) {
			s, _ := presets.Open(name) // built in, and tested
			rows = append(rows, []string{name, s.Title, topic.title})
		}
	}
	out.Table(rows, 1, 2)
	return nil
}
