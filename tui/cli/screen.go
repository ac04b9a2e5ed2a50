package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui"
	"github.com/hitchlab/hitchlab/tui/internal/component/panels"
)

func screenCommand() *cobra.Command {
	var (
		scenario scenarioFlags
		look     lookFlags
		watch    float64
		view     string
		live     bool
		follow   bool
		mouse    bool
	)
	cmd := &cobra.Command{
		Use:   "hitchlab [SCENARIO]",
		Short: "Watch a game loop's timing, live",
		Long: `hitchlab runs a real fixed-step game loop and draws its timing while you change
it. SCENARIO is a preset's name or a TOML file, and flags override it. A time
takes a unit (us, ms, s, m, h), or is a bare number of milliseconds.`,
		Example: `  hitchlab                                  watch a loop; press h for a hitch
  hitchlab learn                            take the lessons
  hitchlab play                             feel the timing in a game
  hitchlab spiral                           open a preset
  hitchlab --live --display 60              run on the real clock
  hitchlab hitch --vs max-steps=off         compare two settings
  hitchlab run --capture presentmon.csv     ask what a recording does to a loop`,
	}
	cmd.Flags().BoolVar(&live, "live", false, "Start on the real clock.")
	cmd.Flags().BoolVar(&follow, "follow", false, "Draw the frames of --capture as a running game writes them.")
	addFlag(cmd, &watch, "watch", "SPEED", "The watch speed, from 1/200 to 10; default 1/20.", presets.ParseWatch)
	addFlag(cmd, &view, "view", "NAME", "The view to open on: "+strings.Join(panels.Tabs, ", ")+", or a recording's frames.", parseView)
	complete(cmd, "view", append([]string{panels.Frames}, panels.Tabs...)...)
	addMouseFlag(cmd, &mouse)
	look.register(cmd)
	scenario.register(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		args = scenario.names(args)
		read := scenario.open
		if follow {
			if live {
				return wrong(errors.New("--follow takes its frames from the game, so it cannot be --live"))
			}
			if err := scenario.checkFollow(cmd); err != nil {
				return wrong(err)
			}
			read = scenario.openFollowed
		}
		if live && scenario.captureFile != "" {
			return wrong(errors.New("a capture has its own frame times, so it cannot be --live; for real time, give --watch 1"))
		}
		if scenario.captureFile != "" && len(scenario.versus) == 0 {
			view = cmp.Or(view, panels.Frames)
		}
		if view == panels.Frames && scenario.captureFile == "" {
			return wrong(errors.New("the view frames is a recording's graph: give one with --capture"))
		}
		if len(args) == 0 && scenario.none() {
			args = []string{"welcome"}
		}
		open := func() (*presets.Scenario, error) {
			s, err := read(cmd, args)
			if err == nil {
				s.Watch, s.View = cmp.Or(watch, s.Watch), cmp.Or(view, s.View)
			}
			return s, err
		}
		// Now, so that a bad scenario is reported even where there is no terminal.
		first, err := open()
		if err != nil {
			return err
		}
		if err := first.CheckLive(); live && err != nil {
			return wrong(err)
		}
		scenario.warnOfIgnored(cmd, live, first)
		c := tui.Config{Scenario: first, Reload: open, ScenarioFile: scenario.file, Live: live, NoMouse: !mouse}
		c.LimitUnnamed = scenario.captureFile != "" && !scenario.namesLimit(args, first)
		if follow {
			c.Follow, err = scenario.follow(cmd)
			if err != nil {
				return err
			}
			defer c.Follow.Close()
		}
		return showScreen(cmd, &look, c)
	}
	return cmd
}

// namesLimit reports whether a flag, or the file or preset among the arguments, names a step limit.
func (f *scenarioFlags) namesLimit(args []string, s *presets.Scenario) bool {
	const name = "max-steps"
	actions := slices.Concat(f.settings, f.versus)
	for _, e := range s.Entries {
		actions = append(actions, e.Action)
	}
	if slices.ContainsFunc(actions, func(a sim.Action) bool { return a.Setting().Name() == name }) {
		return true
	}
	if s.Settings.Loop.Kind().Engine != nil {
		return true // it has its own
	}
	if len(args) == 0 {
		return false
	}
	// The scenario itself cannot tell a default from the same value written out.
	text, err := presets.Source(args[0])
	if err != nil {
		text, err = os.ReadFile(args[0])
	}
	return err == nil && regexp.MustCompile(`(?m)^[^#\n]*`+name).Match(text)
}

func parseView(name string) (string, error) {
	name = strings.ToLower(name)
	if slices.Contains(presets.Views(), name) {
		return name, nil
	}
	return "", sim.Unknown("view", name, presets.Views())
}

func addMouseFlag(cmd *cobra.Command, to *bool) {
	cmd.Flags().BoolVar(to, "mouse", true, "Take clicks and the wheel. --mouse=false leaves them to the terminal.")
}

func showScreen(cmd *cobra.Command, look *lookFlags, c tui.Config) (err error) {
	if !isTerminal(cmd.OutOrStdout()) {
		return errors.New("the live screen needs a terminal, and the output is none (or TERM is dumb); `hitchlab run` works without one")
	}
	c.Theme, err = look.theme(cmd)
	if err != nil {
		return err
	}
	c.ProgressFolder, _ = course.Folder() // with none, nothing is saved, and learn says so
	return tui.Run(cmd.Context(), c)
}

// printList writes a line for each item, with its name first.
func printList[T string | presets.Term](cmd *cobra.Command, items []T, describe func(T) (name, description string, err error)) error {
	out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	for _, item := range items {
		name, description, err := describe(item)
		if err == nil {
			_, err = fmt.Fprintf(out, "%s\t%s\n", name, description)
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}
