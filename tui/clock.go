package tui

import (
	"fmt"
	"strconv"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
)

// detailFrom is the header's width from which it adds the frame held, or the live rate.
const detailFrom = 98

// clock is the right end of the header. It says how time is running.
type clock struct {
	room canvas.Rect
	// speed is nil unless the machine cannot keep up.
	speed    canvas.Line
	turn     string
	detailed bool

	status playback.Status
	line   canvas.Line
	at     canvas.Rect
}

// clockRoom returns the columns to keep for the clock in a header of that width.
func clockRoom(run playback.Summary, width int) int {
	longest := "speed 56%  HELD"
	if frames := run.Scenario.Recording.Len(); frames > 0 {
		longest = fmt.Sprintf("frame %d of %d  HELD", frames, frames)
	}
	if run.Following {
		longest = "frame 1000000  HELD"
	}
	return min(len(longest), width/2)
}

func newClock(run playback.Summary, shown *sim.Settings, header canvas.Rect, taken int) clock {
	c := clock{room: header, turn: shown.Loop.Kind().Turn(), detailed: header.W >= detailFrom}
	c.room.X, c.room.W = header.X+taken, max(0, header.W-taken)
	if speed, overloaded := shown.HeldSpeed(); overloaded && !run.Replaying {
		c.speed = canvas.Alarm.Line(fmt.Sprintf("speed %.0f%%", 100*speed))
	}
	return c
}

func (c *clock) update(run playback.Summary) {
	status := run.Status
	if !status.Held && !run.Replaying {
		status.Frame = 0 // not shown
	}
	if c.line != nil && status == c.status {
		return
	}
	c.status = status
	c.line = c.compose(run)
	width := min(c.line.Width(), c.room.W)
	c.at = canvas.Rect{X: c.room.X + c.room.W - width, Y: c.room.Y, W: width, H: c.room.H}
}

func (c *clock) compose(run playback.Summary) canvas.Line {
	state, usual := c.state(run)
	var fact canvas.Line
	switch frame := strconv.Itoa(c.status.Frame); {
	case run.Browsing:
		return canvas.Quiet.Line(words.Count(run.Overview.Frames(), "frame"))
	case run.Following:
		fact = canvas.Quiet.Line("frame " + frame)
	case run.Replaying:
		frames := strconv.Itoa(run.Scenario.Recording.Len())
		fact = canvas.Quiet.Line("frame " + frame + " of " + frames)
		if fact.Width() > c.room.W || !usual && fact.Width()+state.Width() >= c.room.W {
			fact = canvas.Quiet.Line(frame + "/" + frames)
		}
	case c.speed != nil:
		fact = c.speed
	case c.detailed && c.status.Held:
		fact = canvas.Quiet.Line(c.turn + " " + frame)
	case c.detailed && run.Live:
		fact = canvas.Quiet.Line(fmt.Sprintf("%.4g Hz", run.TickRate))
	default:
		return state
	}
	switch spare := c.room.W - fact.Width() - state.Width(); {
	case spare > 3, spare > 0 && !usual:
		return canvas.Cat(fact, canvas.Blank(min(spare, 2)), state)
	case usual:
		return fact
	}
	return state
}

// state says what the clock is doing, and whether that is usual enough to leave out when room is short.
func (c *clock) state(run playback.Summary) (line canvas.Line, usual bool) {
	var word string
	switch s := c.status; {
	case s.Waiting && (s.Seeking || !s.Held):
		word = "waiting…"
	case run.Failure != nil:
		word = "stopped"
	case s.Seeking:
		word = "seeking…"
	case s.Held && s.Ended && run.Replaying && s.Frame >= max(run.Scenario.Recording.Len(), run.Frames-1):
		word = "END"
	case s.Held:
		word = "HELD"
	case s.Lagging:
		word = "lagging"
	case run.Following:
		word, usual = "live", true
	case run.Live:
		word, usual = "real time", true
	case s.FastForward > 0 && s.FastForward < 0.5:
		word, usual = fmt.Sprintf("watch 1/%.0f×", 1/s.FastForward), true
	case s.FastForward > 0:
		word, usual = "fast-forward", c.speed != nil
	default:
		return canvas.Cat(canvas.Quiet.Line("watch "), canvas.Plain.Line(presets.FormatWatch(run.Watch)+"×")), true
	}
	return canvas.Leftover.Line(word), usual
}
