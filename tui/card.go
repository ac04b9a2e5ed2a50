package tui

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/tutor"
)

// usualCardRows holds every built-in card, so that the diagram keeps its place
// from one phase to the next.
const usualCardRows = 6

var phaseNames = [...]string{tutor.Predict: "predict", tutor.Press: "press", tutor.Watch: "watch", tutor.Explain: "explain"}

// cardPanel returns the lesson's card as markup, and the rows to give it.
func (m *model) cardPanel(width int) (string, int) {
	t := m.tutor
	body := m.question(width)
	if t.Phase() == tutor.Explain {
		body = wrap(m.verdict(), width) + "\n" + prose(t.Explanation, width)
	}
	card := m.cardRule(width) + "\n" + body
	return card, max(usualCardRows, lineCount(card))
}

func (m *model) cardRule(width int) string {
	t := m.tutor
	phases := phaseNames
	for i, name := range phases {
		if tutor.Phase(i) == t.Phase() {
			phases[i] = inverse.Render(" " + strings.ToUpper(name) + " ")
		}
	}
	progress := firstThatFits(width/2, " "+strings.Join(phases[:], " ▸ "), " "+phases[t.Phase()])
	title := accent.Render(diagram.Printable(t.Lesson.Title)) + fmt.Sprintf(" %d/%d ", t.Index+1, len(t.Lesson.Cards))
	line := dim.Render(strings.Repeat("─", max(0, width-ansi.StringWidth(title+progress)-1)))
	return spread(title+line, progress, width)
}

func (m *model) question(width int) string {
	t, card := m.tutor, m.tutor.Card()
	var choices []string
	for i, choice := range card.Choices {
		words := bold.Render(fmt.Sprintf(" [%d]", i+1)) + " " + diagram.Printable(choice.Text)
		if i == t.Choice {
			words = accent.Render("▸") + inverse.Render(fmt.Sprintf("[%d] %s", i+1, diagram.Printable(choice.Text)))
		}
		choices = append(choices, words)
	}
	lines := []string{prose(card.Ask, width), firstThatFits(width, strings.Join(choices, "   "), strings.Join(choices, " "), strings.Join(choices, "\n"))}
	switch {
	case t.Phase() == tutor.Predict && m.lesson.hinted:
		lines = append(lines, prose("Hint: "+card.Hint, width))
	case t.Phase() == tutor.Predict:
		lines = append(lines, accent.Render(fmt.Sprintf("Predict: press a number from 1 to %d.", len(choices))))
	case t.Phase() == tutor.Press:
		lines = append(lines, wrap(accent.Render("Now press ")+inverse.Render(" "+card.Key+" ")+accent.Render(" to "+diagram.Printable(card.Press)+"."), width))
	case m.player.Status().Held:
		lines = append(lines, accent.Render("The picture is held: space goes on."))
	default:
		lines = append(lines, accent.Render("Watch what the loop does… (r starts the card again)"))
	}
	if t.Strayed() {
		lines = append(lines, wrap(warn.Render("That was not this card's key, which is "+card.Key+". r puts the card back as it was."), width))
	}
	if m.lesson.hinted && t.Phase() != tutor.Predict {
		lines = append(lines, prose("Hint: "+card.Hint, width))
	}
	return strings.Join(lines, "\n")
}

func (m *model) verdict() string {
	t := m.tutor
	if t.Truth == tutor.NoChoice {
		return warn.Render("With your other changes no answer came true: r starts the card again.")
	}
	truth := diagram.Printable(t.Card().Choices[t.Truth].Text)
	switch t.Choice {
	case t.Truth:
		return right.Render("✓ Right: ") + bold.Render(truth)
	case tutor.NoChoice:
		return "The answer: " + bold.Render(truth)
	}
	return wrong.Render("✗ Not "+`"`+diagram.Printable(t.Card().Choices[t.Choice].Text)+`". `) + "The answer: " + bold.Render(truth)
}
