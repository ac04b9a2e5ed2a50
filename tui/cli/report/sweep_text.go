package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/words"
)

// sweepTable keeps only its cells until the widths are known.
type sweepTable struct {
	labeller
	to    io.Writer
	lines [][]string
}

func (t *sweepTable) Streams() bool { return false }

func (t *sweepTable) Add(row *Row) error {
	for i, run := range row.Job.Scenario.Runs() {
		r := row.Results[i]
		t.lines = append(t.lines, append(t.labels(row, i, &run.Settings),
			fmt.Sprintf("%.1f%%", 100*r.Speed()), fmt.Sprintf("%.1f", r.FrameRate()), fmt.Sprintf("%.1f ms", words.Ms(r.RenderGaps.Max())),
			fmt.Sprintf("%.2f ms", r.MotionError()), fmt.Sprintf("%.1f ms", words.Ms(lost(r, &run.Settings))), verdict(r)))
	}
	return nil
}

func verdict(r *judge.Result) string {
	text := strings.Join(ids(r), ", ")
	switch {
	case text == "" && r.TooShort():
		text = "too short to tell"
	case text == "":
		text = "healthy"
	}
	if r.EarlyEnd != "" && r.Frozen == "" {
		text += " (ended early)"
	}
	return text
}

func (t *sweepTable) Close() error {
	headings := append(t.headings(), "speed", "frames/s", "worst gap", "motion error", "time lost", "findings")
	lines, widths := append([][]string{headings}, t.lines...), make([]int, len(headings))
	for _, line := range lines {
		for i, cell := range line {
			widths[i] = max(widths[i], canvas.Width(cell))
		}
	}
	out := bufio.NewWriter(t.to)
	for _, line := range lines {
		// Figures go to the right, between the name and the findings.
		for i, cell := range line[:len(line)-1] {
			if pad := strings.Repeat(" ", widths[i]-canvas.Width(cell)); i == 0 {
				line[i] = cell + pad
			} else {
				line[i] = pad + cell
			}
		}
		_, _ = out.WriteString(strings.Join(line, "  ") + "\n") // Flush has the error
	}
	return out.Flush()
}
