package tui

import (
	"fmt"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
)

const (
	// scaleWidth is the columns left of the bars, for the scale and the names of rows.
	scaleWidth = 9
	// spacedFrom is the height from which a blank row sets the figures off.
	spacedFrom = 12
)

// describe sets the words around the bars.
func (g *graph) describe() {
	g.news, g.Lines = nil, nil
	if g.Area.H == 0 || g.frames.Len() == 0 {
		return
	}
	f, width := &g.figures, g.Area.W-scaleWidth
	g.news, g.axis = plain(g.summary()), named("", g.axisLine(width))
	if g.Area.H >= spacedFrom {
		g.Lines = append(g.Lines, nil)
	}
	median, worst := "median "+words.Length(f.median), "worst "+words.Length(f.worst)
	frames := firstThatFits(width, median+"    p99 "+words.Length(f.p99)+"    "+worst, median+"  "+worst, worst)
	g.Lines = append(g.Lines, named("frames", plain(frames)), named("game", g.gameLine(width)))
}

// named sets a line after its name, which is in a column of its own.
func named(name string, line canvas.Line) canvas.Line {
	return canvas.Cat(canvas.Pad(quiet(name), scaleWidth), line)
}

// firstThatFits returns the first text that is narrow enough, or the last.
func firstThatFits(width int, texts ...string) (text string) {
	for _, text = range texts {
		if canvas.Width(text) <= width {
			break
		}
	}
	return text
}

func (g *graph) knowsSteps() bool { return g.frames.HasSteps() && g.figures.length > 0 }

// summary is the caption of the frames shown.
func (g *graph) summary() string {
	f, text := &g.figures, "No frame is long."
	switch {
	case f.every >= 995*time.Millisecond:
		text = "A long frame comes every " + words.Fixed(f.every.Seconds(), 2) + " s."
	case f.every > 0:
		text = "A long frame comes every " + words.Length(f.every.Round(time.Millisecond)) + "."
	case f.long > 0:
		text = words.Count(f.long, "long frame") + " in " + words.Length(f.length) + "."
	case f.median > 0:
		text = words.Number(float64(g.frames.Len())/f.length.Seconds(), 1) + " frames a second, and none stands out."
	}
	switch {
	case !g.knowsSteps():
		return text
	case f.lost == 0:
		return text + " The game kept time."
	case f.keptSpeed:
		return text + " The game kept its speed."
	}
	return text + " The game ran at " + words.Percent(1-float64(f.lost)/float64(f.length)) + "."
}

func (g *graph) gameLine(width int) canvas.Line {
	f := &g.figures
	if !g.knowsSteps() {
		loop := g.runs.Pending().Settings.Loop.String()
		return quiet(firstThatFits(width, "steps and lost time are predicted, for the "+loop+" loop", "predicted, for "+loop, "predicted"))
	}
	rate, lost := words.Number(float64(f.steps)/f.length.Seconds(), 1), "no time lost"
	if f.lost > 0 {
		lost = words.Length(f.lost) + " lost"
	} else if f.lost < 0 {
		lost = words.Length(-f.lost) + " gained"
	}
	return plain(firstThatFits(width, "as recorded: "+rate+" of "+words.Number(f.stepRate, 2)+" steps a second, "+lost, rate+" steps/s, "+lost, lost))
}

// axisLine is the row under the bars: the cursor with its frame, or else the times at the two ends.
func (g *graph) axisLine(width int) canvas.Line {
	switch recent := words.Length(playback.RecentTime); {
	case g.cursor > 0:
		return g.cursorLine(width)
	case !g.runs.Source().Followed():
		return canvas.Spread(quiet("0 s"), quiet(words.Length(g.figures.length)), width)
	case g.runs.Status().Ended:
		return canvas.Spread(quiet("the last "+recent), quiet("end"), width)
	default:
		return canvas.Spread(quiet(recent+" ago"), canvas.Leftover.Line("now"), width)
	}
}

// cursorLine points at the picked frame, and describes it on the side that has room.
func (g *graph) cursorLine(width int) canvas.Line {
	f, x := g.frames.At(g.cursor), g.cursorColumn()
	name, took, steps := fmt.Sprintf("frame %d: ", g.cursor), words.Length(f.Gap), ""
	if f.HasSteps {
		steps = ", " + words.Count(f.Steps, "step")
	}
	if f.Note != "" {
		f.Note = ", " + f.Note
	}
	before, after := x-1, width-x-2
	room := max(before, after)
	label, mark := canvas.Cut(plain(firstThatFits(room, name+took+steps+f.Note, name+took+f.Note, took+f.Note)), room), canvas.Leftover.Line("▲")
	if label.Width() <= after {
		return canvas.Cat(canvas.Blank(x), mark, canvas.Blank(1), label)
	}
	return canvas.Cat(canvas.Blank(before-label.Width()), label, canvas.Blank(1), mark)
}
