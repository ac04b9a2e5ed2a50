package tui

import (
	"fmt"
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

const (
	// scaleWidth is the columns left of the bars, for the scale and the names of rows.
	scaleWidth = 9
	// spacedFrom is the height from which a blank row sets the figures off.
	spacedFrom = 12
)

// text is the words around the bars.
type text struct {
	news, axis diagram.Line
	figures    []diagram.Line
}

func (m *graph) compose(run playback.Summary) text {
	if len(m.stretch.Gaps) == 0 {
		return text{}
	}
	width := m.area.W - scaleWidth
	named := func(name string, line diagram.Line) diagram.Line {
		return spans.Cat(spans.Pad(spans.Quiet(name), scaleWidth), line)
	}
	t := text{news: m.news(), axis: named("", m.axis(run, width))}
	if m.area.H >= spacedFrom {
		t.figures = append(t.figures, nil)
	}
	t.figures = append(t.figures, named("frames", m.frameFigures(width)), named("game", m.gameFigures(run, width)))
	return t
}

// News returns the caption for the frames shown, or nil if none has come.
func (m *graph) News() diagram.Line { return m.text.news }

func (m *graph) news() diagram.Line {
	f, news := &m.figures, "No frame is long."
	switch {
	case f.every >= time.Second*995/1000:
		news = fmt.Sprintf("A long frame comes every %.2f s.", f.every.Seconds())
	case f.every > 0:
		news = "A long frame comes every " + words.Length(f.every.Round(time.Millisecond)) + "."
	case f.long > 0:
		news = words.Count(f.long, "long frame") + " in " + words.Length(f.length) + "."
	case f.median > 0:
		news = words.Number(float64(len(m.stretch.Gaps))/f.length.Seconds(), 1) + " frames a second, and none stands out."
	}
	switch {
	case m.stretch.Steps == nil || f.length == 0:
	case f.lost(m.stretch.StepRate) == 0:
		news += " The game kept time."
	default:
		news += " The game ran at " + words.Percent(float64(f.stepped)/float64(f.length)) + "."
	}
	return spans.Plain(news)
}

func (m *graph) frameFigures(width int) diagram.Line {
	median, p99, worst := "median "+words.Length(m.figures.median), "p99 "+words.Length(m.figures.p99), "worst "+words.Length(m.figures.worst)
	return spans.FirstThatFits(width, spans.Plain(median+"    "+p99+"    "+worst), spans.Plain(median+"  "+worst), spans.Plain(worst))
}

func (m *graph) gameFigures(run playback.Summary, width int) diagram.Line {
	f, s := &m.figures, &m.stretch
	if s.Steps == nil || f.length == 0 {
		loop := run.Loop.String()
		return spans.FirstThatFits(width, spans.Quiet("steps and lost time are predicted, for the "+loop+" loop"), spans.Quiet("predicted, for "+loop), spans.Quiet("predicted"))
	}
	rate, lost := words.Number(float64(f.steps)/f.length.Seconds(), 1), "no time lost"
	if d := f.lost(s.StepRate); d > 0 {
		lost = words.Length(d) + " lost"
	} else if d < 0 {
		lost = words.Length(-d) + " gained"
	}
	return spans.FirstThatFits(width,
		spans.Plain("as recorded: "+rate+" of "+words.Number(s.StepRate, 2)+" steps a second, "+lost),
		spans.Plain(rate+" steps/s, "+lost), spans.Plain(lost))
}

// axis is the row under the bars: the cursor with its frame, or else the times at the two ends.
func (m *graph) axis(run playback.Summary, width int) diagram.Line {
	if m.Cursor > 0 {
		return m.cursorLine(width)
	}
	left, right := spans.Quiet("0 s"), spans.Quiet(words.Length(m.figures.length))
	if run.Following {
		left, right = spans.Quiet(words.Length(playback.RecentTime)+" ago"), spans.In(diagram.Leftover, "now")
		if run.Ended {
			left, right = spans.Quiet("the last "+words.Length(playback.RecentTime)), spans.Quiet("end")
		}
	}
	return spans.Cat(spans.Pad(left, width-right.Width()), right)
}

// cursorLine points at the picked frame, and describes it on the side that has room.
func (m *graph) cursorLine(width int) diagram.Line {
	s, x := &m.stretch, m.columnOf(m.Cursor)
	name, took, steps, note := "frame "+strconv.Itoa(m.Cursor)+": ", words.Length(s.Gap(m.Cursor)), "", s.Note(m.Cursor)
	if s.Steps != nil {
		steps = ", " + words.Count(s.Steps(m.Cursor), "step")
	}
	if note != "" {
		note = ", " + note
	}
	before, after := x-1, width-x-2
	room := max(before, after)
	label := spans.Cut(spans.FirstThatFits(room, spans.Plain(name+took+steps+note), spans.Plain(name+took+note), spans.Plain(took+note)), room)
	mark := spans.In(diagram.Leftover, "▲")
	if label.Width() <= after {
		return spans.Cat(spans.Blank(x), mark, spans.Blank(1), label)
	}
	return spans.Cat(spans.Blank(before-label.Width()), label, spans.Blank(1), mark)
}

// Draw paints the graph.
func (m *graph) Draw(c *diagram.Canvas) {
	if m.area.H == 0 || len(m.stretch.Gaps) == 0 {
		return
	}
	const leastChart = 3
	steps, chart := m.stretch.Steps != nil, m.area
	underBars := 1
	if steps {
		underBars++
	}
	chart.H = min(m.area.H, max(m.area.H-len(m.text.figures), leastChart+underBars))
	c.FrameGraph(chart, m.bars, m.figures.median, steps)
	c.Write(diagram.Rect{X: chart.X, Y: chart.Y + chart.H - underBars, W: chart.W, H: 1}, m.text.axis)
	c.Write(diagram.Rect{X: chart.X, Y: chart.Y + chart.H, W: chart.W, H: m.area.H - chart.H}, m.text.figures...)
}
