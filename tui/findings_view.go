package tui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// widest keeps prose readable on a wide screen.
const widest = 100

// Compose fits the findings to the area.
func (m *findings) Compose(area diagram.Rect) {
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
		m.lines = spans.WrapTo(spans.Cat(m.runLabel(), m.verdict()), width, rows)
		return
	}
	var others []diagram.Line
	if len(found) > 1 && rows > 1 {
		others = spans.WrapTo(also(found[1:], width), width, 1)
	}
	rows -= len(others)
	title := spans.Cat(m.runLabel(), spans.Strong(found[0].Title), m.periodJudged())
	m.lines = slices.Concat(splitSentences(title, found[0].Detail, width, rows), others, offer)
}

// offer returns the row that names the key, or none.
func (m *findings) offer(width int) []diagram.Line {
	remedy, place := m.remedy()
	if remedy == nil {
		return nil
	}
	key, flags, why := spans.Cat(spans.Chip(remedyKey), spans.Quiet(" tries ")), spans.Plain(judge.Flags(remedy.Changes)), " beside this run"
	if place > 0 { // or it would seem to cure the worst
		why = " for " + m.found()[place].ID
	}
	return []diagram.Line{spans.FirstThatFits(width, spans.Cat(key, flags, spans.Quiet(why)), spans.Cat(key, flags), spans.Cat(key, spans.Plain("a remedy")))}
}

// Draw paints the findings.
func (m *findings) Draw(c *diagram.Canvas) { c.Write(m.area, m.lines...) }

func (m *findings) runLabel() diagram.Line {
	if m.watched.Summary().Comparing {
		return spans.Quiet("B: ")
	}
	return nil
}

// periodJudged says so where only the end of the run was judged.
func (m *findings) periodJudged() diagram.Line {
	if !m.answer.past.Partial {
		return nil
	}
	return spans.Quiet(fmt.Sprintf(" (last %s)", sim.FormatDuration(max(time.Second, m.answer.past.Length.Round(time.Second)))))
}

// verdict is what to say when there is no finding.
func (m *findings) verdict() diagram.Line {
	switch a := m.answer; {
	case a == nil:
		return spans.Quiet("Looking at the run so far")
	case errors.Is(a.err, context.DeadlineExceeded):
		return spans.Quiet("This run is too slow to diagnose here: w saves it for hitchlab run")
	case a.err != nil:
		return spans.Quiet("No diagnosis: " + a.err.Error())
	case a.result.TooShort():
		return spans.Quiet("Too few frames to judge yet")
	case m.watched.Summary().Overview != nil:
		return spans.Strong("Healthy")
	}
	return spans.Cat(spans.Strong("Healthy"), spans.Quiet(" so far"), m.periodJudged())
}

// also names the lesser findings, by their ids if their titles don't fit.
func also(found []judge.Finding, width int) diagram.Line {
	var titles, ids []string
	for _, f := range found {
		titles, ids = append(titles, strings.TrimSuffix(f.Title, ".")), append(ids, f.ID)
	}
	lead := spans.Quiet("Also: ")
	return spans.FirstThatFits(width, spans.Cat(lead, spans.Plain(strings.Join(titles, "; "))), spans.Cat(lead, spans.Plain(strings.Join(ids, ", "))))
}

// splitSentences wraps the title with as many whole sentences as fit, since half of one misleads.
func splitSentences(title diagram.Line, text string, width, rows int) []diagram.Line {
	for {
		if lines := spans.Wrap(spans.Cat(title, spans.Plain(": "), spans.Prose(text)), width); len(lines) <= rows {
			return lines
		}
		end := strings.LastIndex(text, ". ")
		if end < 0 {
			return spans.WrapTo(title, width, rows)
		}
		text = text[:end+1]
	}
}
