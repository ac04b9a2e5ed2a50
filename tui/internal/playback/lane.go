package playback

import (
	"math"
	"sort"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// The history is a ring of blocks, which are made as they are needed. It holds
// 20,000 frames to walk through, and a screen's width before the oldest.
// Two runs hold 12,000 each, to stay within the same bound on memory.
const (
	blockSize                   = 512
	blocksAlone, blocksCompared = 40, 24
)

// lane is one run with its history.
type lane struct {
	run    *sim.Run
	ring   []*[blockSize]scene.Record
	jump   sim.Jump
	game   sim.Game
	count  int // frames so far
	cursor int // the frame shown

	// These say until when, in time watched, something stays in view.
	panicUntil, clampUntil, lingerUntil, captionUntil, sampleUntil time.Duration

	lingering  int  // the index of the frame whose jumps stay drawn
	catchingUp bool // the ahead loop is making up for a hitch or a rollback
	script     scene.Playout
	playingOut bool         // the playhead waits for the script
	captioned  scene.Record // the frame that the caption describes
	recorded   bool         // the frames come from a capture or a feed
}

func newLane(run *sim.Run, compared, recorded bool) *lane {
	blocks := blocksAlone
	if compared {
		blocks = blocksCompared
	}
	return &lane{run: run, recorded: recorded, ring: make([]*[blockSize]scene.Record, blocks)}
}

func (l *lane) capacity() int { return len(l.ring) * blockSize }

func (l *lane) oldest() int { return max(0, l.count-l.capacity()) }

func (l *lane) at(index int) *scene.Record {
	if index < l.oldest() || index >= l.count {
		return nil
	}
	return &l.ring[index/blockSize%len(l.ring)][index%blockSize]
}

func (l *lane) newest() *scene.Record { return l.at(l.count - 1) }

// Back implements diagram.History.
func (l *lane) Back(n int) *scene.Record { return l.at(l.cursor - n) }

// record adds a frame to the history.
func (l *lane) record(f *sim.Frame) *scene.Record { return l.keep(f, l.run.RefreshPeriod()) }

// recordSkipped keeps a frame that will not be shown. Estimating the refresh
// period is most of the cost of a long skip, so it is done only now and then.
func (l *lane) recordSkipped(f *sim.Frame) *scene.Record {
	const every = 64
	if l.count%every == 0 {
		return l.record(f)
	}
	return l.keep(f, l.newest().Refresh)
}

func (l *lane) keep(f *sim.Frame, refresh time.Duration) *scene.Record {
	steady := 0
	if last := l.newest(); last != nil && f.Changed == nil && f.Paused == last.Paused && !last.Woke {
		steady = last.Steady + 1
	}
	if block := &l.ring[l.count/blockSize%len(l.ring)]; *block == nil {
		*block = new([blockSize]scene.Record)
	}
	l.count++
	r := l.newest()
	r.Frame, r.Tally, r.Refresh, r.Steady = *f, l.run.Totals().Tally, refresh, steady
	if l.recorded {
		dropCosts(&r.Frame)
	}
	if f.Own != nil {
		l.trimOwn(f.Own)
	}
	l.jump.Add(f)
	l.game.Add(f)
	r.Jump, r.Game = l.jump, l.game
	return r
}

// dropCosts takes out the times of steps and draws, which no recording has.
func dropCosts(f *sim.Frame) {
	work := f.Work()
	f.StepTime, f.DrawTime = 0, 0
	f.Ahead += time.Duration(math.Round(float64(work)*f.Scale()) - math.Round(float64(f.Work())*f.Scale()))
}

// indexAt returns the last kept frame at or before the time, or else the oldest.
func (l *lane) indexAt(t time.Duration) int {
	oldest := l.oldest()
	later := sort.Search(l.count-oldest, func(i int) bool { return l.at(oldest+i).Time > t })
	return oldest + max(later-1, 0)
}
