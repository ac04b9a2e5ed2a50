package sim

import "time"

// Source says where the run's frames come from.
func (r *Run) Source() Source { return r.source }

// Totals returns the sums so far. They change as the run goes on.
func (r *Run) Totals() *Totals { return &r.totals }

// RefreshPeriod returns the loop's own estimate, or 0 while it has none.
func (r *Run) RefreshPeriod() time.Duration {
	if r.framed == nil {
		return 0
	}
	return r.framed.game.Scheduler().RefreshPeriod()
}

// Frozen says why the game has frozen, or is empty if it has not. That is a
// result, not an error. The frame that froze it is not part of the run.
func (r *Run) Frozen() string { return r.frozen }

// Err returns the error that stopped a user's loop, or nil.
func (r *Run) Err() error { return r.err }

// Unfinished returns what there is of the frame that froze the game or failed,
// or nil if none has.
func (r *Run) Unfinished() *Frame {
	if r.frozen == "" && r.err == nil {
		return nil
	}
	return &r.frame
}

// Pending is the state that the next frames will find.
type Pending struct {
	// Settings are those in effect. Chosen also keeps the values of those that are ignored.
	Settings, Chosen Settings
	Source           Source
	Paused           bool
	// Asleep says that frames have stopped until something wakes the loop.
	Asleep bool
	// Hitch is the length of the hitch under way.
	Hitch time.Duration
	// Due is when the next frame comes as things stand, or [Never]. While the
	// loop sleeps, it is the time of the next entry, if any can wake it.
	Due time.Duration
	// Begins is when the ahead loop begins its sleep until Due.
	Begins time.Duration
	// Limited and Overslept are those of the next [Frame].
	Limited, Overslept time.Duration
}

// Pending returns the state after every entry so far, queued ones included.
func (r *Run) Pending() Pending {
	p := r.unqueued()
	if r.timeline.queued == 0 {
		return p
	}
	for _, e := range r.timeline.coming {
		if a := e.Action; e.queued && a.togglesPause() && !r.ignores(a) {
			p.Paused = a.setting == pauseAction
		} else if e.queued {
			p.Chosen.Apply(a)
		}
	}
	p.Settings = r.inEffect(p.Chosen, p.Settings.StepRate)
	return p
}

// unqueued returns the state without the queued entries.
func (r *Run) unqueued() Pending {
	if r.Busy() {
		return r.underWay.before
	}
	p := Pending{Settings: *r.settings, Chosen: r.chosen, Source: r.source, Paused: r.paused, Asleep: r.asleep, Hitch: r.hitch}
	p.Begins, p.Due = r.due()
	if p.Due != Never {
		p.Limited, p.Overslept = r.machine.limited, r.machine.overslept
	} else if !r.stopped(Never) {
		p.Due = r.timeline.next()
	}
	return p
}
