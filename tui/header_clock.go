package tui

import (
	"fmt"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/presets"
)

// widestClock returns the columns to keep for the clock.
func (h *header) widestClock() int {
	fact := "speed 56%"
	if h.runs.Source().Followed() {
		fact = h.position(1_000_000)
	} else if h.runs.Source().Recorded() {
		fact = h.position(h.runs.Recording().Len())
	}
	return len(fact + "  HELD")
}

// position places a frame in its recording.
func (h *header) position(frame int) string {
	if h.runs.Source().Followed() {
		return fmt.Sprint("frame ", frame)
	}
	return fmt.Sprint("frame ", frame, " of ", h.runs.Recording().Len())
}

// clockLine says how time is running: a fact, and the state. Where there is
// room for only one, a state that stops the run comes first, and then the fact.
func (h *header) clockLine() canvas.Line {
	if h.runs.Browsing() {
		return quiet(words.Count(h.runs.Recording().Len(), "frame"))
	}
	fact, stop := h.fact(), h.whyStopped()
	state := canvas.Leftover.Line(stop)
	alone := state
	if stop == "" {
		state, alone = h.pace(), fact
	}
	if fact == nil {
		return state
	}
	return canvas.FirstThatFits(h.clockRoom, canvas.Cat(fact, canvas.Blank(2), state), alone)
}

// fact is the frame of a recording or of a held picture, or the speed of a machine that cannot keep up.
func (h *header) fact() canvas.Line {
	run := &h.mainLane().Pending
	switch speed, overloaded := run.Settings.HeldSpeed(); {
	case run.Source.Recorded():
		return quiet(h.position(h.status.Frame))
	case h.cards.Active(): // it could give an answer away
	case overloaded:
		return canvas.Alarm.Line("speed " + words.Fixed(100*speed, 0) + "%")
	case h.status.Held:
		return quiet(fmt.Sprint(run.Settings.Loop.Kind().Turn(), " ", h.status.Frame))
	}
	return nil
}

// whyStopped is empty while frames come as they should.
func (h *header) whyStopped() string {
	switch s := h.status; {
	case s.Waiting && (s.Seeking || !s.Held):
		return "waiting…"
	case h.runs.Failure() != nil:
		return "stopped"
	case s.Seeking:
		return "seeking…"
	case s.Held && s.Ended && h.runs.Source().Recorded() && s.Frame >= h.runs.Totals().Frames-1:
		return "END"
	case s.Held:
		return "HELD"
	case s.Lagging:
		return "lagging"
	}
	return ""
}

// pace says how fast the run is shown.
func (h *header) pace() canvas.Line {
	amber := canvas.Leftover.Line
	switch speed := h.status.FastForward; {
	case h.runs.Source().Followed():
		return amber("live")
	case h.runs.Source().Live():
		return amber("real time")
	case speed >= 0.5:
		return amber("fast-forward")
	case speed > 0:
		return amber("watch 1/" + words.Fixed(1/speed, 0) + "×")
	}
	return canvas.Cat(quiet("watch "), plain(presets.FormatWatch(h.runs.Watch)+"×"))
}
