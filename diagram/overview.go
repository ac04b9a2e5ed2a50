package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
)

// Overview draws a whole recording on one row, with the playhead in a column.
// A column's height is 0 for usual frames, and up to 1 for long ones.
func (c *Canvas) Overview(r Rect, heights []float64, playhead int) {
	c.cells.Clip(cells.Rect(r))
	for x, height := range heights {
		switch {
		case x == playhead:
			c.cells.Set(r.X+x, r.Y, '┃', Leftover)
		case height > 0:
			c.cells.Set(r.X+x, r.Y, eighths[2+int(math.Ceil(5*min(height, 1)))], Quiet)
		default:
			c.cells.Set(r.X+x, r.Y, eighths[1], Faint)
		}
	}
}
