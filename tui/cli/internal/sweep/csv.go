package sweep

import (
	"encoding/csv"
	"strconv"
	"strings"
)

type csvRows struct {
	labeller
	to    *csv.Writer
	begun bool
}

func (c *csvRows) Streams() bool { return true }

func (c *csvRows) Add(row *Row) error {
	var lines [][]string
	if !c.begun {
		c.begun = true
		lines = append(lines, append(c.headings(), "speed", "frame_rate", "worst_gap_ms", "motion_error_ms", "lost_ms", "findings", "ended_early"))
	}
	for i, run := range row.Job.Scenario.Runs() {
		r, line := row.Results[i], c.labels(row, i, &run.Settings)
		line[0] = asText(line[0])
		for _, figure := range []float64{r.Speed(), r.FrameRate(), ms(r.RenderGaps.Max()), r.MotionError(), ms(lost(r, &run.Settings))} {
			line = append(line, strconv.FormatFloat(figure, 'f', 6, 64))
		}
		lines = append(lines, append(line, strings.Join(ids(r), " "), r.EarlyEnd))
	}
	return c.to.WriteAll(lines)
}

func (c *csvRows) Close() error { return nil }

// asText keeps a spreadsheet from taking a file's name for a formula.
func asText(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
