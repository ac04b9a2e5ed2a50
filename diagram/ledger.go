package diagram

import (
	"math"
	"time"
)

// Ledger draws where the time went as one stacked bar, with its figures on the
// rows under it.
func (c *Canvas) Ledger(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	sums := &f.Tally
	parts := [...]struct {
		name  string
		shade rune
		ink   ink
		time  time.Duration
	}{
		{"stepped", '█', step, sums.Stepped},
		{"dropped", '▓', alarm, sums.Dropped},
		{"clamped", '▒', clamp, sums.Clamped},
		{"paused", '░', plain, sums.Paused},
		{"slept", '·', plain, sums.Slept},
	}
	c.name(r.X, r.Y, l, "ledger")
	total, present := 0.0, 0
	for _, part := range parts {
		if total += part.time.Seconds(); part.time > 0 {
			present++
		}
	}
	// Each part gets a cell first, so that one hitch in an hour still shows.
	x, spare, sum, given := r.X+labelWidth, float64(r.W-labelWidth-present), 0.0, 0
	t := c.text(plain)
	for i, part := range parts {
		if part.time > 0 {
			sum += part.time.Seconds()
			more := int(math.Round(spare*sum/total)) - given
			c.row(x, x+more, r.Y, part.shade, part.ink)
			x, given = x+more+1, given+more
		}
		if part.time > 0 || i < 3 {
			t.in(part.ink).rune(swatch(part.shade)).in(plain).add(" ").add(part.name).add(" ").time(part.time).add("  ")
		}
	}
	t.cells = t.cells[:t.width()-2]
	indent := max(0, min(labelWidth, r.W-t.width()))
	c.putWrapped(Rect{r.X + indent, r.Y + 1, r.W - indent, r.H - 1}, t)
}

// swatch keeps a legend's full block from merging with the bar above it.
func swatch(shade rune) rune {
	if shade == '█' {
		return '■'
	}
	return shade
}
