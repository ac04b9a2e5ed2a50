package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui"
)

func playCommand() *cobra.Command {
	var (
		scenario scenarioFlags
		look     lookFlags
		mouse    bool
	)
	cmd := &cobra.Command{
		Use:   "play [SCENARIO]",
		Short: "Feel the timing in a game with one button",
		Example: `  hitchlab play
  hitchlab play --step-rate 10 --drawing stepped
  hitchlab play --display 120 --step-rate 20 --read-input per-frame`,
	}
	addMouseFlag(cmd, &mouse)
	look.register(cmd)
	scenario.register(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if scenario.captureFile != "" {
			return wrong(errors.New("the game runs on the live clock, so it cannot take a capture; hitchlab --capture FILE --view game --watch 1 plays on one, with j"))
		}
		open := func() (*presets.Scenario, error) {
			s, err := scenario.open(cmd, scenario.names(args))
			if err != nil {
				return nil, err
			}
			s.Name = cmp.Or(s.Name, "play")
			return s, wrong(s.CheckLive())
		}
		first, err := open()
		if err != nil {
			return err
		}
		scenario.warnOfIgnored(cmd, true, first)
		return showScreen(cmd, &look, tui.Config{Scenario: first, Reload: open, ScenarioFile: scenario.file, Play: true, NoMouse: !mouse})
	}
	return cmd
}
