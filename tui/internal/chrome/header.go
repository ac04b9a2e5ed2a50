// Package chrome is the text around the picture. Composing it costs more than
// drawing every panel, so each part is kept until what it shows has changed.
package chrome

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/player"
	"github.com/hitchlab/hitchlab/tui/internal/runs"
	"github.com/hitchlab/hitchlab/tui/internal/spans"
)

// Header is the top row.
type Header struct {
	status      player.Status
	width       int
	title, line diagram.Line
}

// Compose sets the title for a screen of that width.
func (h *Header) Compose(r *runs.Model, shown *sim.Settings, width int) {
	name := cmp.Or(r.Scenario().Name, "defaults")
	full, program := name+" · "+shown.Loop.String(), spans.Strong("hitchlab  ")
	h.title = spans.FirstThatFits(width-38, spans.Cat(program, spans.Plain(full+" loop")), spans.Cat(program, spans.Plain(full)), spans.Plain(full), spans.Plain(name))
	h.width, h.line = width, nil
}

// Update follows the playhead.
func (h *Header) Update(r *runs.Model) {
	status := r.Player().Status()
	if !status.Held && !r.Replaying() {
		status.Frame = 0 // not shown
	}
	if h.line == nil || status != h.status {
		h.status, h.line = status, spans.Spread(h.title, clockLabel(r, status, h.width/2), h.width-2)
	}
}

// Draw paints the header.
func (h *Header) Draw(c *diagram.Canvas) { c.Write(diagram.Rect{X: 1, W: h.width - 2, H: 1}, h.line) }

// clockLabel says which clock runs, and how fast.
func clockLabel(r *runs.Model, s player.Status, width int) diagram.Line {
	clock, position, frames := "simulated display", "frame "+strconv.Itoa(s.Frame), len(r.Scenario().Capture)
	if r.Replaying() {
		position += " of " + strconv.Itoa(frames)
		clock = position
	}
	watch := "watch " + presets.FormatWatch(r.Player().Watch)
	var short diagram.Line
	switch {
	case s.Seeking:
		clock, short = position, spans.Plain("seeking…")
	case s.Held && s.Ended && r.Replaying() && s.Frame >= frames:
		clock, short = position, spans.Chip("END")
	case s.Held:
		clock, short = position, spans.Chip("HELD")
	case r.Live():
		clock, short = "real time", spans.Plain(fmt.Sprintf("live %.4g Hz", r.Player().TickRate()))
	case s.FastForward > 0:
		short = spans.In(diagram.Clamp, "fast-forward")
	case s.Lagging:
		short = spans.In(diagram.Clamp, "slower than "+watch)
	default:
		return spans.FirstThatFits(width, spans.Cat(spans.Plain(clock+" · "), spans.Strong("-/+"), spans.Plain(" "+watch)), spans.Plain(clock+" · "+watch), spans.Plain(watch))
	}
	return spans.FirstThatFits(width, spans.Cat(spans.Plain(clock+" · "), short), short)
}
