package sim

import "time"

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
	if len(r.timeline.queued) == 0 {
		return p
	}
	chosen := r.chosen
	for _, e := range r.timeline.queued {
		chosen.Apply(e.Action)
		if s := e.Action.setting; (s == pauseAction || s == resumeAction) && !r.ignores(e.Action) {
			p.Paused = s == pauseAction
		}
	}
	ownRate := 0.0
	if r.ownRun != nil {
		ownRate = p.Settings.StepRate
	}
	p.Settings, p.Chosen = r.inEffect(chosen, ownRate), chosen
	return p
}

// unqueued returns the state without the queued entries.
func (r *Run) unqueued() Pending {
	if r.Busy() {
		return r.unfinished.pending
	}
	p := Pending{Settings: *r.settings, Chosen: r.chosen, Source: r.source, Paused: r.paused, Asleep: r.asleep, Hitch: r.hitch}
	switch {
	case r.stopped():
		p.Begins, p.Due = Never, Never
	case r.asleep:
		p.Begins, p.Due = Never, r.timeline.next()
	default:
		p.Begins, p.Due = r.driver.due()
		p.Limited, p.Overslept = r.machine.limited, r.machine.overslept
	}
	return p
}
