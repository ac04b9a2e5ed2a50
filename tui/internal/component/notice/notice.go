// Package notice holds the screen's answer to the last key.
package notice

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// readingTime is how long a notice stays, if no key comes first.
const readingTime = 4 * time.Second

// Board holds one notice at a time. Every component may write on it.
type Board struct {
	now   func() time.Time
	line  diagram.Line
	until time.Time
}

// New returns an empty board.
func New(now func() time.Time) *Board { return &Board{now: now} }

// Show puts a line up for a while.
func (b *Board) Show(parts ...diagram.Line) {
	b.line, b.until = spans.Cat(parts...), b.now().Add(readingTime)
}

// Say shows plain text.
func (b *Board) Say(text string) { b.Show(spans.Plain(text)) }

// Refuse says why a key did nothing, unless err is nil.
func (b *Board) Refuse(err error) {
	if err != nil {
		b.Show(spans.Strong(err.Error()))
	}
}

// Clear takes the notice down.
func (b *Board) Clear() { b.line, b.until = nil, time.Time{} }

// Expire takes the notice down if its time is up.
func (b *Board) Expire(now time.Time) {
	if !now.Before(b.until) {
		b.Clear()
	}
}

// Line returns the notice, or nil.
func (b *Board) Line() diagram.Line { return b.line }

// Until returns when the notice's time is up, or zero if there is none.
func (b *Board) Until() time.Time { return b.until }
