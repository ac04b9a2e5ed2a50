package tui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// widest keeps prose readable on a wide screen.
const widest = 100

// Compose fits the findings to the area.
func (m *findings) Compose(area canvas.Rect) {
	m.area, m.lines = area, nil
	if area.H == 0 {
		return
	}
	width, rows := min(area.W, widest), area.H
	offer := m.offer(width)
	if rows < 2 {
		offer = nil
	}
	rows -= len(offer)
	found := m.found()
	if len(found) == 0 {
		m.lines = canvas.WrapTo(canvas.Cat(m.runLabel(), m.verdict()), width, rows)
		return
	}
	var others []canvas.Line
	if len(found) > 1 && rows > 1 {
		others = canvas.WrapTo(also(found[1:], width), width, 1)
	}
	rows -= len(others)
	title := canvas.Cat(m.runLabel(), canvas.Strong.Line(found[0].Title), m.periodJudged())
	m.lines = slices.Concat(splitSentences(title, found[0].Detail, width, rows), others, offer)
}

// offer returns the row that names the key, or none.
func (m *findings) offer(width int) []canvas.Line {
	remedy, place := m.remedy()
	if remedy == nil {
		return nil
	}
	key, flags, why := canvas.Cat(canvas.Chip(remedyKey), canvas.Quiet.Line(" tries ")), canvas.Plain.Line(judge.Flags(remedy.Changes)), " beside this run"
	if place > 0 { // or it would seem to cure the worst
		why = " for " + m.found()[place].ID
	}
	return []canvas.Line{canvas.FirstThatFits(width, canvas.Cat(key, flags, canvas.Quiet.Line(why)), canvas.Cat(key, flags), canvas.Cat(key, canvas.Plain.Line("a remedy")))}
}

// Draw paints the findings.
func (m *findings) Draw(c *canvas.Canvas) { c.Write(m.area, m.lines...) }

func (m *findings) runLabel() canvas.Line {
	if m.watched.Summary().Comparing {
		return canvas.Quiet.Line("B: ")
	}
	return nil
}

// periodJudged says so where only the end of the run was judged.
func (m *findings) periodJudged() canvas.Line {
	if !m.answer.past.Partial {
		return nil
	}
	return canvas.Quiet.Line(fmt.Sprintf(" (last %s)", sim.FormatDuration(max(time.Second, m.answer.past.Length.Round(time.Second)))))
}

// verdict is what to say when there is no finding.
func (m *findings) verdict() canvas.Line {
	switch a := m.answer; {
	case a == nil:
		return canvas.Quiet.Line("Looking at the run so far")
	case errors.Is(a.err, context.DeadlineExceeded):
		return canvas.Quiet.Line("This run is too slow to diagnose here: w saves it for hitchlab run")
	case a.err != nil:
		return canvas.Quiet.Line("No diagnosis: " + a.err.Error())
	case a.result.TooShort():
		return canvas.Quiet.Line("Too few frames to judge yet")
	case m.watched.Summary().Overview != nil:
		return canvas.Strong.Line("Healthy")
	}
	return canvas.Cat(canvas.Strong.Line("Healthy"), canvas.Quiet.Line(" so far"), m.periodJudged())
}

// also names the lesser findings, by their ids if their titles don't fit.
func also(found []judge.Finding, width int) canvas.Line {
	var titles, ids []string
	for _, f := range found {
		titles, ids = append(titles, strings.TrimSuffix(f.Title, ".")), append(ids, f.ID)
	}
	lead := canvas.Quiet.Line("Also: ")
	return canvas.FirstThatFits(width, canvas.Cat(lead, canvas.Plain.Line(strings.Join(titles, "; "))), canvas.Cat(lead, canvas.Plain.Line(strings.Join(ids, ", "))))
}

// splitSentences wraps the title with as many whole sentences as fit, since half of one misleads.
func splitSentences(title canvas.Line, text string, width, rows int) []canvas.Line {
	for {
		if lines := canvas.Wrap(canvas.Cat(title, canvas.Plain.Line(": "), canvas.Prose(text)), width); len(lines) <= rows {
			return lines
		}
		end := strings.LastIndex(text, ". ")
		if end < 0 {
			return canvas.WrapTo(title, width, rows)
		}
		text = text[:end+1]
	}
}
