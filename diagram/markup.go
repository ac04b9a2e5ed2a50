package diagram

import "strings"

// markupInks says what each SGR code of [Canvas.Markup] means.
var markupInks = map[string]Ink{"1": Strong, "2": Faint, "7": Inverse, "31": Alarm, "32": Good, "35": Clamp, "36": Leftover}

// Markup draws lines of text that were styled with lipgloss or bubbles. Bold,
// faint, reverse, red, green, magenta and cyan are drawn in the theme's inks,
// and every other escape is left out, so nothing in s reaches the terminal as
// anything but text. Text of your own is better drawn with [Canvas.Write].
func (c *Canvas) Markup(r Rect, s string) {
	var lines []Line
	ink := Plain
	for text := range strings.SplitSeq(s, "\n") {
		var line Line
		for text = strings.TrimRight(text, " "); text != ""; {
			words, escape, found := strings.Cut(text, "\x1b[")
			line = append(line, ink.Say(words))
			codes, rest, _ := strings.Cut(escape, "m")
			if found {
				ink = markupInks[codes[strings.LastIndexByte(codes, ';')+1:]]
			}
			text = rest
		}
		lines = append(lines, line)
	}
	c.Write(r, lines...)
}
