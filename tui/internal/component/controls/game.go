package controls

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// keyRepeat is the gap under which two keys are one key held down. Terminals
// send no key-up to tell by.
const keyRepeat = 100 * time.Millisecond

var drawing = setting("drawing")

// game is what the game's keys remember.
type game struct {
	lastKey        time.Time
	askedOfDrawing bool
}

// Press pushes the game's button, in every run.
func (m *Model) Press(now time.Time) error {
	repeated := now.Sub(m.game.lastKey) < keyRepeat
	m.game.lastKey = now
	if repeated {
		return nil
	}
	return m.Act("press", "")
}

// NextDrawing goes round the ways of drawing.
func (m *Model) NextDrawing() error {
	if err := m.ignored(drawing); err != nil {
		return err
	}
	m.game.askedOfDrawing = true
	next, more := drawing.Nudge(m.value(drawing), true)
	if !more {
		next, _ = drawing.To(float64(sim.Interpolated)) // it is one of the choices
	}
	return m.change(next)
}

// AskedOfDrawing reports that the user has shown an interest in what is drawn.
func (m *Model) AskedOfDrawing() bool { return m.game.askedOfDrawing }
