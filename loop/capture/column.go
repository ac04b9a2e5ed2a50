package capture

import (
	"bytes"
	"cmp"
	"errors"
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
	// doubtful is the first value such as 19,780, and markProved says that one
	// such as 19,78 has shown the mark to be a decimal one.
	doubtful     []byte
	doubtfulLine int
	markProved   bool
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
		return fatal{fmt.Errorf("%s holds frame rates, not times; record the time of each frame, or name its column with --column", quote(c.name))}
	case c.key == "frame" && c.unit == 0:
		return fatal{errors.New("these are the frames' numbers, not their times")}
	}
	return nil
}

func (c *column) cell(cells [][]byte) []byte {
	if c == nil || c.index >= len(cells) {
		return nil
	}
	return trim(cells[c.index])
}

func (c *column) filled() bool { return c != nil && c.values > 0 }

// refuse returns an error about one of the column's cells.
func (c *column) refuse(cell []byte, why string) error {
	if c.name == "" {
		return errors.New(quote(cell) + " " + why)
	}
	return fmt.Errorf("in column %s, %s %s", quote(c.name), quote(cell), why)
}

// read returns NaN for an empty or NA cell. It holds the column to one decimal
// mark: among values with points, 1,250 is not 1.25.
func (c *column) read(cells [][]byte, line int) (float64, error) {
	cell := c.cell(cells)
	if isMissing(cell) {
		return math.NaN(), nil
	}
	n := parseNumber(cell)
	switch {
	case math.IsNaN(n.value):
		return 0, c.refuse(cell, "is not a number")
	case n.value < 0 && c.key != "alpha":
		return 0, c.refuse(cell, "is negative")
	case n.mark == 0:
		c.wholes++
	case c.mark != 0 && c.mark != n.mark:
		return 0, c.refuse(cell, "is ambiguous: a point and a comma cannot both mark decimals, so save the column with no thousands marks")
	case !n.mayBeThousands:
		c.markProved = true
	case c.doubtful == nil:
		c.doubtful, c.doubtfulLine = bytes.Clone(cell), line
	}
	if n.decimals != c.decimals {
		c.decimals, c.sameDecimals = n.decimals, 0
	}
	c.mark = max(c.mark, n.mark)
	c.values++
	c.sameDecimals++
	return n.value, nil
}

// readDetail reads a column that must be filled in every row or in none. An
// empty cell gives 0, and does not count if it is optional.
func (c *column) readDetail(cells [][]byte, line int, optional bool) (float64, error) {
	if c == nil {
		return 0, nil
	}
	v, err := c.read(cells, line)
	switch blank := math.IsNaN(v); {
	case blank && optional:
	case blank && c.filled():
		err = c.refuse(c.cell(cells), "is no value, though earlier rows have one")
	case blank:
		c.blanks++
	case err == nil && c.blanks > 0:
		c.blanks, err = 0, c.refuse(c.cell(cells), "is the first value, and earlier rows have none")
	default:
		return v, err
	}
	return 0, err
}

// lostLastDigits reports a row that ends in this column and has lost digits. That shows
// only where a program wrote every value with the same number of decimals.
func (c *column) lostLastDigits(cells [][]byte) bool {
	const enough = 8
	if !c.filled() || c.index != len(cells)-1 {
		return false
	}
	cell := c.cell(cells)
	return len(cell) == 0 || c.values >= enough && c.sameDecimals == c.values && c.decimals >= 2 && parseNumber(cell).decimals < c.decimals
}

// refuseThousands reports a mark that was read as a decimal one, but is as
// likely to group thousands: the unit is too fine for such small values, or it
// is a comma among whole numbers.
func (c *column) refuseThousands(fineUnit bool) error {
	if c == nil || c.doubtful == nil || c.markProved || !fineUnit && (c.mark != ',' || 2*c.wholes <= c.values) {
		return nil
	}
	why := "is ambiguous, since a comma or point there may mark thousands or decimals; save the column with no thousands marks"
	if fineUnit && c.wholes == 0 {
		why += ", or give the next larger --unit to read them as decimal marks"
	}
	return fatal{errorAt(c.doubtfulLine, c.refuse(c.doubtful, why))}
}
