package tui

import (
	"math"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// stripNamedFrom is the width from which the strip names the loop that it predicts for.
const stripNamedFrom = 56

// strip is the row under the picture of a recording. It shows the whole of a
// capture, or how a running game's input stands, or the place being typed.
type strip struct {
	*common
	widget.Pane
	prompt *widget.Prompt

	chart canvas.Rect
	// For each of its columns: the height, and the frame that a click goes to.
	// They take a pass over every frame, and so are kept for as long as they fit.
	charted *sim.Recording
	heights []float64
	targets []int
}

// leastBody returns the height of a body that can spare the row, or 0 if it is not wanted.
func (s *strip) leastBody() int {
	switch {
	case s.focus.Has(s.prompt):
		return 1
	case s.runs.Source().Recorded() && !s.runs.Browsing():
		return leastBody + 1
	}
	return 0
}

func (s *strip) Update(msg tea.Msg) error {
	if x, _, clicked := widget.ClickIn(s.chart, msg); clicked {
		return s.runs.GoTo(s.targets[x])
	}
	return widget.ErrPass
}

func (s *strip) Compose(area canvas.Rect) {
	s.Area, s.chart, s.Lines = area, canvas.Rect{}, nil
	if s.focus.Has(s.prompt) {
		s.Lines = []canvas.Line{s.prompt.Line()}
	}
	if area.H == 0 || s.Lines != nil || s.runs.Source().Followed() {
		return
	}
	r := s.runs.Recording()
	end := quiet("  " + clockTime(r.Ends) + "   " + s.stepsAre())
	s.chart = area
	s.chart.W = max(0, area.W-end.Width())
	s.Lines = []canvas.Line{canvas.Cat(canvas.Blank(s.chart.W), end)}
	if s.charted != r.Recording || len(s.heights) != s.chart.W {
		s.measure(r)
	}
}

// measure gives each column an equal share of the frames. It stands for the
// longest of them if that is long, and otherwise for the first.
func (s *strip) measure(r *playback.Stretch) {
	// The scale is logarithmic, or one stall would flatten every other long frame.
	height := func(gap time.Duration) float64 { return 0.1 + math.Log(float64(gap)/float64(r.Long)) }
	edge := func(x int) int { return int(int64(x) * int64(r.Len()) / int64(s.chart.W)) }
	tallest := max(1, height(slices.Max(r.Gaps)))
	s.charted, s.heights, s.targets = r.Recording, make([]float64, s.chart.W), make([]int, s.chart.W)
	for x := range s.chart.W {
		gaps := r.Gaps[edge(x):max(edge(x)+1, edge(x+1))]
		s.targets[x] = edge(x) + 1
		if longest := slices.Max(gaps); longest >= r.Long {
			s.heights[x] = height(longest) / tallest
			s.targets[x] += slices.Index(gaps, longest)
		}
	}
}

func (s *strip) Draw(c *canvas.Canvas) {
	s.Pane.Draw(c)
	switch {
	case s.chart.W > 0:
		playhead := (int64(s.runs.Status().Frame)*int64(s.chart.W) - 1) / int64(s.charted.Len())
		panel.Overview(c, s.chart, s.heights, max(0, int(playhead)))
	case s.Area.H > 0 && s.Lines == nil:
		c.Write(s.Area, s.inputLine())
	}
}

// stepsAre says whether the steps on screen were measured or are a prediction.
func (s *strip) stepsAre() string {
	switch {
	case s.runs.Source().Logged():
		return "as recorded"
	case s.Area.W < stripNamedFrom:
		return "predicted"
	case s.runs.Comparing():
		return "predicted by two replays"
	}
	return "predicted for " + s.runs.Pending().Settings.Loop.String()
}

// inputLine says how a running game's input stands, and counts what was skipped or missed.
func (s *strip) inputLine() canvas.Line {
	state, begun, text := s.runs.FeedState(), s.runs.Recording().Len() > 0, "following"
	switch {
	case state.Err != nil:
		text = "input failed: " + state.Err.Error()
	case state.Ended:
		text = "input ended"
	case !begun:
		text = "waiting for frame times"
	}
	count := func(n int, thing, what string) {
		if n > 0 {
			text += "   " + words.Count(n, thing) + what
		}
	}
	count(state.Skipped, "line", " skipped")
	count(state.Missed, "frame", " missed")
	count(state.Restarts, "restart", " of the file")
	if steps := quiet(s.stepsAre()); begun && s.tab() != panel.Frames && canvas.Width(text)+steps.Width() < s.Area.W {
		return canvas.Spread(quiet(text), steps, s.Area.W)
	}
	return quiet(text)
}
