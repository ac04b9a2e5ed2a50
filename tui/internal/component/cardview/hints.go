package cardview

import (
	"strconv"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
)

// Hints returns the keys that apply in the card's phase.
func (m *Model) Hints() []keys.Hint {
	hints := m.phaseHints()
	if m.card.hidden() > 0 {
		hints = append(hints, keys.Hinted("↑ ↓", "more", 1))
	}
	if m.typing() { // ? and q are text there
		return append(hints, keys.Hinted("esc", "leave", 0))
	}
	return keys.WithHelpAndQuit(append(hints, keys.Hinted("esc", "leave", 3))...)
}

func (m *Model) phaseHints() []keys.Hint {
	hint, card := keys.Hinted, m.visit.Card()
	clue := func(key string) []keys.Hint {
		if card.Hint == "" || m.hinted {
			return nil
		}
		return []keys.Hint{hint(key, "hint", 2)}
	}
	switch phase := m.Phase(); {
	case card.Kind == presets.NarrationCard:
		return []keys.Hint{hint("enter", "next", 1), hint("backspace", "back", 5)}
	case phase == cardstate.Explain:
		return []keys.Hint{hint("enter", "next", 1), hint("backspace", "back", 5), hint("r", "again", 4)}
	case card.Kind == presets.GoalCard:
		hints := append([]keys.Hint{hint("↑ ↓", "settings", 2), hint("h", "hitch", 4)}, clue("a")...)
		return append(hints, hint("r", "again", 5), hint("k", "skip", 1))
	case phase == cardstate.Watch:
		return []keys.Hint{hint("r", "again", 1), hint("space", "hold/go", 4), hint("- +", "speed", 5)}
	case m.typing():
		return append(append([]keys.Hint{hint("enter", "answer", 1)}, clue("tab")...), hint("shift+tab", "back", 5))
	case card.Kind == presets.NumberCard:
		return []keys.Hint{hint("r", "again", 1)}
	}
	return append([]keys.Hint{hint("1-"+strconv.Itoa(len(card.Choices)), "answer", 1)}, clue("a")...)
}
