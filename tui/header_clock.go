package tui

import (
	"fmt"
	"strconv"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/presets"
)

// detailFrom is the header's width from which it adds the frame held, or the live rate.
const detailFrom = 98

// widestClock returns the columns to keep for the clock.
func (h *header) widestClock() int {
	switch frames := h.runs.Recording().Len(); {
	case h.runs.Source().Followed():
		return len("frame 1000000  HELD")
	case frames > 0:
		return len(fmt.Sprintf("frame %d of %d  HELD", frames, frames))
	}
	return len("speed 56%  HELD")
}

// clockLine says how time is running: a fact, and the state. Where there is
// room for only one, the state goes if it is the usual one.
func (h *header) clockLine() canvas.Line {
	state, usual := h.clockState()
	source, frames, detailed := h.runs.Source(), h.runs.Recording().Len(), h.Area.W >= detailFrom
	frame := strconv.Itoa(h.status.Frame)
	fact := h.overloadedSpeed()
	switch {
	case h.runs.Browsing():
		return quiet(words.Count(frames, "frame"))
	case source.Followed():
		fact = quiet("frame " + frame)
	case source.Recorded():
		fact = quiet(fmt.Sprint("frame ", frame, " of ", frames))
		if fact.Width() > h.clockRoom || !usual && fact.Width()+state.Width() >= h.clockRoom {
			fact = quiet(fmt.Sprint(frame, "/", frames))
		}
	case fact != nil:
	case detailed && h.status.Held:
		fact = quiet(h.runs.Pending().Settings.Loop.Kind().Turn() + " " + frame)
	case detailed && source.Live():
		fact = quiet(fmt.Sprintf("%.4g Hz", 1/h.runs.TickPeriod().Seconds()))
	default:
		return state
	}
	switch spare := h.clockRoom - fact.Width() - state.Width(); {
	case spare > 3, spare > 0 && !usual:
		return canvas.Cat(fact, canvas.Blank(min(spare, 2)), state)
	case usual:
		return fact
	}
	return state
}

// overloadedSpeed is nil unless the machine cannot keep up. In a lesson it could give an answer away.
func (h *header) overloadedSpeed() canvas.Line {
	if speed, overloaded := h.mainLane().Pending.Settings.HeldSpeed(); overloaded && h.runs.Source().KnowsCosts() && !h.cards.Active() {
		return canvas.Alarm.Line("speed " + words.Fixed(100*speed, 0) + "%")
	}
	return nil
}

// clockState says what the clock is doing, and whether that is usual.
func (h *header) clockState() (line canvas.Line, usual bool) {
	amber := canvas.Leftover.Line
	switch s, source := h.status, h.runs.Source(); {
	case s.Waiting && (s.Seeking || !s.Held):
		return amber("waiting…"), false
	case h.runs.Failure() != nil:
		return amber("stopped"), false
	case s.Seeking:
		return amber("seeking…"), false
	case s.Held && s.Ended && source.Recorded() && s.Frame >= h.runs.Totals().Frames-1:
		return amber("END"), false
	case s.Held:
		return amber("HELD"), false
	case s.Lagging:
		return amber("lagging"), false
	case source.Followed():
		return amber("live"), true
	case source.Live():
		return amber("real time"), true
	case s.FastForward >= 0.5:
		return amber("fast-forward"), h.overloadedSpeed() != nil
	case s.FastForward > 0:
		return amber("watch 1/" + words.Fixed(1/s.FastForward, 0) + "×"), true
	}
	return canvas.Cat(quiet("watch "), plain(presets.FormatWatch(h.runs.Watch)+"×")), true
}
