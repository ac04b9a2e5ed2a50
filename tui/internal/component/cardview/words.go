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
	switch v := m.visit; {
	case v.Card().Kind == presets.NarrationCard:
		return page{texts: []string{v.Card().Say}}
	case v.Phase() == cardstate.Explain:
		return outcome{v.Card(), v.Answer(), v.Right(), v.Choice, v.Truth, v.Readings()}.page()
	case v.Card().Kind == presets.GoalCard:
		return m.goal(m.hinted)
	case v.Phase() == cardstate.Watch && v.Answer() == "":
		return page{lead: m.shortestText()}
	case v.Phase() == cardstate.Watch:
		return page{lead: m.answered(), foot: []diagram.Line{m.shortestText()}}
	}
	return m.question(m.visit.Phase(), m.hinted)
}

func (m *Model) question(phase cardstate.Phase, hinted bool) page {
	card := m.visit.Card()
	p := page{texts: []string{card.Ask}, choices: card.Choices, chosen: m.visit.Choice}
	if card.Kind == presets.NumberCard && phase == cardstate.Predict {
		p.foot = append(p.foot, spans.Cat(m.entry.Line(), spans.Quiet(" "+card.Number.Unit)))
	} else if card.Kind == presets.NumberCard {
		p.foot = append(p.foot, m.answered())
	}
	if hinted {
		p.foot = append(p.foot, hint(card))
	}
	switch {
	case m.visit.Strayed():
		p.foot = append(p.foot, spans.Strong("That was not this card's key, which is "+card.Key+". r puts the card back as it was."))
	case phase == cardstate.Press:
		p.foot = append(p.foot, spans.Cat(spans.Strong("Now press "), spans.Chip(card.Key), spans.Strong(" to "+card.Press+".")))
	case !hinted:
		p.foot = append(p.foot, spans.Blank(1)) // so that the choices stay put when the prompt comes
	}
	return p
}

func (m *Model) goal(hinted bool) page {
	card := m.visit.Card()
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
	return spans.Cat(spans.Quiet("Your answer: "), spans.Plain(m.visit.Answer()))
}

// shortestText is the least that a card can say while the picture is watched.
func (m *Model) shortestText() diagram.Line {
	switch card := m.visit.Card(); {
	case card.Kind == presets.GoalCard && m.hinted:
		return hint(card)
	case card.Kind == presets.GoalCard:
		return spans.Emphasised(card.Goal)
	case m.watched.Summary().Held:
		return spans.Strong("The picture is held: space goes on.")
	}
	return spans.Strong("Watch what the loop does…")
}
