package playback

import (
	"errors"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// A user's loop runs in another process, and may take any time over a frame.
const (
	// tickPatience is how long one tick waits for it. The start waits longer,
	// so that new code replaces the old with no blank picture between them.
	tickPatience, startPatience = 8 * time.Millisecond, 100 * time.Millisecond
	// noticeableWait is how long a frame must take before the status says so.
	noticeableWait = 300 * time.Millisecond
	// tracedFrames is how many of the latest frames keep the lines that ran.
	tracedFrames = 1000
)

// waitAtMost bounds the time that the runs may take from now on.
func (p *Player) waitAtMost(patience time.Duration) {
	if p.nonBlocking {
		deadline := time.Now().Add(patience)
		for _, l := range p.lanes {
			l.run.SetDeadline(deadline)
		}
	}
}

// busy reports that a user's loop is in the middle of a frame, so the playhead must stay.
func (p *Player) busy() bool {
	return slices.ContainsFunc(p.lanes, func(l *lane) bool { return l.run.Busy() })
}

// trimOwn bounds what the history keeps of a user's loop, once it has a new frame.
func (l *lane) trimOwn(newest *sim.OwnFrame) {
	if n := len(newest.Printed); n > 1 {
		newest.Printed = []string{newest.Printed[n-1]}
	}
	if old := l.at(l.count - 1 - tracedFrames); old != nil {
		old.Own.Trace = nil
	}
}

// Failure returns the error that stopped a user's loop, or nil. A loop that
// froze in its first frame has no picture to say so, and gets one too.
func (p *Player) Failure() error {
	for _, l := range p.lanes {
		if err := l.run.Err(); err != nil {
			return err
		}
		if l.count == 0 && l.run.Frozen() != "" && l.run.Unfinished().Own != nil {
			return errors.New("your game froze: " + l.run.Frozen() + ". Look for a loop around update that never ends")
		}
	}
	return nil
}

// brokeDown reports that the main run froze or failed, which is not the end of a recording.
func (p *Player) brokeDown() bool {
	return p.main().run.Frozen() != "" || p.main().run.Err() != nil
}

// Close ends the users' loops among the runs.
func (p *Player) Close() {
	for _, l := range p.lanes {
		l.run.Close()
	}
}
