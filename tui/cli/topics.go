package cli

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/presets"
)

// topics has every preset once.
var topics = []struct {
	name    string
	presets []string
}{
	{"First steps", []string{"welcome", "display-144", "display-60", "display-30", "interpolation"}},
	{"Hitches and slow machines", []string{"hitch", "hidden-tab", "gc-stalls", "spiral", "spiral-guarded"}},
	{"Changing time", []string{"slow-motion", "fast-forward", "pause"}},
	{"Even motion", []string{"flutter", "snapping", "half-rate", "variable-refresh", "extrapolation"}},
	{"Doing less work", []string{"render-cap", "oversleep", "budget", "sleep"}},
	{"Input", []string{"lost-input", "doubled-input"}},
	{"The ahead loop", []string{"standard-loop", "slightly-behind", "far-behind", "frame-skipping"}},
	{"Engines", []string{"gaffer", "bevy", "unity", "godot", "ebitengine", "phaser"}},
}

// listPresets puts a heading over each topic for a person. A script gets
// nothing but a line for each preset, so there the topic is a last column.
func listPresets(cmd *cobra.Command) error {
	out, headed := tabwriter.NewWriter(cmd.OutOrStdout(), 20, 0, 2, ' ', 0), isTerminal(cmd.OutOrStdout())
	var page strings.Builder
	for _, topic := range topics {
		indent, end := "", "\t"+topic.name
		if headed {
			indent, end = "  ", ""
			page.WriteString("\n" + topic.name + "\n")
		}
		for _, name := range topic.presets {
			s, err := presets.Open(name)
			if err != nil {
				return err
			}
			page.WriteString(indent + name + "\t" + s.Title + end + "\n")
		}
	}
	_, err := fmt.Fprint(out, strings.TrimPrefix(page.String(), "\n"))
	return cmp.Or(err, out.Flush())
}
