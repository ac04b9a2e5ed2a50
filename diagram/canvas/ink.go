package canvas

import "github.com/hitchlab/hitchlab/loop/words"

// Ink is what a colour means. A palette says how that looks.
type Ink uint16

// The inks. Each idea has one colour, and a faded one for what is past.
const (
	Plain Ink = iota
	Faint
	Quiet
	Strong
	Step
	Leftover
	Good
	Alarm
	Clamp
	StepFaded
	LeftoverFaded
	AlarmFaded
	ClampFaded

	// These are grounds, or background colours, which a palette with few colours draws as a texture or not at all.
	Paper
	Raised
	Track
	Sweet
	Since
	Lit

	colours // how many inks have a colour of their own

	// A chip is dark text on a ground of that colour.
	Inverse
	LeftoverChip
	AlarmChip
	ClampChip
)

var chipGrounds = map[Ink]Ink{Inverse: Plain, LeftoverChip: Leftover, AlarmChip: Alarm, ClampChip: Clamp}

// Chip returns the ground of a chip, and whether the ink is one.
func (i Ink) Chip() (Ink, bool) {
	if i < colours {
		return i, false
	}
	return chipGrounds[i], true
}

// isSolid reports whether, as a ground, it is a block of colour.
func (i Ink) isSolid() bool { return i < Paper }

// Say returns text in the ink.
func (i Ink) Say(text string) Span { return Span{Text: text, Ink: i} }

// Line returns text as a line in the ink, made safe to show.
func (i Ink) Line(text string) Line { return Line{i.Say(words.Printable(text))} }
