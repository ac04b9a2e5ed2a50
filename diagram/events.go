package diagram

import "strings"

// event returns the frame's mark in the events row, and its name if it is news.
func event(f *Record) (mark rune, pen ink, name string) {
	switch {
	case f.Panicked && f.Clamped:
		return 'P', alarm, "clamp+panic"
	case f.Panicked:
		return 'P', alarm, "panic"
	case f.Clamped:
		return 'C', clamp, "clamp"
	case f.Rollback > 0:
		return 'R', clamp, "rollback"
	case f.Hitch > 0:
		return 'H', strong, "hitch"
	case f.Woke:
		return 'W', clamp, "wake"
	case f.Sleeps:
		return 'Z', clamp, "sleep"
	case f.Changed != nil:
		return '*', game, f.Changed.Name()
	case f.SingleSteps > 0:
		return 'S', step, "single step"
	case f.Paused:
		return 'p', plain, ""
	case f.Chores > 0:
		return 'x', clamp, ""
	case f.Halved:
		return '½', plain, ""
	case f.Snapped:
		return '≈', good, ""
	}
	return ' ', plain, ""
}

// stretches name the marks that come in runs.
var stretches = map[rune]string{'p': "paused", 'x': "chores", '½': "half rate", '≈': "snapped"}

// events marks each frame, and spells a mark out where nothing else is in the way.
func (c *Canvas) events(chart Rect, y int, l *Lane) {
	markAt := func(n int) (rune, ink, string) {
		if f := l.History.Back(n); f != nil && n < chart.W {
			return event(f)
		}
		return ' ', plain, ""
	}
	for n := 0; n < chart.W; n++ {
		x := chart.right() - 1 - n
		mark, pen, name := markAt(n)
		if mark == ' ' {
			continue
		}
		c.set(x, y, mark, pen)
		newer, _, _ := markAt(n - 1)
		isNews := name != ""
		if !isNews && newer != mark {
			name = stretches[mark]
		}
		t := c.text(pen).add(" ")
		for word := range strings.SplitSeq(name, "-") { // a setting reads as in the panel
			t.add(word).add(" ")
		}
		fits := name != "" && x-t.width() >= chart.X
		for i := 1; fits && i <= t.width(); i++ {
			older, _, news := markAt(n + i)
			fits = news == "" && (isNews || older == mark || older == ' ')
		}
		if fits {
			c.putRight(x, y, t)
			n += t.width()
		}
	}
}
