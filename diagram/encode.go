package diagram

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// encoder turns cells into text. Most lines are as they were in the last
// picture, and comparing one costs far less than encoding it again.
type encoder struct {
	theme Theme
	lines []encoded
	out   []byte
}

type encoded struct {
	cells []cell
	text  []byte
}

func (e *encoder) picture(cells []cell, w, h int, theme *Theme) string {
	if len(e.lines) != h || e.theme != *theme {
		e.lines, e.theme = make([]encoded, h), *theme
	}
	e.out = e.out[:0]
	for y := range e.lines {
		if y > 0 {
			e.out = append(e.out, '\n')
		}
		line, now := &e.lines[y], cells[y*w:(y+1)*w]
		if !slices.Equal(line.cells, now) {
			line.cells, line.text = append(line.cells[:0], now...), theme.appendLine(line.text[:0], now)
		}
		e.out = append(e.out, line.text...)
	}
	return string(e.out)
}

func (t *Theme) appendLine(out []byte, line []cell) []byte {
	const reset = "\x1b[m"
	for !t.paper && len(line) > 0 && line[len(line)-1].isBlank() {
		line = line[:len(line)-1]
	}
	open, filled := "", false
	for i := range line {
		cell := &line[i]
		// A blank looks the same in any ink that doesn't fill it.
		keep := cell.isBlank() && !filled && (open != "" || !t.paper)
		if escape := t.escapes[cell.ink]; !keep && escape != open {
			if open != "" {
				out = append(out, reset...)
			}
			out, open, filled = append(out, escape...), escape, cell.ink.fills()
		}
		out = t.appendGlyph(out, cell)
	}
	if open != "" {
		out = append(out, reset...)
	}
	return out
}

func (t *Theme) appendGlyph(out []byte, c *cell) []byte {
	switch {
	case c.r == wideTail && t.ASCII:
		return append(out, ' ')
	case c.r == wideTail:
		return out
	case c.r > unicode.MaxASCII && t.ASCII:
		return append(out, byte(toASCII(c.r)))
	}
	out = utf8.AppendRune(out, c.r)
	for i := 0; i < len(c.marks) && c.marks[i] != 0 && !t.ASCII; i++ {
		out = utf8.AppendRune(out, c.marks[i])
	}
	return out
}

func (c *cell) isBlank() bool { return c.r == ' ' && !c.ink.fills() }

func (i ink) fills() bool { return i == inverse || i == clampChip || i == alarmChip }
