package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/diagram/figure"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

// lastPanel is beyond any strip. The strip itself says how many it has.
const lastPanel = 100_000

// drawFlags choose the frames, and what to make of them.
type drawFlags struct {
	look          lookFlags
	from          *moment
	frames, panel int
	format, view  string
	animate       bool
}

func drawCommand() *cobra.Command {
	var (
		scenario scenarioFlags
		f        drawFlags
	)
	cmd := &cobra.Command{
		Use:   "draw [SCENARIO]",
		Short: "Draw the ring's moves as a numbered filmstrip",
		Example: `  hitchlab draw standard-loop
  hitchlab draw --display 144 --from 1 --frames 3 --view code
  hitchlab draw hitch --format svg --panel 7 > slide.svg
  hitchlab draw hitch --format svg --animate > hitch.svg
  hitchlab draw lost-input --view game --format svg --panel 2 > lost.svg`,
	}
	addFlag(cmd, &f.from, "from", "FRAME|TIME", "The first frame; default the first hitch, stall, panic, clamp or rollback, or else 1.", parseMoment)
	addFlag(cmd, &f.frames, "frames", "N", "How many frames; default that event, or else 2.", countUpTo(mostDrawn))
	addChoiceFlag(cmd, &f.format, "format", "For a terminal, or for slides. An SVG is light unless --theme is given.", "text", "svg")
	addChoiceFlag(cmd, &f.view, "view", "The picture. code has a panel for each line that ran, and the last four show what the player gets.",
		append([]string{"diagram", "timeline", "code"}, footageViews...)...)
	addFlag(cmd, &f.panel, "panel", "N", "One panel alone, which as an SVG is a slide.", countUpTo(lastPanel))
	cmd.Flags().BoolVar(&f.animate, "animate", false, "One SVG that plays the frames in a browser.")
	f.look.register(cmd)
	scenario.register(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := f.check(); err != nil {
			return wrong(err)
		}
		scenario.traced = f.view == "code"
		s, err := scenario.open(cmd, args)
		if err != nil {
			return err
		}
		strip, err := f.filmstrip(s)
		if err != nil {
			return err
		}
		if s.Recording != nil {
			strip.Notes = s.Recording.Notes
		}
		strip.LimitAssumed = scenario.assumesLimit(s)
		picture, err := f.picture(cmd, strip)
		if err != nil {
			return err
		}
		_, err = io.WriteString(cmd.OutOrStdout(), picture)
		return err
	}
	return cmd
}

func (f *drawFlags) check() error {
	switch {
	case f.animate && f.panel > 0:
		return errors.New("--animate plays whole frames, and --panel holds one moment: give only one of them")
	case f.animate && f.format != "svg":
		return errors.New("--animate needs --format svg; in a terminal, use hitchlab play")
	}
	return nil
}

func (f *drawFlags) filmstrip(s *presets.Scenario) (*figure.Filmstrip, error) {
	untitled := "The " + s.Settings.Loop.String() + " loop"
	if s.Settings.Loop.Kind().UsersOwn {
		untitled = "Your loop"
	}
	title := cmp.Or(s.Title, s.Name, untitled)
	switch {
	case s.ShowsRecordedSteps() && f.view == "code":
		return nil, wrong(errors.New("a recording holds the game's steps, and not its code: choose another --view"))
	case s.ShowsRecordedSteps():
		title += ", as recorded"
	case s.Recording.Len() > 0 && s.Vs != nil:
		title += ", predicted by two replays"
	case s.Recording.Len() > 0:
		title += ", predicted for the " + s.Settings.Loop.String() + " loop"
	}
	if slices.Contains(footageViews, f.view) {
		strip, err := f.footageStrip(title, s)
		if err != nil {
			return nil, err
		}
		return strip, wrong(strip.Show(f.view, f.panel))
	}
	strip := figure.NewFilmstrip(title)
	for i, run := range s.ShownRuns() {
		label := ""
		if s.Vs != nil {
			label = "AB"[i : i+1]
		}
		e, err := f.pickFrames(run)
		if err != nil {
			return nil, err
		}
		for _, frame := range e.before {
			strip.Remember(label, frame)
		}
		for _, frame := range e.picked {
			strip.Add(label, frame)
		}
	}
	return strip, wrong(strip.Show(f.view, f.panel))
}

func (f *drawFlags) picture(cmd *cobra.Command, strip *figure.Filmstrip) (string, error) {
	if f.format == "text" {
		theme, err := f.look.theme(cmd)
		return strip.Text(report.PageWidth, theme), err
	}
	theme := "light" // as pages and slides mostly are
	if cmd.Flags().Changed("theme") {
		theme = f.look.name
	}
	if !f.animate {
		return strip.ThemedSVG(theme)
	}
	svg, err := strip.AnimatedSVG(theme)
	if err != nil {
		return "", wrong(fmt.Errorf("--animate: %w: ask for fewer with --frames", err))
	}
	return svg, nil
}
