package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/internal/report"
)

const (
	mostDrawn = 200
	// usualFrames is how many ordinary frames show the pattern.
	usualFrames = 2
	// longestCatchUp bounds the cycles that are drawn unless --frames asks for more.
	longestCatchUp = 12
	// latestFrame keeps --from from simulating for minutes.
	latestFrame = 100_000_000
)

// moment is a frame, by its number or by its time.
type moment struct {
	frame int
	time  time.Duration
}

func (m moment) reached(f *sim.Frame) bool { return f.Index >= m.frame && f.Time >= m.time }

// beyondReach judges by the pace so far whether more than latestFrame frames
// would come first. It waits for a million, which takes a fraction of a second.
func (m moment) beyondReach(f *sim.Frame) bool {
	const sample = 1_000_000
	return f.Index >= sample && float64(f.Index)*m.time.Seconds() > latestFrame*f.Time.Seconds() && f.Time < m.time
}

func parseMoment(text string) (*moment, error) {
	if n, err := strconv.Atoi(text); err == nil && n >= 0 && n <= latestFrame {
		return &moment{frame: n}, nil
	}
	// Only with a unit, since a bare number here is a frame's.
	if at, err := sim.ParseDuration(text); err == nil && strings.ContainsFunc(text, unicode.IsLetter) {
		return &moment{time: at}, nil
	}
	return nil, fmt.Errorf("it cannot be %.40q: it takes a frame's number up to %d, or a time such as 1.5s", text, latestFrame)
}

func drawCommand() *cobra.Command {
	var (
		scenario scenarioFlags
		look     lookFlags
		from     *moment
		frames   int
		format   string
	)
	cmd := &cobra.Command{
		Use:   "draw [SCENARIO]",
		Short: "Draw the ring's moves as a numbered filmstrip",
		Example: `  hitchlab draw standard-loop
  hitchlab draw hitch --format svg > hitch.svg
  hitchlab draw --display 144 --from 1 --frames 3`,
	}
	addFlag(cmd, &from, "from", "FRAME|TIME", "The first frame; default the first hitch, panic, clamp or rollback, or else 1.", parseMoment)
	addFlag(cmd, &frames, "frames", "N", "How many frames; default that event, or else 2.", countUpTo(mostDrawn))
	addChoiceFlag(cmd, &format, "format", "For a terminal, or for slides.", "text", "svg")
	look.register(cmd)
	scenario.register(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := scenario.open(cmd, args)
		if err != nil {
			return err
		}
		strip, err := filmstrip(s, from, frames)
		if err != nil {
			return err
		}
		theme, err := look.theme(cmd)
		if err != nil {
			return err
		}
		picture := strip.SVG
		if format == "text" {
			picture = func() string { return strip.Text(report.PageWidth, theme) }
		}
		_, err = io.WriteString(cmd.OutOrStdout(), picture())
		return err
	}
	return cmd
}

var errEnough = errors.New("enough frames")

func filmstrip(s *presets.Scenario, from *moment, frames int) (*diagram.Filmstrip, error) {
	strip := diagram.NewFilmstrip(cmp.Or(s.Title, s.Name, "The "+s.Settings.Loop.String()+" loop"))
	for i, run := range s.Runs() {
		label := ""
		if s.Vs != nil {
			label = "AB"[i : i+1]
		}
		picked, err := pickFrames(run, from, frames)
		if err != nil {
			return nil, err
		}
		for _, f := range picked {
			strip.Add(label, f)
		}
	}
	return strip, nil
}

// firstEvent returns the first notable frame of a run's usual length, or nil.
func firstEvent(run sim.Scenario) (event *moment) {
	span := report.Span{For: defaultLength}
	if len(run.Capture) > 0 {
		span.For = sim.Horizon
	}
	// A scenario that cannot run fails again when its frames are picked.
	_, _ = report.Play(run, span, func(f *sim.Frame) error {
		if !f.Notable() && !f.Behind {
			return nil
		}
		event = &moment{frame: f.Index}
		return errEnough
	})
	return event
}

func pickFrames(run sim.Scenario, from *moment, count int) ([]sim.Frame, error) {
	least, most := cmp.Or(count, usualFrames), cmp.Or(count, longestCatchUp)
	if from == nil {
		from = firstEvent(run)
		if from == nil {
			from = &moment{frame: 1}
		} else {
			least = cmp.Or(count, 1)
		}
	}
	var picked []sim.Frame
	played, err := report.Play(run, report.Span{For: sim.Horizon}, func(f *sim.Frame) error {
		if from.beyondReach(f) {
			return wrong(fmt.Errorf("--from %s is too far: it may be up to frame %d, which in this run comes after about %.1f hours",
				sim.FormatDuration(from.time), latestFrame, f.Time.Hours()/float64(f.Index)*latestFrame))
		}
		if from.reached(f) {
			picked = append(picked, *f)
		}
		if len(picked) == most || len(picked) >= least && !f.Behind {
			return errEnough
		}
		return nil
	})
	switch {
	case err != nil && !errors.Is(err, errEnough):
		return nil, err
	case len(picked) == 0:
		return nil, wrong(fmt.Errorf("--from is past the end of the run, whose last frame is %d, at %s", played.Totals().Frames-1, sim.FormatDuration(played.Totals().Real)))
	}
	return picked, nil
}
