package tui

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

const (
	// stripFrom is the height of a body that can spare the row.
	stripFrom = 7
	// namedFrom is the width from which the strip has a name and a length.
	namedFrom = 56
)

// strip is the row under the picture of a recording. It shows the whole of a
// capture, or what a running game's input has held, or the place being typed.
type strip struct {
	area, chart canvas.Rect
	text        canvas.Line
	prompt      *widget.Prompt // for the place to go to

	// For each column: its height, its first frame, and where a click goes.
	heights         []float64
	firsts, targets []int
	playhead        int
}

// Compose takes the last row of the body if it has a use for it, and returns the rest.
func (s *strip) Compose(body canvas.Rect, run playback.Summary, stack widget.Focus) canvas.Rect {
	*s = strip{prompt: s.prompt}
	typing := stack.Has(s.prompt)
	if !run.Replaying || (body.H < stripFrom || run.Browsing) && !typing || body.H == 0 {
		return body
	}
	body.H--
	s.area = widget.Inset(canvas.Rect{X: body.X, Y: body.Y + body.H, W: body.W, H: 1}, 1)
	if typing {
		s.text = s.prompt.Line()
	} else if run.Overview != nil {
		s.composeChart(run.Overview, stepsAre(run, s.area.W))
	}
	return body
}

func (s *strip) composeChart(o *playback.Overview, steps string) {
	var name canvas.Line
	end := canvas.Quiet.Line("  " + steps)
	if s.area.W >= namedFrom {
		name, end = canvas.Quiet.Line("capture  "), canvas.Cat(canvas.Quiet.Line("  "+clockTime(o.Length)+" "), end)
	}
	s.chart = s.area
	s.chart.X, s.chart.W = s.area.X+name.Width(), max(0, s.area.W-name.Width()-end.Width())
	s.text = canvas.Cat(name, canvas.Blank(s.chart.W), end)
	// The scale is logarithmic, or one stall would flatten every other long frame.
	height := func(frame int) float64 { return 0.1 + math.Log(float64(o.Gap(frame))/float64(o.Long)) }
	for x := range s.chart.W {
		first, longest := o.Column(x, s.chart.W)
		share, target := 0.0, first
		if o.Gap(longest) >= o.Long {
			share, target = height(longest)/max(1, height(o.Worst)), longest
		}
		s.heights, s.firsts, s.targets = append(s.heights, share), append(s.firsts, first), append(s.targets, target)
	}
}

// stepsAre says whether the steps on screen were measured or are a prediction.
func stepsAre(run playback.Summary, width int) string {
	switch {
	case run.Measured:
		return "as recorded"
	case run.Comparing && width >= namedFrom:
		return "predicted by two replays"
	case width >= namedFrom:
		return "predicted for " + run.Loop.String()
	}
	return "predicted"
}

func clockTime(d time.Duration) string {
	seconds := int(d.Round(time.Second) / time.Second)
	switch {
	case seconds < 60:
		return fmt.Sprintf("%.1f s", d.Seconds())
	case seconds < 3600:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// Update follows the playhead.
func (s *strip) Update(run playback.Summary) {
	if run.Following {
		s.text = followedLine(run, s.area.W)
		return
	}
	after, _ := slices.BinarySearch(s.firsts, run.Frame+1)
	s.playhead = max(0, after-1)
}

// FrameAt returns the frame that a click on that cell goes to: the longest
// there if it is long, and otherwise the first.
func (s *strip) FrameAt(x, y int) (frame int, found bool) {
	if !widget.Contains(s.chart, x, y) {
		return 0, false
	}
	return s.targets[x-s.chart.X], true
}

// Draw paints the row.
func (s *strip) Draw(c *canvas.Canvas) {
	c.Write(s.area, s.text)
	panel.Overview(c, s.chart, s.heights, s.playhead)
}

// followedLine says how a running game's input stands, and counts what was skipped or missed.
func followedLine(run playback.Summary, width int) canvas.Line {
	state := run.Feed.State()
	word := "following"
	switch {
	case state.Err != nil:
		word = "input failed: " + state.Err.Error()
	case state.Ended:
		word = "input ended"
	case run.Frames <= 1:
		word = "waiting for frame times"
	}
	var counts []canvas.Line
	add := func(n int, thing, what string) {
		if n > 1 {
			thing += "s"
		}
		if n > 0 {
			counts = append(counts, canvas.Quiet.Line(strconv.Itoa(n)+" "+thing+what))
		}
	}
	add(state.Skipped, "line", " skipped")
	add(state.Missed, "frame", " missed")
	add(state.Restarts, "restart", " of the file")
	line := canvas.Join(append([]canvas.Line{canvas.Quiet.Line(word)}, counts...), "   ")
	if line.Width() > width && len(counts) > 0 && state.Err == nil {
		return canvas.Join(counts, "  ")
	}
	steps := canvas.Quiet.Line(stepsAre(run, width))
	if spare := width - line.Width() - steps.Width(); spare > 1 && run.Frames > 1 && run.View != panel.Frames {
		return canvas.Cat(line, canvas.Blank(spare), steps)
	}
	return line
}
