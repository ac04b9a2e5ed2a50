package report

import (
	"bufio"
	"cmp"
	"io"
	"math"
	"strconv"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// CSV streams a row a frame. No cell ever needs quotes, so they go out without
// encoding/csv's string for each.
func (j *Job) CSV(w io.Writer) error {
	if j.Scenario.Vs != nil {
		j.Note("this scenario compares two runs, and csv holds the first")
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
		if f.Own != nil {
			j.notePrinted(f.Own.Printed)
		}
		for _, field := range fields {
			row = append(appendFigure(row, field.Of(f), field.Whole), ',')
		}
		return flush()
	})
	if err == nil {
		j.noteEarlyEnd(j.Span.EarlyEnd(run))
	}
	return cmp.Or(err, out.Flush())
}

// appendFigure writes six decimals, which in ms is every nanosecond. Whole
// numbers are used because strconv is several times slower at fixed decimals.
func appendFigure(row []byte, v float64, whole bool) []byte {
	const million = 1_000_000
	if whole {
		return strconv.AppendInt(row, int64(v), 10)
	}
	if math.Abs(v) > math.MaxInt64/million {
		return strconv.AppendFloat(row, v, 'f', 6, 64)
	}
	n := int64(math.RoundToEven(v * million))
	if n < 0 {
		row, n = append(row, '-'), -n
	}
	row = strconv.AppendInt(row, n/million, 10)
	// The million keeps the leading zeros, and its 1 gives way to the point.
	point := len(row)
	row = strconv.AppendInt(row, million+n%million, 10)
	row[point] = '.'
	return row
}
