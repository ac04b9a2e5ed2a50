package chrome

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/component/watched"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/field"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/layout"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

const (
	// stripFrom is the height of a body that can spare the row.
	stripFrom = 7
	// namedFrom is the width from which the strip has a name and a length.
	namedFrom = 56
)

// Strip is the row under the picture of a recording. It shows the whole of a
// capture, or what a running game's input has held, or the place being typed.
type Strip struct {
	area, chart diagram.Rect
	text        diagram.Line
	entry       *field.Model

	// For each column: its height, its first frame, and where a click goes.
	heights         []float64
	firsts, targets []int
	playhead        int

	followed followed
}

// Compose takes the last row of the body if it has a use for it, and returns the rest.
func (s *Strip) Compose(body diagram.Rect, r *watched.Model) diagram.Rect {
	*s = Strip{entry: s.entry}
	if !r.Replaying() || body.H < stripFrom && !s.Entering() || body.H == 0 {
		return body
	}
	body.H--
	s.area = layout.Inset(diagram.Rect{X: body.X, Y: body.Y + body.H, W: body.W, H: 1}, 1)
	if s.Entering() {
		s.text = s.entry.Line()
	} else if r.Overview() != nil {
		s.composeChart(r)
	}
	return body
}

func (s *Strip) composeChart(r *watched.Model) {
	o := r.Overview()
	if s.chart = s.area; s.area.W >= namedFrom {
		name, length := spans.Quiet("capture  "), spans.Quiet("  "+clockTime(o.Length))
		s.chart.X, s.chart.W = s.area.X+name.Width(), s.area.W-name.Width()-length.Width()
		s.text = spans.Cat(name, spans.Blank(s.chart.W), length)
	}
	// By ratios, or one stall would flatten every other long frame.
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
func (s *Strip) Update(r *watched.Model) {
	if r.Following() {
		s.text = s.followed.line(r, s.area.W)
		return
	}
	after, _ := slices.BinarySearch(s.firsts, r.Player().Status().Frame+1)
	s.playhead = max(0, after-1)
}

// FrameAt returns the frame that a click on that cell goes to: the longest
// there if it is long, and otherwise the first.
func (s *Strip) FrameAt(x, y int) (frame int, found bool) {
	if !layout.Contains(s.chart, x, y) {
		return 0, false
	}
	return s.targets[x-s.chart.X], true
}

// Draw paints the row.
func (s *Strip) Draw(c *diagram.Canvas) {
	c.Write(s.area, s.text)
	c.Overview(s.chart, s.heights, s.playhead)
}
