package report

import (
	"bufio"
	"cmp"
	"io"
	"math"
	"strconv"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// CSV streams a row a frame, and tells note what the rows cannot say. No cell
// ever needs quotes, so they go out without encoding/csv's string for each.
func (j *Job) CSV(w io.Writer, note func(string)) error {
	if j.Scenario.Vs != nil {
		note("this scenario compares two runs, and csv holds the first")
	}
	out, fields := bufio.NewWriterSize(w, 64<<10), sim.FrameFields()
	var row []byte
	flush := func() error {
		row[len(row)-1] = '\n'
		_, err := out.Write(row)
		row = row[:0]
		return err
	}
	for _, field := range fields {
		row = append(append(row, field.Name...), ',')
	}
	if err := flush(); err != nil {
		return err
	}
	run, err := Play(j.Scenario.Scenario, j.Span, func(f *sim.Frame) error {
		for _, field := range fields {
			row = append(appendFigure(row, field.Of(f), field.Whole), ',')
		}
		return flush()
	})
	if err = cmp.Or(err, out.Flush()); err == nil && run.Frozen() != "" {
		note("the game froze: " + run.Frozen())
	}
	return err
}

// appendFigure writes six decimals, which in ms is every nanosecond. Whole
// numbers are used because strconv is several times slower at fixed decimals.
func appendFigure(row []byte, v float64, whole bool) []byte {
	const million = 1_000_000
	if whole && v >= 0 && v < 10 {
		return append(row, '0'+byte(v))
	}
	if whole {
		return strconv.AppendInt(row, int64(v), 10)
	}
	if v == 0 { // as most are
		return append(row, "0.000000"...)
	}
	if math.Abs(v) > math.MaxInt64/million {
		return strconv.AppendFloat(row, v, 'f', 6, 64)
	}
	n := int64(math.RoundToEven(v * million))
	if n < 0 {
		row, n = append(row, '-'), -n
	}
	row = strconv.AppendInt(row, n/million, 10)
	point := len(row)
	row = strconv.AppendInt(row, million+n%million, 10)
	row[point] = '.'
	return row
}
