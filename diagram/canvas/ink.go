package canvas

import "github.com/hitchlab/hitchlab/loop/words"

// Ink is what a colour means. A theme says how that looks.
type Ink uint16

// The inks. Each idea has one colour, and a faded one for what is past.
const (
	Plain Ink = iota
	Faint     // lines, and things far back
	Quiet     // a readable grey, for names
	Strong
	Step     // blue
	Leftover // amber
	Alarm    // red
	Clamp    // violet
	StepFaded
	LeftoverFaded
	AlarmFaded
	ClampFaded
	Good // green

	// These are grounds, or background colours. A terminal with few colours
	// draws them as a texture, or not at all.
	Paper
	Raised // behind the footer and the cards
	Track  // the empty part of a brick
	Sweet  // the band in which no step is owed
	Since  // time that no frame has counted yet, which is hatched
	Lit    // the running line of code

	inkCount // how many inks have a colour of their own

	// A chip is dark text on a ground of that colour.
	Inverse
	AlarmChip
	ClampChip
)

var chipGrounds = [...]Ink{Inverse: Plain, AlarmChip: Alarm, ClampChip: Clamp}

// Chip returns the ground of a chip, and whether the ink is one.
func (i Ink) Chip() (Ink, bool) { return chipGrounds[i], i > inkCount }

// Say returns text in the ink.
func (i Ink) Say(text string) Span { return Span{text, i} }

// Line returns text as a line in the ink, made safe to show.
func (i Ink) Line(text string) Line { return Line{i.Say(words.Printable(text))} }

// Faded returns Step, Leftover, Alarm or Clamp as it is for the latest frame,
// and dimmer for an earlier one.
func Faded(ink Ink, latest bool) Ink {
	if latest || ink < Step || ink > Clamp {
		return ink
	}
	return ink - Step + StepFaded
}

// isSolid reports whether, as a ground, it is a block of colour.
func (i Ink) isSolid() bool { return i < Paper }

func (i Ink) isDim() bool { return i == Faint || i == Sweet || i >= StepFaded && i <= ClampFaded }
