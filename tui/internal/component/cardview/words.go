package cardview

import (
	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// page is what a card says in one phase, from the top down.
type page struct {
	lead    diagram.Line
	texts   []string
	choices []presets.Choice
	chosen  int
	foot    []diagram.Line
}

// page returns what the card says now.
func (m *Model) page() page {
	switch t := m.tutor; {
	case t.Card().Kind == presets.NarrationCard:
		return page{texts: []string{t.Card().Say}}
	case t.Phase() == cardstate.Explain:
		return outcome{t.Card(), t.Answer(), t.Right(), t.Choice, t.Truth, t.Readings()}.page()
	case t.Card().Kind == presets.GoalCard:
		return m.goal(m.hinted)
	case t.Phase() == cardstate.Watch && t.Answer() == "":
		return page{lead: m.gist()}
	case t.Phase() == cardstate.Watch:
		return page{lead: m.answered(), foot: []diagram.Line{m.gist()}}
	}
	return m.question(m.tutor.Phase(), m.hinted)
}

func (m *Model) question(phase cardstate.Phase, hinted bool) page {
	card := m.tutor.Card()
	p := page{texts: []string{card.Ask}, choices: card.Choices, chosen: m.tutor.Choice}
	if card.Kind == presets.NumberCard && phase == cardstate.Predict {
		p.foot = append(p.foot, spans.Cat(m.entry.Line(), spans.Quiet(" "+card.Number.Unit)))
	} else if card.Kind == presets.NumberCard {
		p.foot = append(p.foot, m.answered())
	}
	if hinted {
		p.foot = append(p.foot, hint(card))
	}
	switch {
	case m.tutor.Strayed():
		p.foot = append(p.foot, spans.Strong("That was not this card's key, which is "+card.Key+". r puts the card back as it was."))
	case phase == cardstate.Press:
		p.foot = append(p.foot, spans.Cat(spans.Strong("Now press "), spans.Chip(card.Key), spans.Strong(" to "+card.Press+".")))
	case !hinted:
		p.foot = append(p.foot, spans.Blank(1)) // so that the choices stay put when the prompt comes
	}
	return p
}

func (m *Model) goal(hinted bool) page {
	card := m.tutor.Card()
	p := page{texts: []string{card.Goal}}
	if hinted {
		p.foot = append(p.foot, hint(card))
	}
	return p
}

func hint(card *presets.Card) diagram.Line {
	return spans.Cat(spans.Quiet("Hint: "), spans.Emphasised(card.Hint))
}

func (m *Model) answered() diagram.Line {
	return spans.Cat(spans.Quiet("Your answer: "), spans.Plain(m.tutor.Answer()))
}

// gist is the least that a card can say while the picture is watched.
func (m *Model) gist() diagram.Line {
	switch card := m.tutor.Card(); {
	case card.Kind == presets.GoalCard && m.hinted:
		return hint(card)
	case card.Kind == presets.GoalCard:
		return spans.Emphasised(card.Goal)
	case m.runs.Held():
		return spans.Strong("The picture is held: space goes on.")
	}
	return spans.Strong("Watch what the loop does…")
}
