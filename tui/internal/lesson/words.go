package lesson

import (
	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/spans"
	"github.com/hitchlab/hitchlab/tui/internal/tutor"
)

// prompt says what to do in a phase. While predicting, the row of keys says it.
func (m *Model) prompt(phase tutor.Phase) diagram.Line {
	switch card := m.tutor.Card(); {
	case m.tutor.Strayed():
		return spans.Strong("That was not this card's key, which is " + card.Key + ". r puts the card back as it was.")
	case phase == tutor.Predict:
		return spans.Blank(1)
	case phase == tutor.Press:
		return spans.Cat(spans.Strong("Now press "), spans.Chip(card.Key), spans.Strong(" to "+card.Press+"."))
	case m.runs.Held():
		return spans.Strong("The picture is held: space goes on.")
	}
	return spans.Strong("Watch what the loop does…")
}

func (m *Model) verdict(choice, truth int) diagram.Line {
	if truth == tutor.NoChoice {
		return spans.Strong("With your other changes no answer came true: r starts the card again.")
	}
	choices := m.tutor.Card().Choices
	answer := spans.Strong(choices[truth].Text)
	switch choice {
	case truth:
		return spans.Cat(spans.In(diagram.Good, "✓ Right: "), answer)
	case tutor.NoChoice:
		return spans.Cat(spans.Plain("The answer: "), answer)
	}
	return spans.Cat(spans.In(diagram.Alarm, `✗ Not "`+choices[choice].Text+`". `), spans.Plain("The answer: "), answer)
}

// draft fills the explanation with the run's first figures, to learn how long it will be.
func (m *Model) draft() string {
	r := m.runs.Player().Newest()
	if r == nil {
		return ""
	}
	return m.tutor.Card().Explain.Fill(presets.Readings{{Frame: &r.Frame, Totals: m.runs.Player().Totals()}})
}
