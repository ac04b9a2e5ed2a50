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
		ink   Ink
		time  time.Duration
	}{
		{"stepped", '█', Step, sums.Stepped},
		{"dropped", '▓', Alarm, sums.Dropped},
		{"clamped", '▒', Clamp, sums.Clamped},
		{"paused", '░', Quiet, sums.Paused},
		{"slept", '·', Quiet, sums.Slept},
	}
	c.name(r.X, r.Y, l, "ledger")
	total, present := 0.0, 0
	for _, part := range parts {
		total += part.time.Seconds()
		if part.time > 0 {
			present++
		}
	}
	// Each part gets a cell first, so that one hitch in an hour still shows.
	x, spare, sum, given := r.X+nameWidth, float64(r.W-nameWidth-present), 0.0, 0
	var legend []Line
	for i, part := range parts {
		if part.time > 0 {
			sum += part.time.Seconds()
			more := int(math.Round(spare*sum/total)) - given
			c.cells.Row(x, x+more, r.Y, part.shade, part.ink)
			x, given = x+more+1, given+more
		}
		swatch := string(part.shade)
		if i == 0 {
			swatch = "■" // a full block would merge with the bar above
		}
		if part.time > 0 || i < 3 {
			legend = append(legend, Line{part.ink.Say(swatch), Quiet.Say(" " + part.name + " "), Plain.Say(steadyLength(part.time))})
		}
	}
	c.writeFlowing(r.indented(1), legend...)
}

// indented returns r without its first rows, and where there is room to spare,
// without the column of names.
func (r Rect) indented(rows int) Rect {
	indent := nameWidth
	if r.W < 62 {
		indent = 0
	}
	return Rect{r.X + indent, r.Y + rows, r.W - indent, r.H - rows}
}
