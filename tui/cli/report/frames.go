package report

import (
	"math"
	"strconv"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// WriteFrames plays the first run, and writes a CSV row for each frame. There
// may be millions, and none holds text, so they do not go through csvRow.
func (j *Job) WriteFrames(o *Output) error {
	if j.Scenario.Vs != nil {
		j.Note("this scenario compares two runs, and csv holds the first")
	}
	defaults := sim.Defaults()
	columns := (&sim.Frame{Settings: &defaults}).AppendColumns(nil)
	var row []byte
	endRow := func() error {
		row[len(row)-1] = '\n'
		_, err := o.to.Write(row)
		row = row[:0]
		return err
	}
	for _, column := range columns {
		row = append(append(row, column.Name...), ',')
	}
	_ = endRow() // the next row has the error too
	run, err := Play(j.Scenario.ShownRuns()[0], j.Span, func(f *sim.Frame) error {
		j.note(f.Observed().Printed, "")
		columns = f.AppendColumns(columns[:0])
		for _, column := range columns {
			row = append(appendFigure(row, column.Value, column.Decimals == 0), ',')
		}
		return endRow()
	})
	if err == nil {
		j.note(nil, j.Span.EarlyEnd(run))
	}
	return err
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
