package diagram

import (
	"bytes"
	"math"
	"strconv"
	"time"
	"unicode"
)

// text builds one line of cells. It stands in for fmt, which would allocate
// for every figure on every tick.
type text struct {
	cells  []cell
	ink    ink
	digits []byte
}

// text returns the canvas's one line under construction, emptied.
func (c *Canvas) text(i ink) *text {
	c.pen.cells, c.pen.ink = c.pen.cells[:0], i
	return &c.pen
}

func (t *text) in(i ink) *text {
	t.ink = i
	return t
}

func (t *text) width() int { return len(t.cells) }

func (t *text) add(s string) *text {
	for _, r := range s {
		if r >= ' ' && r < unicode.MaxASCII || r >= '─' && r <= '●' { // all one cell wide
			t.cells = append(t.cells, cell{r: r, ink: t.ink})
		} else {
			t.rune(r)
		}
	}
	return t
}

func (t *text) rune(r rune) *text {
	if r = printable(r); r < 0 {
		return t
	}
	switch last, width := len(t.cells)-1, widths.RuneWidth(r); {
	case width > 0:
		t.cells = append(t.cells, cell{r: r, ink: t.ink})
		if width > 1 {
			t.cells = append(t.cells, cell{r: wideTail, ink: t.ink})
		}
	case last >= 0 && t.cells[last].marks[0] == 0:
		t.cells[last].marks[0] = r
	case last >= 0:
		t.cells[last].marks[1] = r
	}
	return t
}

func (t *text) addDigits() *text {
	for _, b := range t.digits {
		t.cells = append(t.cells, cell{r: rune(b), ink: t.ink})
	}
	return t
}

func (t *text) int(n int) *text {
	t.digits = strconv.AppendInt(t.digits[:0], int64(n), 10)
	return t.addDigits()
}

// count writes "1 step" or "2 steps".
func (t *text) count(n int, noun string) *text {
	if t.int(n).add(" ").add(noun); n != 1 {
		t.add("s")
	}
	return t
}

func (t *text) fixed(v float64, decimals int) *text {
	t.digits = strconv.AppendFloat(t.digits[:0], v, 'f', decimals, 64)
	if t.digits[0] == '-' && len(bytes.Trim(t.digits, "-0.")) == 0 {
		t.digits = append(t.digits[:0], t.digits[1:]...)
	}
	return t.addDigits()
}

func (t *text) signed(v float64, decimals int) *text {
	if v > -0.5*math.Pow10(-decimals) {
		t.add("+")
	}
	return t.fixed(v, decimals)
}

// rate writes a whole number, or one decimal where that would say little.
func (t *text) rate(v float64) *text {
	if v < 9.95 && math.Abs(v-math.Round(v)) >= 0.05 {
		return t.fixed(v, 1)
	}
	return t.fixed(v, 0)
}

// time writes a duration in the unit that suits it.
func (t *text) time(d time.Duration) *text {
	switch size := d.Abs(); {
	case size == 0:
		return t.add("0 ms")
	case size < 950*time.Microsecond:
		return t.fixed(ms(d), 2).add(" ms")
	case size < time.Second:
		return t.fixed(ms(d), 1).add(" ms")
	case size < 2*time.Minute:
		return t.fixed(d.Seconds(), 2).add(" s")
	case size < 2*time.Hour:
		return t.fixed(d.Minutes(), 1).add(" min")
	}
	return t.fixed(d.Hours(), 1).add(" h")
}

// pad adds spaces up to a width, so that what follows keeps still.
func (t *text) pad(width int) *text {
	for len(t.cells) < width {
		t.cells = append(t.cells, cell{r: ' '})
	}
	return t
}

// fit takes back what was added since mark if the line has outgrown the width.
// It returns the mark for the next part.
func (t *text) fit(mark, width int) int {
	if len(t.cells) > width {
		t.cells = t.cells[:mark]
	}
	return len(t.cells)
}

// cut shortens the line to the width, with an ellipsis.
func (t *text) cut(width int) *text {
	if len(t.cells) > max(width, 0) {
		keep := max(width-1, 0)
		if keep > 0 && t.cells[keep].r == wideTail {
			keep--
		}
		t.cells = append(t.cells[:keep], cell{r: '…', ink: t.cells[keep].ink})
	}
	return t
}

func (t *text) String() string { return string(new(Theme).appendLine(nil, t.cells)) }

func ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// decimalsFor gives times enough decimals to tell one step from the next.
func decimalsFor(stepLength time.Duration) int {
	if stepLength < 2*time.Millisecond {
		return 3
	}
	return 1
}
