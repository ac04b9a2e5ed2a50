package lesson

import (
	"strconv"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// page is what a card says in one phase, from the top down.
type page struct {
	lead    canvas.Line
	texts   []string
	choices []presets.Choice
	chosen  int
	foot    []canvas.Line
}

// page returns what the card says now.
func (m *Model) page() page {
	switch v := m.visit; {
	case v.Card().Type == presets.NarrationCard:
		return page{texts: []string{v.Card().Text}}
	case v.Phase() == course.Explain:
		p := outcome{v.Card(), v.Answer(), v.Right(), v.Choice, v.Truth, v.Readings(), v.Explanation}.page()
		p.lead = canvas.Cat(p.lead, m.chosenValue())
		return p
	case v.Card().Type == presets.GoalCard:
		return m.goal(m.hinted)
	case v.Phase() == course.Watch && v.Answer() == "":
		return page{lead: m.shortestText()}
	case v.Phase() == course.Watch:
		return page{lead: m.answered(), foot: []canvas.Line{m.shortestText()}}
	}
	return m.question(m.visit.Phase(), m.hinted)
}

func (m *Model) question(phase course.Phase, hinted bool) page {
	card := m.visit.Card()
	p := page{texts: []string{card.Text}, choices: card.Choices, chosen: m.visit.Choice}
	if card.Number != nil && phase == course.Predict {
		p.foot = append(p.foot, canvas.Cat(m.entry.Line(), canvas.Quiet.Line(" "+card.Number.Unit)))
	} else if card.Number != nil {
		p.foot = append(p.foot, m.answered())
	}
	if hinted {
		p.foot = append(p.foot, hint(card))
	}
	switch {
	case phase == course.Press && !card.Plain():
		p.foot = append(p.foot, canvas.Cat(canvas.Strong.Line("Now press "), canvas.Chip(card.Key), canvas.Strong.Line(" to "+card.Press+".")))
	case !hinted && !card.Plain():
		p.foot = append(p.foot, canvas.Blank(1)) // so that the choices stay put when the prompt comes
	}
	return p
}

func hint(card *presets.Card) canvas.Line {
	return canvas.Cat(canvas.Quiet.Line("Hint: "), canvas.Emphasised(card.Hint))
}

func (m *Model) answered() canvas.Line {
	return canvas.Cat(canvas.Quiet.Line("Your answer: "), canvas.Plain.Line(m.visit.Answer()))
}

// shortestText is the least that a card can say while the picture is watched.
func (m *Model) shortestText() canvas.Line {
	switch card := m.visit.Card(); {
	case m.visit.Overdue():
		return canvas.Cat(canvas.Strong.Line("This may never come, so enter goes on. "), canvas.Emphasised(m.Unmet()))
	case card.Type == presets.GoalCard && m.Unmet() != "":
		return m.notYet()
	case card.Type == presets.GoalCard && m.hinted:
		return hint(card)
	case card.Type == presets.GoalCard:
		return canvas.Emphasised(card.Text)
	case m.watched.Held():
		return canvas.Strong.Line("The picture is held: space goes on.")
	}
	return canvas.Strong.Line("Watch what the loop does…")
}

// outcome is one way for a card to end.
type outcome struct {
	card          *presets.Card
	answer        string
	right         bool
	choice, truth int
	readings      presets.Readings
	explanation   string
}

func (o outcome) page() page {
	card, explain := o.card, o.explanation
	switch {
	case card.Type == presets.GoalCard:
		return page{lead: canvas.Good.Line("✓ Goal met"), texts: []string{explain}}
	case card.Number != nil:
		return page{lead: o.verdict(card.Number.Truth(o.readings)), texts: []string{explain}}
	case o.truth == course.NoChoice:
		lead := canvas.Strong.Line("No answer came true in this run: r starts the card again.")
		if len(card.Works) > 0 {
			return page{lead: lead}
		}
		return page{lead: lead, texts: []string{explain}}
	}
	truth, why := card.Choices[o.truth].Text, ""
	if !o.right && o.choice != course.NoChoice {
		why = card.Choices[o.choice].Why.Fill(o.readings)
	}
	// The explanation is about the run with the right fix, and this was another.
	if len(card.Works) > 0 && !o.right {
		again := canvas.Cat(canvas.Strong.Line("Press "), canvas.Chip("r"), canvas.Strong.Line(" to try again."))
		return page{lead: o.verdict(truth), texts: []string{why}, foot: []canvas.Line{again}}
	}
	return page{lead: o.verdict(truth), texts: []string{why, explain}}
}

func (o outcome) verdict(truth string) canvas.Line {
	answer := canvas.Cat(canvas.Plain.Line("The answer: "), canvas.Strong.Line(truth))
	switch {
	case o.right:
		return canvas.Cat(canvas.Good.Line("✓ Right: "), canvas.Strong.Line(truth))
	case o.answer == "":
		return answer
	case o.card.Number != nil:
		return canvas.Cat(canvas.Alarm.Line("✗ Not "+o.answer+". "), answer)
	}
	return canvas.Cat(canvas.Alarm.Line(`✗ Not "`+o.answer+`". `), answer)
}

// Hints returns the keys that apply in the card's phase.
func (m *Model) Hints() []widget.Hint {
	hints := m.phaseHints()
	if m.card.hidden() > 0 {
		hints = append(hints, widget.Hinted("↑ ↓", "more", 1))
	}
	if m.typing() { // ? and q are text there
		return append(hints, widget.Hinted("esc", "leave", 0))
	}
	if !m.Coding() {
		hints = append(hints, widget.Hinted("esc", "leave", 3))
	}
	return widget.WithHelpAndQuit(hints...)
}

func (m *Model) phaseHints() []widget.Hint {
	hint, card := widget.Hinted, m.visit.Card()
	clue := func(key string) []widget.Hint {
		if card.Hint == "" || m.hinted {
			return nil
		}
		return []widget.Hint{hint(key, "hint", 2)}
	}
	switch phase := m.Phase(); {
	case m.Coding():
		return m.exerciseHints(card)
	case card.Type == presets.NarrationCard:
		return []widget.Hint{hint("enter", "next", 1), hint("backspace", "back", 5)}
	case phase == course.Explain:
		return []widget.Hint{hint("enter", "next", 1), hint("backspace", "back", 5), hint("r", "again", 4)}
	case card.Type == presets.GoalCard:
		hints := append([]widget.Hint{hint("↑ ↓", "settings", 2), hint("h", "hitch", 4)}, clue("a")...)
		if m.setting() != nil {
			hints = append([]widget.Hint{hint("← →", "change", 1)}, hints...)
		}
		return append(hints, hint("r", "again", 5), hint("k", "skip", 1))
	case m.visit.Overdue():
		return []widget.Hint{hint("enter", "next", 1), hint("r", "again", 1)}
	case phase == course.Watch:
		return []widget.Hint{hint("r", "again", 1), hint("space", "hold/go", 4), hint("- +", "speed", 5)}
	case m.typing():
		return append(append([]widget.Hint{hint("enter", "answer", 1)}, clue("tab")...), hint("shift+tab", "back", 5))
	case card.Number != nil:
		return []widget.Hint{hint("r", "again", 1)}
	}
	return append([]widget.Hint{hint("1-"+strconv.Itoa(len(card.Choices)), "answer", 1)}, clue("a")...)
}
