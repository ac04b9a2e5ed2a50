package chrome

import (
	"strconv"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/component/watched"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// followed says what became of a running game's input.
type followed struct {
	facts followFacts
	text  diagram.Line
}

type followFacts struct {
	skipped, missed, restarts int
	begun, ended              bool
}

func (f *followed) line(r *watched.Model, width int) diagram.Line {
	state := r.Feed.State()
	facts := followFacts{state.Skipped, state.Missed, state.Restarts, r.Player().Totals().Frames > 1, state.Ended}
	if f.text != nil && facts == f.facts {
		return f.text
	}
	word := "following"
	switch {
	case state.Err != nil:
		word = "input failed: " + state.Err.Error()
	case facts.ended:
		word = "input ended"
	case !facts.begun:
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
	add(facts.skipped, "line", " skipped")
	add(facts.missed, "frame", " missed")
	add(facts.restarts, "restart", " of the file")
	f.facts, f.text = facts, spans.Join(append([]diagram.Line{spans.Quiet(word)}, counts...), "   ")
	if f.text.Width() > width && len(counts) > 0 && state.Err == nil {
		f.text = spans.Join(counts, "  ")
	}
	return f.text
}
