package tui

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// Compose sets the worst finding, the names of the others, and the remedy on offer.
func (f *findings) Compose(area canvas.Rect) {
	f.Pane.Compose(area)
	width, found := min(area.W, widget.WidestText), f.found()
	var run canvas.Line
	if f.runs.Comparing() {
		run = quiet("B: ")
	}
	if len(found) == 0 {
		f.Lines = canvas.WrapTo(canvas.Cat(run, f.verdict()), width, area.H)
		return
	}
	var rest []canvas.Line
	if f.curable() >= 0 && area.H > 1 {
		rest = append(rest, f.offer(width))
	}
	if len(found) > 1 && area.H-len(rest) > 1 {
		rest = slices.Insert(rest, 0, also(found[1:], width))
	}
	title := canvas.Cat(run, strong(found[0].Title), f.periodJudged())
	f.Lines = append(wholeSentences(title, found[0].Detail, width, area.H-len(rest)), rest...)
}

// offer returns the row that names the key.
func (f *findings) offer(width int) canvas.Line {
	curable, why := f.found()[f.curable()], " beside this run"
	if f.curable() > 0 { // or it would seem to cure the worst
		why = " for " + curable.ID
	}
	key, flags := canvas.Cat(canvas.Chip(remedyKey), quiet(" tries ")), plain(sim.Flags(curable.Tries[0].Changes))
	return canvas.FirstThatFits(width, canvas.Cat(key, flags, quiet(why)), canvas.Cat(key, flags), canvas.Cat(key, plain("a remedy")))
}

// periodJudged says so where only the end of the run was judged.
func (f *findings) periodJudged() canvas.Line {
	if past := &f.answer.past; past.Partial {
		return quiet(" (last " + sim.FormatDuration(max(time.Second, past.Length.Round(time.Second))) + ")")
	}
	return nil
}

// verdict is what to say when there is no finding.
func (f *findings) verdict() canvas.Line {
	switch a := f.answer; {
	case a == nil:
		return quiet("Looking at the run so far")
	case errors.Is(a.err, context.DeadlineExceeded):
		return quiet("This run is too slow to diagnose here: w saves it for hitchlab run")
	case a.err != nil:
		return quiet("No diagnosis: " + a.err.Error())
	case a.result.TooShort():
		return quiet("Too few frames to judge yet")
	case f.judgesWhole():
		return strong("Healthy")
	}
	return canvas.Cat(strong("Healthy"), quiet(" so far"), f.periodJudged())
}

// also names the lesser findings, by their ids if their titles don't fit.
func also(found []judge.Finding, width int) canvas.Line {
	const lead = "Also: "
	var titles, ids []string
	for _, f := range found {
		titles, ids = append(titles, strings.TrimSuffix(f.Title, ".")), append(ids, f.ID)
	}
	names := firstThatFits(width-len(lead), strings.Join(titles, "; "), strings.Join(ids, ", "))
	return canvas.Cut(canvas.Cat(quiet(lead), plain(names)), width)
}

// wholeSentences wraps the title with as many sentences as fit, since half of one misleads.
func wholeSentences(title canvas.Line, text string, width, rows int) []canvas.Line {
	for ; text != ""; text = text[:strings.LastIndex(text, ". ")+1] {
		if lines := canvas.Wrap(canvas.Cat(title, plain(": "), canvas.Prose(text)), width); len(lines) <= rows {
			return lines
		}
	}
	return canvas.WrapTo(title, width, rows)
}
