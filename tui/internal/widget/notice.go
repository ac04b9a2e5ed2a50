package widget

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// readingTime is how long a notice stays, if no key comes first.
const readingTime = 4 * time.Second

// Notices holds one notice at a time. Every component may write on it.
type Notices struct {
	now   func() time.Time
	line  canvas.Line
	until time.Time
}

// NewNotices returns an empty board.
func NewNotices(now func() time.Time) *Notices { return &Notices{now: now} }

// Show puts a line up for a while.
func (b *Notices) Show(parts ...canvas.Line) {
	b.line, b.until = canvas.Cat(parts...), b.now().Add(readingTime)
}

// Say shows plain text.
func (b *Notices) Say(text string) { b.Show(canvas.Plain.Line(text)) }

// Refuse says why a key did nothing, unless err is nil.
func (b *Notices) Refuse(err error) {
	if err != nil {
		b.Show(canvas.Strong.Line(err.Error()))
	}
}

// Clear takes the notice down.
func (b *Notices) Clear() { b.line, b.until = nil, time.Time{} }

// Expire takes the notice down if its time is up.
func (b *Notices) Expire(now time.Time) {
	if !now.Before(b.until) {
		b.Clear()
	}
}

// Line returns the notice, or nil.
func (b *Notices) Line() canvas.Line { return b.line }

// Until returns when the notice's time is up, or zero if there is none.
func (b *Notices) Until() time.Time { return b.until }
