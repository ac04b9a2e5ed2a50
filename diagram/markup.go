package diagram

import "strings"

// markupInks says what each SGR code of [Canvas.Markup] means.
var markupInks = map[string]ink{"1": strong, "2": faint, "7": inverse, "31": alarm, "32": good, "35": clamp, "36": game}

// Markup draws lines of text that were styled with lipgloss or bubbles. Bold,
// faint, reverse, red, green, magenta and cyan are drawn in the theme's inks,
// and every other escape is left out, so nothing in s reaches the terminal as
// anything but text.
func (c *Canvas) Markup(r Rect, s string) {
	if !c.within(r) {
		return
	}
	y, pen := r.Y, plain
	for line := range strings.SplitSeq(s, "\n") {
		if y == r.bottom() {
			return
		}
		t := c.text(pen)
		for line != "" {
			words, rest, _ := strings.Cut(line, "\x1b[")
			t.add(words)
			var codes string
			if codes, line, _ = strings.Cut(rest, "m"); rest != "" {
				pen = markupInks[codes[strings.LastIndexByte(codes, ';')+1:]]
				t.in(pen)
			}
		}
		for t.width() > r.W && t.cells[t.width()-1].isBlank() {
			t.cells = t.cells[:t.width()-1]
		}
		c.put(r.X, y, t.cut(r.W))
		y++
	}
}
