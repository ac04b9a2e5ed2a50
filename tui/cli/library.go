package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

func presetsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "presets [NAME]",
		Short: "List the presets, or print one as a file to edit",
		Example: `  hitchlab presets
  hitchlab presets hitch > mine.toml`,
		Args:              atMostOne,
		ValidArgsFunction: completeNames(presets.Names, cobra.ShellCompDirectiveNoFileComp),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return listPresets(cmd)
			}
			source, err := presets.Source(args[0])
			if err == nil {
				_, err = cmd.OutOrStdout().Write(source)
			}
			return err
		},
	}
}

func explainCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "explain [TERM]",
		Short: "Look a term up in the glossary, or list them all",
		Example: `  hitchlab explain alpha
  hitchlab explain spiral of death`,
		ValidArgsFunction: completeNames(termNames, cobra.ShellCompDirectiveNoFileComp),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return listTerms(cmd)
			}
			term, err := presets.LookUp(strings.Join(args, " "))
			if err != nil {
				return err
			}
			return printTerm(cmd, term)
		},
	}
}

// termName has hyphens for spaces, so that it is one word to a shell.
func termName(t presets.Term) string { return strings.ReplaceAll(t.Name, " ", "-") }

func termNames() []string {
	terms, _ := presets.Glossary() // built in, and tested
	var names []string
	for _, t := range terms {
		names = append(names, termName(t))
	}
	return names
}

func listTerms(cmd *cobra.Command) error {
	terms, err := presets.Glossary()
	if err != nil {
		return err
	}
	return printList(cmd, terms, func(t presets.Term) (string, string, error) {
		return termName(t), ansi.Truncate(t.Text, report.PageWidth-20, "..."), nil
	})
}

func printTerm(cmd *cobra.Command, t presets.Term) error {
	const sample = 2 * time.Second
	s, err := presets.Open(t.Preset)
	if err != nil {
		return err
	}
	var last sim.Frame
	run, err := report.Play(s.Scenario, judge.Span{For: sample}, func(f *sim.Frame) error {
		last = *f
		return nil
	})
	if err != nil {
		return err
	}
	page := t.Name
	if len(t.Also) > 0 {
		page += " (also: " + strings.Join(t.Also, ", ") + ")"
	}
	page += fmt.Sprintf("\n\n%s\n\nIn code:  %s\nWatch it: hitchlab %s\n", report.Wrap(t.Text, ""), t.Code, t.Preset)
	if value := t.Value.Fill(presets.Readings{{Frame: &last, Totals: run.Totals(), Refresh: run.RefreshPeriod()}}); value != "" {
		page += fmt.Sprintf("Value:    %s, %s into that preset\n", value, sim.FormatDuration(sample))
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), page)
	return err
}
