package cardview

import (
	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// outcome is one way for a card to end.
type outcome struct {
	card          *presets.Card
	answer        string
	right         bool
	choice, truth int
	readings      presets.Readings
}

func (o outcome) page() page {
	card := o.card
	explain := card.Explain.Fill(o.readings)
	switch {
	case card.Kind == presets.GoalCard:
		return page{lead: spans.In(diagram.Good, "✓ Goal met"), texts: []string{explain}}
	case card.Kind == presets.NumberCard:
		return page{lead: o.verdict(card.Number.Truth(o.readings)), texts: []string{explain}}
	case o.truth == cardstate.NoChoice:
		lead := spans.Strong("With your other changes no answer came true: r starts the card again.")
		if len(card.Works) > 0 {
			return page{lead: lead}
		}
		return page{lead: lead, texts: []string{explain}}
	}
	truth, why := card.Choices[o.truth].Text, ""
	if !o.right && o.choice != cardstate.NoChoice {
		why = card.Choices[o.choice].Why.Fill(o.readings)
	}
	// The explanation is about the run with the right fix, and this was another.
	if len(card.Works) > 0 && !o.right {
		again := spans.Cat(spans.Strong("Press "), spans.Chip("r"), spans.Strong(" to try again."))
		return page{lead: o.verdict(truth), texts: []string{why}, foot: []diagram.Line{again}}
	}
	return page{lead: o.verdict(truth), texts: []string{why, explain}}
}

func (o outcome) verdict(truth string) diagram.Line {
	answer := spans.Cat(spans.Plain("The answer: "), spans.Strong(truth))
	switch {
	case o.right:
		return spans.Cat(spans.In(diagram.Good, "✓ Right: "), spans.Strong(truth))
	case o.answer == "":
		return answer
	case o.card.Kind == presets.NumberCard:
		return spans.Cat(spans.In(diagram.Alarm, "✗ Not "+o.answer+". "), answer)
	}
	return spans.Cat(spans.In(diagram.Alarm, `✗ Not "`+o.answer+`". `), answer)
}
