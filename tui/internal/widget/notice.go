package widget

import (
	"errors"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// readingTime is how long a notice stays, if no key comes first.
const readingTime = 4 * time.Second

// Notices holds the one answer to the user's last key. Every component may write on it.
type Notices struct {
	now   func() time.Time
	line  canvas.Line
	until time.Time
}

// NewNotices returns an empty board.
func NewNotices(now func() time.Time) *Notices { return &Notices{now: now} }

// Show puts a line up for a while.
func (n *Notices) Show(parts ...canvas.Line) {
	n.line, n.until = canvas.Cat(parts...), n.now().Add(readingTime)
}

// Say shows plain text.
func (n *Notices) Say(text string) { n.Show(plain(text)) }

// Stress shows text with a part that stands out.
func (n *Notices) Stress(before, stressed, after string) {
	n.Show(plain(before), strong(stressed), plain(after))
}

// Refuse says why a key did nothing, if err does.
func (n *Notices) Refuse(err error) {
	if err != nil && !errors.Is(err, ErrPass) {
		n.Show(strong(err.Error()))
	}
}

// Clear takes the notice down.
func (n *Notices) Clear() { n.line, n.until = nil, time.Time{} }

// Expire takes the notice down if its time is up.
func (n *Notices) Expire() {
	if !n.now().Before(n.until) {
		n.Clear()
	}
}

// Line returns the notice, or nil.
func (n *Notices) Line() canvas.Line { return n.line }

// Until returns when the notice's time is up, or zero if there is none.
func (n *Notices) Until() time.Time { return n.until }
