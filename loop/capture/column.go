package capture

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strings"
	"time"
)

// column is what a name says of a column, and how its numbers have been written
// so far. A nil column is one that the table lacks, and its cells are empty.
type column struct {
	index int
	// key is the name without its case, punctuation and unit.
	name, key string
	// unit and holds are zero if the name does not tell.
	unit  time.Duration
	holds meaning

	// values counts the numbers, of which wholes had no mark, and blanks the empty cells.
	values, wholes, blanks int
	mark                   byte
	// The latest value had so many decimals, and sameDecimals values in a row have had as many.
	decimals, sameDecimals int
	// doubt names the first value such as 19,780, and markProved says that one
	// such as 19,78 has shown the mark to be a decimal one.
	doubt      error
	markProved bool
}

var (
	// unitSuffix matches frame_ms, Frame (ms), TimeInSeconds, and a unit alone.
	unitSuffix = regexp.MustCompile(`(?i)^(.*(?:time|frame|step|stamp|elapsed))(?:in)?(ms|us|ns|seconds)$|^(.*?)(?:^|[\s_(\[]+)(?:in[ _])?([\pL\x{FFFD}]+)[)\]]?$`)
	notInKey   = regexp.MustCompile(`[^\pL\pN]`)
	deltasKey  = regexp.MustCompile(`^(frametime|delta|duration|ms(between|in|until|cpu|gpu))|^(frame|raw|dt|cpubusy)$`)
	rateKey    = regexp.MustCompile(`^fps|^rate$|^\pL*(fps|framerate|framesper|hz)(second)?$`)
)

func newColumn(index int, name string) *column {
	c, bare := &column{index: index, name: name}, name
	if m := unitSuffix.FindStringSubmatch(name); m != nil {
		if c.unit = unitNamed(m[2] + m[4]); c.unit != 0 {
			bare = cmp.Or(m[1]+m[3], name)
		}
	}
	// No key is empty, so that none is found by mistake.
	c.key = cmp.Or(notInKey.ReplaceAllString(strings.ToLower(bare), ""), name)
	if deltasKey.MatchString(c.key) {
		c.holds = deltas
	}
	return c
}

// refuseUntimed reports a name that says the column holds something other than times.
func (c *column) refuseUntimed() error {
	switch {
	case rateKey.MatchString(c.key):
		return fatalf("%.40q holds frame rates, not times; record the time of each frame, or name its column with --column", c.name)
	case c.key == "frame" && c.unit == 0:
		return fatalf("these are the frames' numbers, not their times")
	}
	return nil
}

func (c *column) filled() bool { return c != nil && c.values > 0 }

// refuse returns an error about one of the column's cells.
func (c *column) refuse(cell []byte, why string) error {
	if c.name == "" {
		return fmt.Errorf("%.40q %s", cell, why)
	}
	return fmt.Errorf("in column %.40q, %.40q %s", c.name, cell, why)
}

// cell returns the present row's cell in that column.
func (r *reader) cell(c *column) []byte {
	if c == nil || c.index >= len(r.cells) {
		return nil
	}
	return trim(r.cells[c.index])
}

// refuseCell notes the present row's first fault, and returns NaN for the cell's value.
func (r *reader) refuseCell(c *column, why string) float64 {
	r.refusal = cmp.Or(r.refusal, c.refuse(r.cell(c), why))
	return math.NaN()
}

// value returns NaN for an empty or NA cell. It holds the column to one decimal
// mark: among values with points, 1,250 is not 1.25.
func (r *reader) value(c *column) float64 {
	cell := r.cell(c)
	if isMissing(cell) {
		return math.NaN()
	}
	n := parseNumber(cell)
	switch {
	case math.IsNaN(n.value):
		return r.refuseCell(c, "is not a number")
	case n.value < 0 && c.key != "alpha":
		return r.refuseCell(c, "is negative")
	case n.mark == 0:
		c.wholes++
	case c.mark != 0 && c.mark != n.mark:
		return r.refuseCell(c, ambiguousMark)
	case !n.mayBeThousands:
		c.markProved = true
	case c.doubt == nil:
		c.doubt = errorAt(r.line, c.refuse(cell, ambiguousMark))
	}
	if n.decimals != c.decimals {
		c.decimals, c.sameDecimals = n.decimals, 0
	}
	c.mark = max(c.mark, n.mark)
	c.values++
	c.sameDecimals++
	return n.value
}

const ambiguousMark = "is ambiguous, since a comma or point there may mark thousands or decimals; save the column with no thousands marks"

// detail reads a column that must be filled in every row or in none. An empty
// cell gives 0, and does not count if it is optional.
func (r *reader) detail(c *column, optional bool) float64 {
	if c == nil {
		return 0
	}
	v := r.value(c)
	if math.IsNaN(v) {
		if v = 0; !optional {
			c.blanks++
		}
	}
	if c.blanks > 0 && c.filled() {
		c.blanks = 0 // a follower skips this row, and goes on
		r.refuseCell(c, "is unlike the rows above: fill the column in every row or in none")
	}
	return v
}

// lostLastDigits reports a row that ends in this column and has lost digits. That shows
// only where a program wrote every value with the same number of decimals.
func (r *reader) lostLastDigits(c *column) bool {
	const enough = 8
	return c.filled() && c.index == len(r.cells)-1 &&
		(len(r.cell(c)) == 0 || c.values >= enough && c.sameDecimals == c.values && c.decimals >= 2 && parseNumber(r.cell(c)).decimals < c.decimals)
}

// refuseThousands reports a mark that was read as a decimal one, but is as
// likely to group thousands: the unit is too fine for such small values, or it
// is a comma among whole numbers.
func (c *column) refuseThousands(fineUnit bool) error {
	switch {
	case c == nil || c.doubt == nil || c.markProved || !fineUnit && (c.mark != ',' || 2*c.wholes <= c.values):
		return nil
	case c.wholes == 0:
		return fatalf("%w, or give the next larger --unit to read them as decimal marks", c.doubt)
	}
	return fatal{c.doubt}
}
