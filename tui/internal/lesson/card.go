package lesson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/spans"
	"github.com/hitchlab/hitchlab/tui/internal/tutor"
)

var phaseNames = [...]string{tutor.Predict: "predict", tutor.Press: "press", tutor.Watch: "watch", tutor.Explain: "explain"}

func accent(text string) diagram.Line { return spans.In(diagram.Leftover, text) }

// Card returns the card that is up, or nil.
func (m *Model) Card(width int) []diagram.Line {
	if !m.Active() {
		return nil
	}
	rule := []diagram.Line{m.rule(width)}
	if m.Phase() == tutor.Explain {
		return slices.Concat(rule, spans.Wrap(m.verdict(), width), spans.Wrap(spans.Prose(m.tutor.Explanation), width))
	}
	return append(rule, m.question(width)...)
}

func (m *Model) rule(width int) diagram.Line {
	t := m.tutor
	var phases []diagram.Line
	for _, name := range phaseNames {
		phases = append(phases, spans.Plain(name))
	}
	phases[t.Phase()] = spans.Chip(strings.ToUpper(phaseNames[t.Phase()]))
	progress := spans.Cat(spans.Blank(1), spans.FirstThatFits(width/2-1, spans.Join(phases, " ▸ "), phases[t.Phase()]))
	title := spans.Cat(accent(t.Lesson.Title), spans.Plain(fmt.Sprintf(" %d/%d ", t.Index+1, len(t.Lesson.Cards))))
	line := spans.In(diagram.Faint, strings.Repeat("─", max(0, width-title.Width()-progress.Width()-1)))
	return spans.Spread(spans.Cat(title, line), progress, width)
}

func (m *Model) question(width int) []diagram.Line {
	t, card := m.tutor, m.tutor.Card()
	var choices []diagram.Line
	for i, choice := range card.Choices {
		words := spans.Cat(spans.Strong(fmt.Sprintf(" [%d] ", i+1)), spans.Plain(choice.Text))
		if i == t.Choice {
			words = spans.Cat(accent("▸"), spans.In(diagram.Inverse, fmt.Sprintf("[%d] %s", i+1, choice.Text)))
		}
		choices = append(choices, words)
	}
	if line := spans.FirstThatFits(width, spans.Join(choices, "   "), spans.Join(choices, " ")); line.Width() <= width {
		choices = []diagram.Line{line}
	}
	lines := append(spans.Wrap(spans.Prose(card.Ask), width), choices...)
	add := func(parts ...diagram.Line) { lines = append(lines, spans.Wrap(spans.Cat(parts...), width)...) }
	switch {
	case t.Phase() == tutor.Predict && m.hinted:
	case t.Phase() == tutor.Predict:
		add(accent(fmt.Sprintf("Predict: press a number from 1 to %d.", len(card.Choices))))
	case t.Phase() == tutor.Press:
		add(accent("Now press "), spans.Chip(card.Key), accent(" to "+card.Press+"."))
	case m.runs.Held():
		add(accent("The picture is held: space goes on."))
	default:
		add(accent("Watch what the loop does… (r starts the card again)"))
	}
	if t.Strayed() {
		add(spans.In(diagram.Clamp, "That was not this card's key, which is "+card.Key+". r puts the card back as it was."))
	}
	if m.hinted {
		add(spans.Prose("Hint: " + card.Hint))
	}
	return lines
}

func (m *Model) verdict() diagram.Line {
	t := m.tutor
	if t.Truth == tutor.NoChoice {
		return spans.In(diagram.Clamp, "With your other changes no answer came true: r starts the card again.")
	}
	truth := spans.Strong(t.Card().Choices[t.Truth].Text)
	switch t.Choice {
	case t.Truth:
		return spans.Cat(spans.In(diagram.Good, "✓ Right: "), truth)
	case tutor.NoChoice:
		return spans.Cat(spans.Plain("The answer: "), truth)
	}
	return spans.Cat(spans.In(diagram.Alarm, `✗ Not "`+t.Card().Choices[t.Choice].Text+`". `), spans.Plain("The answer: "), truth)
}
