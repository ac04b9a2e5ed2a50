package lesson

import (
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

var plain, quiet, strong, good, alarm = canvas.Plain.Line, canvas.Quiet.Line, canvas.Strong.Line, canvas.Good.Line, canvas.Alarm.Line

// page returns what the card says in a phase, on a screen of that width.
func (m *Model) page(phase course.Phase, width int, spaced bool) sheet {
	s, card := &sheet{width: min(width-2, widget.WidestText), spaced: spaced}, m.visit.Card()
	s.blank()
	switch {
	case m.walked > 0 && phase == course.Explain:
		s.text(card.Walk[m.walked-1])
	case card.Type == presets.NarrationCard:
		s.text(card.Text)
	case phase == course.Explain:
		m.writeOutcome(s)
	case card.Type == presets.GoalCard:
		m.writeGoal(s)
	case phase == course.Watch:
		s.paragraph(m.answered())
		s.paragraph(m.shortestText())
	default:
		m.writeQuestion(s, phase)
	}
	s.blank()
	return *s
}

func (m *Model) writeQuestion(s *sheet, phase course.Phase) {
	card := m.visit.Card()
	s.text(card.Text)
	s.blank()
	s.addChoices(card.Choices, m.visit.Choice)
	if card.Number != nil && m.Phase() == course.Predict {
		s.paragraph(m.entry.Line(), quiet(" "+card.Number.Unit))
	} else if card.Number != nil {
		s.paragraph(m.answered())
	}
	if m.hinted {
		s.paragraph(m.hint())
	}
	if phase == course.Press && !card.Plain() {
		key := card.Key
		if key == presets.PlayKey {
			key = "enter" // which plays any question
		}
		s.paragraph(pressTo("Now press ", key, card.Press))
	}
}

func pressTo(lead, key, does string) canvas.Line {
	return canvas.Cat(strong(lead), canvas.Chip(key), strong(" to "+does+"."))
}

func (m *Model) hint() canvas.Line {
	return canvas.Cat(quiet("Hint: "), canvas.Emphasised(m.visit.Card().Hint))
}

func (m *Model) answered() canvas.Line {
	if m.visit.Answer() == "" {
		return quiet("You made no prediction.")
	}
	return canvas.Cat(quiet("Your answer: "), plain(m.visit.Answer()))
}

// shortestText is the least that a card can say while the picture is watched.
func (m *Model) shortestText() canvas.Line {
	switch card := m.visit.Card(); {
	case m.Unmet() != "":
		return m.notYet()
	case card.Type == presets.GoalCard:
		return canvas.Emphasised(card.Text)
	case m.watched.Held():
		return strong("The picture is held: space goes on.")
	}
	return strong("Watch what the loop does…")
}

// writeOutcome gives a wrong answer with its reason, and then the right one with the explanation.
func (m *Model) writeOutcome(s *sheet) {
	v, card := m.visit, m.visit.Card()
	if v.Answer() != "" && !v.Right() {
		why := ""
		if card.Number == nil {
			why = card.Choices[v.Choice].Why.Fill(v.Readings())
		}
		s.paragraph(alarm("✗ Your answer: " + v.Answer()))
		s.text(why)
		s.blank()
	}
	lead := plain("The answer: ")
	if v.Right() {
		lead = good("✓ Right: ")
	}
	switch {
	case card.Type == presets.GoalCard:
		s.paragraph(good("✓ Goal met"))
	case card.Number != nil:
		s.paragraph(lead, strong(card.Number.Truth(v.Readings())))
	case v.Truth == course.NoChoice:
		s.paragraph(strong("No answer came true in this run: r starts the card again."))
	default:
		s.paragraph(lead, strong(card.Choices[v.Truth].Text))
	}
	if len(card.Works) > 0 && !v.Right() { // the explanation is about the run with the right fix
		s.paragraph(pressTo("Press ", "r", "try again"))
	} else {
		s.text(v.Explanation)
	}
}
