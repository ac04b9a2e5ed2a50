package judge

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// stretchFrames is how many long frames in a row make a slow stretch.
	stretchFrames = 10
	// longestToRun is the longest gap that a game should run in full.
	longestToRun = time.Second
)

// group sums up some frames.
type group struct {
	frames, panics, clamps int
	time, dropped, clamped time.Duration
	// longest is the longest of them, which ended at the time at and ran steps.
	longest, at time.Duration
	steps       int
}

func groupOf(f *sim.Frame) group {
	g := group{frames: 1, time: f.Gap, dropped: f.Dropped, clamped: f.ClampedOff(), longest: f.Gap, at: f.Time, steps: f.LoopSteps()}
	if !f.Source.KnowsRules() {
		g.dropped = 0 // ownMeter judges that, without trusting alpha
	}
	if f.Panicked {
		g.panics = 1
	}
	if f.Clamped {
		g.clamps = 1
	}
	return g
}

func (g *group) add(more ...group) {
	for _, o := range more {
		if o.longest > g.longest {
			g.longest, g.at, g.steps = o.longest, o.at, o.steps
		}
		g.frames, g.panics, g.clamps = g.frames+o.frames, g.panics+o.panics, g.clamps+o.clamps
		g.time, g.dropped, g.clamped = g.time+o.time, g.dropped+o.dropped, g.clamped+o.clamped
	}
}

func (g *group) lost() time.Duration { return g.dropped + g.clamped }

func (g *group) mean() time.Duration { return g.time / time.Duration(g.frames) }

func (g *group) rate() float64 { return float64(g.frames) / g.time.Seconds() }

// outcomes groups long frames by what came of them.
type outcomes struct {
	// guarded lost time. leaps were very long, and lost none.
	guarded, leaps group
	// imposed were held up from outside the loop, and own by its own work.
	imposed, own group
	// stalled came after a stall, whatever came of them.
	stalled group
}

// longFrames sorts out the frames that were long or met a guard.
type longFrames struct {
	// scattered came in rows too short to be a stretch.
	scattered outcomes
	// ordinary met a guard though they were not long.
	ordinary group
	// stretched has the frames of every slow stretch.
	stretched group
	stretches int
	// stuck is the longest stretch of the loop's own making that lasted, or never ended.
	stuck group

	current outcomes
	inARow  int
}

// see takes a frame, and whether a stall or anything else outside the loop may have held it up.
func (l *longFrames) see(f *sim.Frame, long, stalled, imposed bool) {
	guarded := f.Panicked || f.Clamped
	if !long {
		if l.inARow > 0 {
			l.endRow(false)
		}
		if guarded {
			l.ordinary.add(groupOf(f))
		}
		return
	}
	l.inARow++
	switch to := &l.current; {
	case stalled && !imposed:
		to.stalled.add(groupOf(f))
	case guarded:
		to.guarded.add(groupOf(f))
	case f.UnscaledDelta > longestToRun && f.Stepped > longestToRun/2 && imposed:
		to.leaps.add(groupOf(f))
	case imposed:
		to.imposed.add(groupOf(f))
	default:
		to.own.add(groupOf(f))
	}
}

// endRow sorts the long frames that came in a row. They are unfinished if the run ended among them.
func (l *longFrames) endRow(unfinished bool) {
	const lasting = 2 * time.Second
	row, all := l.current, &l.scattered
	all.leaps.add(row.leaps)
	all.stalled.add(row.stalled)
	switch own := row.own; {
	case l.inARow < stretchFrames:
		all.guarded.add(row.guarded)
		all.imposed.add(row.imposed)
	case own.frames >= stretchFrames && (unfinished || own.time >= lasting):
		all.guarded.add(row.guarded)
		if own.time > l.stuck.time {
			l.stuck = own
		}
	default:
		l.stretches++
		l.stretched.add(row.guarded, row.imposed, own)
	}
	l.current, l.inARow = outcomes{}, 0
}
