package tui

import (
	"fmt"
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
)

const (
	// scaleWidth is the columns left of the bars, for the scale and the names of rows.
	scaleWidth = 9
	// spacedFrom is the height from which a blank row sets the figures off.
	spacedFrom = 12
)

// text is the words around the bars.
type text struct {
	news, axis canvas.Line
	figures    []canvas.Line
}

func (m *graph) compose(run playback.Summary) text {
	if len(m.stretch.Gaps) == 0 {
		return text{}
	}
	width := m.area.W - scaleWidth
	named := func(name string, line canvas.Line) canvas.Line {
		return canvas.Cat(canvas.Pad(canvas.Quiet.Line(name), scaleWidth), line)
	}
	t := text{news: m.news(), axis: named("", m.axis(run, width))}
	if m.area.H >= spacedFrom {
		t.figures = append(t.figures, nil)
	}
	t.figures = append(t.figures, named("frames", m.frameFigures(width)), named("game", m.gameFigures(run, width)))
	return t
}

// News returns the caption for the frames shown, or nil if none has come.
func (m *graph) News() canvas.Line { return m.text.news }

func (m *graph) news() canvas.Line {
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
	return canvas.Plain.Line(news)
}

func (m *graph) frameFigures(width int) canvas.Line {
	median, p99, worst := "median "+words.Length(m.figures.median), "p99 "+words.Length(m.figures.p99), "worst "+words.Length(m.figures.worst)
	return canvas.FirstThatFits(width, canvas.Plain.Line(median+"    "+p99+"    "+worst), canvas.Plain.Line(median+"  "+worst), canvas.Plain.Line(worst))
}

func (m *graph) gameFigures(run playback.Summary, width int) canvas.Line {
	f, s := &m.figures, &m.stretch
	if s.Steps == nil || f.length == 0 {
		loop := run.Loop.String()
		return canvas.FirstThatFits(width, canvas.Quiet.Line("steps and lost time are predicted, for the "+loop+" loop"), canvas.Quiet.Line("predicted, for "+loop), canvas.Quiet.Line("predicted"))
	}
	rate, lost := words.Number(float64(f.steps)/f.length.Seconds(), 1), "no time lost"
	if d := f.lost(s.StepRate); d > 0 {
		lost = words.Length(d) + " lost"
	} else if d < 0 {
		lost = words.Length(-d) + " gained"
	}
	return canvas.FirstThatFits(width,
		canvas.Plain.Line("as recorded: "+rate+" of "+words.Number(s.StepRate, 2)+" steps a second, "+lost),
		canvas.Plain.Line(rate+" steps/s, "+lost), canvas.Plain.Line(lost))
}

// axis is the row under the bars: the cursor with its frame, or else the times at the two ends.
func (m *graph) axis(run playback.Summary, width int) canvas.Line {
	if m.Cursor > 0 {
		return m.cursorLine(width)
	}
	left, right := canvas.Quiet.Line("0 s"), canvas.Quiet.Line(words.Length(m.figures.length))
	if run.Following {
		left, right = canvas.Quiet.Line(words.Length(playback.RecentTime)+" ago"), canvas.Leftover.Line("now")
		if run.Ended {
			left, right = canvas.Quiet.Line("the last "+words.Length(playback.RecentTime)), canvas.Quiet.Line("end")
		}
	}
	return canvas.Cat(canvas.Pad(left, width-right.Width()), right)
}

// cursorLine points at the picked frame, and describes it on the side that has room.
func (m *graph) cursorLine(width int) canvas.Line {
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
	label := canvas.Cut(canvas.FirstThatFits(room, canvas.Plain.Line(name+took+steps+note), canvas.Plain.Line(name+took+note), canvas.Plain.Line(took+note)), room)
	mark := canvas.Leftover.Line("▲")
	if label.Width() <= after {
		return canvas.Cat(canvas.Blank(x), mark, canvas.Blank(1), label)
	}
	return canvas.Cat(canvas.Blank(before-label.Width()), label, canvas.Blank(1), mark)
}

// Draw paints the graph.
func (m *graph) Draw(c *canvas.Canvas) {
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
	panel.FrameGraph(c, chart, m.bars, m.figures.median, steps)
	c.Write(canvas.Rect{X: chart.X, Y: chart.Y + chart.H - underBars, W: chart.W, H: 1}, m.text.axis)
	c.Write(canvas.Rect{X: chart.X, Y: chart.Y + chart.H, W: chart.W, H: m.area.H - chart.H}, m.text.figures...)
}
