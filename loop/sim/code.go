package sim

import (
	"fmt"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// CodeRole says what a line of a loop's code does to the diagram.
type CodeRole int

// The roles. A CodeTest and the lines indented under it run once for each step.
const (
	CodePlain CodeRole = iota
	CodeWait
	CodeClamp
	CodeCount // brings the frame's time in
	CodeTest
	CodeLimit
	CodeStep
	CodeDraw
	CodeChores
	CodeStall
	CodeSmooth
)

// CodeLine is a line of a loop's code, with what it came to in one frame.
type CodeLine struct {
	Role        CodeRole
	Text, Value string
	// Skipped marks a line that the frame did not run.
	Skipped bool
}

// Code returns the loop as it ran this frame, with only the guards that are
// on. turn is how many of the frame's steps have been run, for the values of
// the lines that repeat. It is a script where [Settings.Listing] gives one, and
// otherwise has pseudo-code. The lines above the CodeWait only set the loop up.
func (f *Frame) Code(turn int) []CodeLine {
	l := listing{Frame: f, Settings: f.Settings, turn: turn}
	f.Kind().code(&l)
	return l.lines
}

// LoopSteps returns the steps that the loop itself ran: all but the single steps.
func (f *Frame) LoopSteps() int { return f.Steps - f.SingleSteps }

// listing writes a frame's code from top to bottom.
type listing struct {
	*Frame
	*Settings
	turn  int
	lines []CodeLine
	// indent and skipped are those of the block that is open.
	indent  string
	skipped bool
}

func (l *listing) add(role CodeRole, text, value string) {
	l.lines = append(l.lines, CodeLine{Role: role, Text: l.indent + text, Value: value, Skipped: l.skipped})
}

// plain adds lines that have no role or value. Empty ones are left out.
func (l *listing) plain(texts ...string) {
	for _, text := range texts {
		if text != "" {
			l.add(CodePlain, text, "")
		}
	}
}

const oneIndent = "    "

// open adds the head of a block, and indents the lines that follow until close.
func (l *listing) open(role CodeRole, head, value string, ran bool) {
	l.add(role, head, value)
	l.indent, l.skipped = l.indent+oneIndent, !ran
}

func (l *listing) close() { l.indent, l.skipped = l.indent[len(oneIndent):], false }

// block adds a head with one line under it.
func (l *listing) block(role CodeRole, head, value string, ran bool, body string) {
	l.open(role, head, value, ran)
	l.plain(body)
	l.close()
}

// figures writes game time in ms, with enough decimals to tell steps apart.
func (l *listing) figures(d time.Duration) string {
	if l.FixedDelta < 2*time.Millisecond {
		return fmt.Sprintf("%.3f", words.Ms(d))
	}
	return fmt.Sprintf("%.1f", words.Ms(d))
}

func (l *listing) ms(d time.Duration) string { return l.figures(d) + " ms" }

func (l *listing) alphaFigure() string { return fmt.Sprintf("alpha %.2f", l.alphaBelow(0.99)) }

// alphaBelow keeps an alpha under 1 from being rounded up to it.
func (f *Frame) alphaBelow(most float64) float64 {
	if f.Alpha < 1 {
		return min(f.Alpha, most)
	}
	return f.Alpha
}

// either chooses between two texts.
func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// textIf returns the text while the condition holds, and otherwise "".
func textIf(holds bool, text string) string { return either(holds, text, "") }
