package lesson

import (
	"fmt"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
	"github.com/hitchlab/hitchlab/tui/internal/workbench"
)

// Hints returns the keys that apply in the card's phase.
func (m *Model) Hints() (hints []widget.Hint) {
	offer := func(when bool, key, does string, rank int) {
		if when {
			hints = append(hints, widget.Hinted(key, does, rank))
		}
	}
	card, phase := m.visit.Card(), m.Phase()
	clue, done := card.Hint != "" && !m.hinted, phase == course.Explain
	offer(m.card.hidden() > 0, "↑ ↓", "more", 1)
	switch {
	case m.typing(): // ? and q are text there
		offer(true, "enter", "answer", 1)
		offer(clue, "tab", "hint", 2)
		offer(true, "shift+tab", "back", 5)
		offer(true, "esc", "leave", 0)
		return hints
	case m.walked < len(card.Walk):
		offer(true, "enter", "run a line", 1)
	case done:
		offer(true, "enter", "next", 1)
		offer(m.Coding(), SaveKey, "save your loop", 1)
		offer(m.Coding(), workbench.EditKey, "edit", 2)
	case m.Coding():
		offer(true, workbench.EditKey, "edit", 0)
		offer(true, "a", m.nextHelp(), 1)
		offer(card.Exercise.Blind, fmt.Sprintf("1-%d", len(offered)), "watch", 1)
		offer(m.watched.Held(), "← →", "one line", 1)
		offer(true, "space", "hold/go", 3)
		offer(true, "k", "skip", 1)
	case card.Type == presets.GoalCard:
		offer(m.setting() != nil, "← →", "change", 1)
		offer(true, "↑ ↓", "settings", 2)
		offer(true, "h", "hitch", 4)
		offer(clue, "a", "hint", 2)
		offer(true, "k", "skip", 1)
	case phase == course.Watch:
		offer(true, "space", "hold/go", 4)
		offer(true, "- +", "speed", 5)
		offer(true, "k", "skip", 4)
	case card.Number == nil:
		offer(true, fmt.Sprintf("1-%d", len(card.Choices)), "answer", 1)
		offer(clue, "a", "hint", 2)
	}
	offer(done && !m.Coding(), "backspace", "back", 5)
	offer(card.Scored(), "r", "start again", 4)
	offer(!m.Coding(), "esc", "leave", 3)
	return widget.WithHelpAndQuit(hints...)
}
