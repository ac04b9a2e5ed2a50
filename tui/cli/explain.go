package cli

import (
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

func explainCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "explain [TERM]",
		Short: "Look a term up in the glossary, or list them all",
		Example: `  hitchlab explain alpha
  hitchlab explain spiral of death`,
		ValidArgsFunction: completeNames(func() (names []string) {
			for _, row := range glossaryRows() {
				names = append(names, row[0])
			}
			return names
		}),
		RunE: printing(new(string), explain),
	}
}

// glossaryRows has hyphens for spaces in each name, so that it is one word to a shell.
func glossaryRows() (rows [][]string) {
	const nameColumn = 20
	terms, _ := presets.Glossary() // built in, and tested
	for _, t := range terms {
		rows = append(rows, []string{strings.ReplaceAll(t.Name, " ", "-"), canvas.Truncate(t.Text, report.PageWidth-nameColumn, "...")})
	}
	return rows
}

func explain(_ *cobra.Command, args []string, out *report.Output) error {
	if len(args) == 0 {
		out.Table(glossaryRows(), 1)
		return nil
	}
	t, err := presets.LookUp(strings.Join(args, " "))
	if err != nil {
		return err
	}
	const sample = 2 * time.Second
	var last sim.Frame
	s, _ := presets.Open(t.Preset) // built in, and tested
	run, err := report.Play(s.Scenario, sim.Span{For: sample}, func(f *sim.Frame) error {
		last = *f
		return nil
	})
	if err != nil {
		return err
	}
	if len(t.Also) > 0 {
		t.Name += " (also: " + strings.Join(t.Also, ", ") + ")"
	}
	out.Line("%s", t.Name)
	out.Line("")
	out.Paragraph("", "%s", t.Text)
	out.Heading("In code:  %s", t.Code)
	out.Line("Watch it: hitchlab %s", t.Preset)
	if value := t.Value.Fill(presets.Readings{{Frame: &last, Totals: run.Totals(), Refresh: run.RefreshPeriod()}}); value != "" {
		out.Line("Value:    %s, %s into that preset", value, sim.FormatDuration(sample))
	}
	return nil
}
