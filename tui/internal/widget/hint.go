package widget

import (
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// Hint is a key with a word or two. The higher its rank, the sooner it is left out.
type Hint struct {
	Key, Does string
	Rank      int
}

// Hinted returns a hint.
func Hinted(name, does string, rank int) Hint { return Hint{name, does, rank} }

// HintLine leaves out the least important hints until the rest fit. Cutting
// the line short instead would lose the key that quits, which comes last.
func HintLine(width int, hints ...Hint) canvas.Line {
	hints = slices.Clone(hints)
	for {
		var parts []canvas.Line
		least := 0
		for i, h := range hints {
			parts = append(parts, canvas.Cat(strong(h.Key), quiet(" "+h.Does)))
			if h.Rank > hints[least].Rank {
				least = i
			}
		}
		line := canvas.FirstThatFits(width, canvas.Join(parts, "   "), canvas.Join(parts, "  "))
		if line.Width() <= width || len(hints) <= 1 {
			return line
		}
		hints = slices.Delete(hints, least, least+1)
	}
}

// WithHelpAndQuit adds the hints that are left out last.
func WithHelpAndQuit(hints ...Hint) []Hint {
	return append(hints, Hinted("?", "help", 0), Hinted("q", "quit", 0))
}
