package judge

import (
	"cmp"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// group sums up some frames.
type group struct {
	// inSteps counts the frames that a game logged as held up inside a step.
	frames, inSteps int
	// lost is the game time that was never made up.
	time, lost time.Duration
	// stood is the longest that a picture stood still.
	stood time.Duration
	// longest is the longest frame, which began at a time.
	longest, at time.Duration
}

func groupOf(f *sim.Frame, lost time.Duration) group {
	return group{frames: 1, time: f.Gap, lost: lost, longest: f.Gap, at: f.Time - f.Gap}
}

func (g *group) add(o group) {
	if o.longest > g.longest {
		g.longest, g.at = o.longest, o.at
	}
	g.inSteps += o.inSteps
	g.frames, g.time, g.lost, g.stood = g.frames+o.frames, g.time+o.time, g.lost+o.lost, max(g.stood, o.stood)
}

func (g *group) mean() time.Duration { return g.time / time.Duration(g.frames) }

// episode is some trouble, and the catching up after it. Trouble is a long
// frame, a rollback, or steps that cost more than they cover.
type episode struct {
	open bool
	// The group has the long frames that were held up from outside, and own those of the loop's making.
	group
	own group
	// from is the run up to it, and troubled the time of its troubled frames.
	from, troubled Sums
	// guarded is what guards are known to have taken. Beyond that, least is the
	// nearest that the game has come to the clock since the last trouble.
	guarded, least, leastAt time.Duration
	// imposed says that it began from outside, and disturbed that more than stalls came from there.
	imposed, disturbed, overloaded, stretched, spirals bool
	longInARow                                         int
	overloadedInARow                                   group
}

// troubles sorts a run's episodes by what came of them. Each is in one group at most.
type troubles struct {
	current                                                 episode
	spiral, stuck, stalled, caughtUp, stretch, lost, madeUp group
	// spiralled has the settings of the last spiral, and stepCost what a step took in it.
	spiralled *sim.Settings
	stepCost  time.Duration
	// guarded are ordinary frames that met a guard, other than an engine's cool-down.
	guarded group

	longFrames int
	// longStarts has the first of each row of long frames, and lastLong is when the last one began.
	longStarts []group
	lastLong   time.Duration
	// still is how long no step has run, and longestStill the most of that, which began at stillFrom.
	still, longestStill, stillFrom time.Duration

	// worstSecond is the one furthest off the clock, if any is past its limit.
	second, worstSecond Sums
	worstSecondAt       time.Duration
	// bestRate is the highest frame rate of such a second.
	bestRate float64
}

// seeActive takes a frame in which game time should have passed.
func (e *Evidence) seeActive(f *sim.Frame) {
	ep, whole, long := &e.current, &e.Whole, isLong(f.Gap, e.norm.frame)
	disturbed := f.Hitch > 0 || f.Rollback > 0 || e.last.didChores || long && e.game != nil
	imposed := disturbed || e.last.stalled
	troubled := long || e.last.overloaded || imposed && f.Behind
	if troubled && !ep.open {
		*ep = episode{open: true, from: *whole, imposed: imposed}
	}
	ep.disturbed = ep.disturbed || disturbed
	var lost time.Duration
	if (f.Dropped > 0 || f.Clamped) && f.Source.KnowsRules() {
		lost = f.Dropped + time.Duration(float64(f.ClampedOff())*f.Scale())
	}
	if troubled {
		before := *whole
		e.Measures.Add(f)
		ep.troubled = ep.troubled.plus(whole.Since(before))
		e.seeTrouble(f, groupOf(f, lost), long, imposed)
	} else if e.Measures.Add(f); lost > 0 && (!f.Clamped || !f.Kind().CoolsDown) {
		e.guarded.add(groupOf(f, lost))
	}
	held := ep.open && (ep.imposed || ep.overloaded || long && imposed)
	e.seePicture(f, held)
	if !held {
		e.seeCalm(f)
	}
	e.seeSteps(f)
	e.rhythm.see(f, !ep.open)
	e.seeSecond(f)
	if ep.open {
		e.followRecovery(f, lost, troubled)
	}
}

func (e *Evidence) seeTrouble(f *sim.Frame, this group, long, imposed bool) {
	ep := &e.current
	if long {
		if ep.longInARow == 0 && len(e.longStarts) < mostTimed {
			e.longStarts = append(e.longStarts, this)
		}
		ep.longInARow++
		e.longFrames, e.lastLong = e.longFrames+1, this.at
		this.inSteps = onlyIf(f.Source.Logged() && 2*e.last.inSteps > f.Gap-e.norm.frame, 1)
		ep.stretched = ep.stretched || ep.longInARow >= stretchFrames
	} else {
		ep.longInARow, this.frames = 0, 0
	}
	if imposed {
		ep.add(this)
	} else {
		ep.own.add(this)
	}
	row := &ep.overloadedInARow
	if !e.last.overloaded {
		*row = group{}
		return
	}
	ep.overloaded, row.frames, row.time = true, row.frames+1, row.time+f.Gap
	// One costly step is a stall. Only of a built-in loop is it known that the next will be as costly.
	if row.frames >= stretchFrames || row.frames > 1 && f.Source.KnowsRules() || row.frames > 2 && row.time > longestPicture {
		ep.spirals, e.spiralled = true, e.last.settings
		e.stepCost = cmp.Or(e.spiralled.StepCost, e.last.inSteps/time.Duration(max(e.last.steps, 1)))
	}
}

// followRecovery ends the episode once the game has caught up, or has stopped gaining on the clock.
func (e *Evidence) followRecovery(f *sim.Frame, guarded time.Duration, troubled bool) {
	ep, whole := &e.current, &e.Whole
	ep.guarded += guarded
	behind := whole.behind() - ep.from.behind() - ep.guarded
	if troubled || behind < ep.least-time.Millisecond {
		ep.least, ep.leastAt = behind, f.Time
	}
	if troubled {
		return
	}
	ep.longInARow, ep.overloadedInARow.frames = 0, 0
	if !e.isAStepBehind() && f.Render || f.Time-ep.leastAt >= givingUp {
		e.endEpisode(false)
	}
}

// isAStepBehind reports more than the leftover could hold.
func (e *Evidence) isAStepBehind() bool { return e.current.least >= max(e.step, time.Millisecond) }

// endEpisode sorts the episode that is open. It is unfinished if the run ended in it.
func (e *Evidence) endEpisode(unfinished bool) {
	ep := &e.current
	if !ep.open {
		return
	}
	ep.open = false
	// If ordinary frames fell behind too, as in a pause, the loss is not the long frames' doing.
	ordinary, unguarded := e.Whole.Since(ep.from).Since(ep.troubled), time.Duration(0)
	if e.isAStepBehind() && (ep.spirals || ep.frames+ep.own.frames > 0 && (ordinary.KeepsTime(e.step) || ordinary.Speed() > 1)) {
		unguarded, ep.lost = ep.least, ep.lost+ep.least
	}
	if ep.imposed && !ep.spirals && ep.own.frames >= stretchFrames && (unfinished || ep.own.time >= recoveryTime) {
		e.stuck.add(ep.own)
		ep.stretched = false
	} else {
		ep.add(ep.own)
	}
	if kind := e.kind(); ep.lost > 0 || ep.spirals || ep.longest > longestLeap || kind.Smooths || !kind.FollowsDisplay {
		// What a built-in loop only holds in its leftover will be stepped in ordinary frames.
		if e.Source.KnowsRules() {
			ep.from.Game -= e.Whole.Since(ep.from).behind() - ep.guarded - unguarded
		}
		e.setAside(ep.from)
	}
	switch {
	case ep.spirals:
		e.spiral.add(ep.group)
	case ep.imposed && !ep.disturbed:
		e.stalled.add(ep.group)
	case ep.imposed && !e.kind().FollowsDisplay:
		e.caughtUp.add(ep.group)
	case ep.imposed && ep.stretched:
		e.stretch.add(ep.group)
	case ep.lost > 0:
		e.lost.add(ep.group)
	case ep.stood > 0:
		e.madeUp.add(ep.group)
	}
}

// seeSecond measures the speed of each second that had no trouble.
func (e *Evidence) seeSecond(f *sim.Frame) {
	if !e.current.open && f.Time > settling {
		if e.Whole.Real-e.second.Real < time.Second {
			return
		}
		s := e.Whole.Since(e.second)
		e.bestRate = max(e.bestRate, s.FrameRate())
		switch {
		case s.RunsAt(1, recoveredSlack, e.step):
			e.furthestBehind = e.Whole.behind() // so a slow drift is no race
		case s.behind().Abs() > e.worstSecond.behind().Abs()+e.step:
			e.worstSecond, e.worstSecondAt = s, f.Time-s.Real
		}
	}
	e.second = e.Whole
}

// seeSteps times the frames that run no step, or several.
func (e *Evidence) seeSteps(f *sim.Frame) {
	if e.still += f.Gap; f.Steps > 0 {
		e.still = 0
	} else if e.still > e.longestStill {
		e.longestStill, e.stillFrom = e.still, f.Time-e.still
	}
	switch {
	case f.Settings.Reading != sim.PerFrame || !f.Source.KnowsRules():
	case f.Steps == 0:
		e.losing += f.Gap
	case f.Steps > 1:
		e.doubling += f.Gap
	}
}
