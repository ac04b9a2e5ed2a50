package chrome

import (
	"strconv"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/component/watched"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// followedLine says how a running game's input stands, and counts what was skipped or missed.
func followedLine(run watched.Summary, width int) diagram.Line {
	state := run.Feed.State()
	word := "following"
	switch {
	case state.Err != nil:
		word = "input failed: " + state.Err.Error()
	case state.Ended:
		word = "input ended"
	case run.Frames <= 1:
		word = "waiting for frame times"
	}
	var counts []diagram.Line
	add := func(n int, thing, what string) {
		if n > 1 {
			thing += "s"
		}
		if n > 0 {
			counts = append(counts, spans.Quiet(strconv.Itoa(n)+" "+thing+what))
		}
	}
	add(state.Skipped, "line", " skipped")
	add(state.Missed, "frame", " missed")
	add(state.Restarts, "restart", " of the file")
	line := spans.Join(append([]diagram.Line{spans.Quiet(word)}, counts...), "   ")
	if line.Width() > width && len(counts) > 0 && state.Err == nil {
		return spans.Join(counts, "  ")
	}
	return line
}
