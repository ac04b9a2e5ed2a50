package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/figure"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

const (
	mostDrawn = 200
	// lastPanel is beyond any strip. The strip itself says how many it has.
	lastPanel = 100_000
)

// drawFlags choose the frames, and what to make of them.
type drawFlags struct {
	figure.Request
	scenario     scenarioFlags
	look         lookFlags
	panel        int
	format, view string
}

func drawCommand() *cobra.Command {
	var f drawFlags
	cmd := &cobra.Command{
		Use:   "draw [SCENARIO]",
		Short: "Draw a frame's moves as a numbered filmstrip",
		Example: `  hitchlab draw standard-loop
  hitchlab draw --display 144 --from 1 --frames 3 --view code
  hitchlab draw hitch --format svg --panel 7 > slide.svg
  hitchlab draw hitch --format svg --animate > hitch.svg
  hitchlab draw lost-input --view game --format svg --panel 2 > lost.svg`,
		RunE: func(cmd *cobra.Command, args []string) error {
			err := f.draw(cmd, args)
			if errors.As(err, new(figure.RequestError)) {
				return wrong(err)
			}
			return err
		},
	}
	addFlag(cmd, &f.From, "from", "FRAME|TIME", "The first frame; default the first hitch, stall, panic, clamp or rollback, or else 1.", parseMoment)
	addFlag(cmd, &f.Frames, "frames", "N", "How many frames; default that event, or else 2.", countUpTo(mostDrawn))
	addChoiceFlag(cmd, &f.format, "format", "For a terminal, or for slides. An SVG is light unless --theme is given.", "text", "svg")
	addChoiceFlag(cmd, &f.view, "view", "The picture. code has a panel for each line that ran, and the games show what the player gets.", panel.FigureNames()...)
	addFlag(cmd, &f.panel, "panel", "N", "One panel alone, which as an SVG is a slide.", countUpTo(lastPanel))
	cmd.Flags().BoolVar(&f.Animated, "animate", false, "One SVG that plays the frames in a browser.")
	f.look.register(cmd)
	f.scenario.register(cmd)
	return cmd
}

func parseMoment(text string) (*figure.Moment, error) {
	if n, err := strconv.Atoi(text); err == nil && n >= 0 && n <= figure.LatestFrame {
		return &figure.Moment{Frame: n}, nil
	}
	// Only with a unit, since a bare number here is a frame's.
	if at, err := sim.ParseDuration(text); err == nil && strings.ContainsFunc(text, unicode.IsLetter) {
		return &figure.Moment{Time: at}, nil
	}
	return nil, fmt.Errorf("it cannot be %.40q: it takes a frame's number up to %d, or a time such as 1.5s", text, figure.LatestFrame)
}

func (f *drawFlags) draw(cmd *cobra.Command, args []string) error {
	switch {
	case f.Animated && f.panel > 0:
		return wrongf("--animate plays whole frames, and --panel holds one moment: give only one of them")
	case f.Animated && f.format != "svg":
		return wrongf("--animate needs --format svg; in a terminal, use hitchlab play")
	}
	f.View = panel.Named(f.view).Figure()
	f.scenario.traced = f.View.Traced
	s, err := f.scenario.open(cmd, args)
	if err != nil {
		return err
	}
	source := s.ShownRuns()[0].Source()
	if f.View.Traced && !source.KnowsCode() {
		return wrongf("a recording holds the game's steps, and not its code: choose another --view")
	}
	f.Scenario, f.Title, f.LimitAssumed = s, figureTitle(s, source), f.scenario.assumesLimit(s)
	drawn, err := figure.New(f.Request)
	if err == nil && f.panel > 0 {
		err = drawn.KeepOnly(f.panel)
	}
	if err != nil {
		return err
	}
	picture, err := f.picture(cmd, drawn)
	if err != nil {
		return err
	}
	_, err = io.WriteString(cmd.OutOrStdout(), picture)
	return err
}

// figureTitle also says whether the steps under a recording's frames are the game's own.
func figureTitle(s *presets.Scenario, source sim.Source) string {
	loop := s.Settings.Loop.String() + " loop"
	untitled := "The " + loop
	if source.Editable() {
		untitled = "Your loop"
	}
	title := cmp.Or(s.Title, s.Name, untitled)
	switch {
	case source.Logged():
		return title + ", as recorded"
	case source.Predicted() && s.Vs != nil:
		return title + ", predicted by two replays"
	case source.Predicted():
		return title + ", predicted for the " + loop
	}
	return title
}

func (f *drawFlags) picture(cmd *cobra.Command, drawn *figure.Figure) (string, error) {
	if f.format == "text" {
		theme, err := f.look.theme(cmd)
		return drawn.Text(report.PageWidth, theme), err
	}
	theme := "light" // as pages and slides mostly are
	if cmd.Flags().Changed("theme") {
		theme = f.look.name
	}
	switch palette, err := canvas.FigurePalette(theme); {
	case err != nil:
		return "", err
	case f.Animated:
		return drawn.Animation(palette)
	case f.panel > 0:
		return drawn.Slide(palette), nil
	default:
		return drawn.Strip(palette), nil
	}
}
