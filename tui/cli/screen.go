package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui"
)

// screenFlags are those of every command that opens the screen.
type screenFlags struct {
	look  lookFlags
	mouse bool
}

func (f *screenFlags) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.mouse, "mouse", true, "Take clicks and the wheel. --mouse=false leaves them to the terminal.")
	f.look.register(cmd)
	putUnder(cmd, terminalGroup, "mouse")
}

func (f *screenFlags) show(cmd *cobra.Command, c tui.Config) (err error) {
	if !isTerminal(cmd.OutOrStdout()) {
		return errors.New("the live screen needs a terminal, and the output is none (or TERM is dumb); `hitchlab run` works without one")
	}
	if c.Theme, err = f.look.theme(cmd); err != nil {
		return err
	}
	c.NoMouse = !f.mouse
	c.ProgressFolder, _ = course.Folder() // with none, nothing is saved, and learn says so
	return tui.Run(cmd.Context(), c)
}

// watchFlags show a scenario on the screen, for hitchlab itself and for play.
type watchFlags struct {
	scenario     scenarioFlags
	screen       screenFlags
	speed        float64
	view         string
	follow, play bool
}

func screenCommand() *cobra.Command {
	var f watchFlags
	cmd := &cobra.Command{
		Use:   "hitchlab [SCENARIO]",
		Short: "Watch a game loop's timing, live",
		Long: `hitchlab runs a real fixed-step game loop and draws its timing while you change
it. SCENARIO is a preset's name or a TOML file, and flags override it. A time
takes a unit (us, ms, s, m, h), or is a bare number of milliseconds.`,
		Example: `  hitchlab                                  watch a loop; press h for a hitch
  hitchlab learn                            take the lessons
  hitchlab spiral                           open a preset
  hitchlab hitch --vs max-steps=off         compare two settings
  hitchlab run --capture presentmon.csv     ask what a recording does to a loop`,
		RunE: f.watch,
	}
	cmd.Flags().BoolVar(&f.scenario.live, "live", false, "Start on the real clock.")
	cmd.Flags().BoolVar(&f.follow, "follow", false, "Draw the frames of --capture as a running game writes them.")
	addFlag(cmd, &f.speed, "watch", "SPEED", "The watch speed, from 1/200 to 10; default 1/20.", presets.ParseWatch)
	addFlag(cmd, &f.view, "view", "NAME", "The view to open on: "+strings.Join(panel.Tabs(sim.Source{}), ", ")+", or a recording's frames.",
		presets.ParseView)
	complete(cmd, "view", panel.Names()...)
	f.scenario.register(cmd)
	f.screen.register(cmd)
	return cmd
}

func playCommand() *cobra.Command {
	f := watchFlags{play: true, scenario: scenarioFlags{live: true}}
	cmd := &cobra.Command{
		Use:   "play [SCENARIO]",
		Short: "Feel the timing in a game with one button",
		Example: `  hitchlab play
  hitchlab play --step-rate 10 --drawing stepped
  hitchlab play --display 120 --step-rate 20 --read-input per-frame`,
		RunE: f.watch,
	}
	f.scenario.register(cmd)
	f.screen.register(cmd)
	return cmd
}

func (f *watchFlags) watch(cmd *cobra.Command, args []string) error {
	given := &f.scenario
	switch recorded := given.capture.file != ""; {
	case given.live && (recorded || f.follow):
		return wrongf("a capture has its own frame times, so it cannot take the live clock; for real time, give hitchlab --capture FILE --watch 1")
	case recorded && given.versus == nil:
		f.view = cmp.Or(f.view, panel.Frames)
	case !recorded && f.view == panel.Frames:
		return wrongf("the view frames is a recording's graph: give one with --capture")
	case !recorded && !f.play && len(args)+len(given.settings)+len(given.versus)+len(given.entries) == 0:
		args = []string{"welcome"}
	}
	if f.follow {
		if err := given.capture.expectFollowed(cmd); err != nil {
			return wrong(err)
		}
	}
	s, err := given.open(cmd, args)
	if err != nil {
		return err
	}
	c := tui.Config{Live: given.live && !f.play, Play: f.play, MaxStepsDefaulted: given.assumesLimit(s)}
	c.Scenario, _ = f.adjust(s, nil)
	c.Reload = func() (*presets.Scenario, error) { return f.adjust(given.load(cmd, given.name)) }
	if _, notBuiltIn := presets.Source(given.name); notBuiltIn != nil {
		c.ScenarioFile = given.name
	}
	if f.follow {
		if c.Follow, err = given.capture.follow(cmd); err != nil {
			return err
		}
		defer c.Follow.Close()
	}
	return f.screen.show(cmd, c)
}

// adjust applies the flags that only the screen has to a scenario that was loaded.
func (f *watchFlags) adjust(s *presets.Scenario, err error) (*presets.Scenario, error) {
	if err != nil {
		return nil, err
	}
	if f.view != "" && s.Recording == nil && panel.PictureOf(f.view) != panel.PictureOf(s.View) {
		s.About = s.Settings.Loop.Kind().Rule // its own words are about another picture
	}
	s.Watch, s.View = cmp.Or(f.speed, s.Watch), cmp.Or(f.view, s.View)
	if f.play {
		s.Name = cmp.Or(s.Name, "play")
	}
	if f.follow {
		s.About = "Your game's frames, as they come. Space holds them, and the game goes on."
	}
	return s, nil
}

// assumesLimit reports a replay whose step limit is only the default.
func (f *scenarioFlags) assumesLimit(s *presets.Scenario) bool {
	named := strings.Contains(fmt.Sprint(f.settings, f.versus, s.Entries), "max-steps") // they print as NAME=VALUE
	return !named && s.Source().Recorded() && !s.Settings.Loop.Kind().Smooths && s.Settings.MaxSteps == sim.Defaults().MaxSteps
}
