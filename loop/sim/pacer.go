package sim

import "time"

// shortestFrame keeps time moving when there is no vsync and no work.
const shortestFrame = 100 * time.Microsecond

// pacer says when frames can come.
type pacer interface {
	// came tells it the time of a frame, which a hitch may have made late.
	came(f *Frame)
	// offer returns the first chance of another frame once the machine is
	// free, or Never. A loop that slept has let the earlier chances pass.
	offer(s *Settings, free time.Duration, slept bool) time.Duration
}

// display refreshes at origin + fraction + n periods. Each time is computed
// from n, not added to the last, so rounding never adds up.
type display struct {
	hz, period float64
	origin     time.Duration
	fraction   float64
	// last and n are the time and the refresh number of the last frame.
	last time.Duration
	n    int
	// offered and offeredAt are the same for the next frame, unless a hitch delays it.
	offered   int
	offeredAt time.Duration
}

func (d *display) exact(n int) float64 { return d.fraction + float64(n)*d.period }

func (d *display) refresh(n int) time.Duration { return d.origin + round(d.exact(n)) }

func (d *display) came(f *Frame) {
	d.last = f.Time
	if f.Index > 0 && f.Time == d.offeredAt {
		d.n = d.offered
		if d.hz == f.Settings.Display {
			return
		}
	}
	// Off the grid or at a new rate: refreshes count on from here.
	d.fraction = d.exact(d.n) - float64(round(d.exact(d.n)))
	d.hz, d.period, d.origin, d.n = f.Settings.Display, second/f.Settings.Display, f.Time, 0
}

func (d *display) offer(s *Settings, free time.Duration, _ bool) time.Duration {
	if !s.VSync {
		d.offeredAt = Never
		return max(free, d.last+shortestFrame)
	}
	d.offered = d.n + 1
	at := d.refresh(d.offered)
	if at < free && s.VariableRefresh {
		d.offeredAt = Never
		return free
	}
	if at < free {
		d.offered = max(d.offered, int((free-d.origin).Seconds()*d.hz)-1)
	}
	for at < free {
		d.offered++
		at = d.refresh(d.offered)
	}
	d.offeredAt = at
	return at
}

// replay offers frames at recorded gaps, whatever the work.
type replay struct {
	gaps []time.Duration // those still to come
	// latest is the time of the latest frame that is known. spent says that this
	// frame has been run or slept through, so there is none to offer.
	latest time.Duration
	spent  bool
}

func (r *replay) came(f *Frame) {
	r.latest = f.Time
	r.advance()
}

func (r *replay) advance() {
	if r.spent = len(r.gaps) == 0; !r.spent {
		r.latest, r.gaps = r.latest+r.gaps[0], r.gaps[1:]
	}
}

func (r *replay) offer(_ *Settings, free time.Duration, slept bool) time.Duration {
	for slept && !r.spent && r.latest < free {
		r.advance()
	}
	if r.spent {
		return Never
	}
	return r.latest
}

// ticks takes a frame whenever the caller has one, once the work is done.
type ticks struct{ last time.Duration }

func (t *ticks) came(f *Frame) { t.last = f.Time }

func (t *ticks) offer(_ *Settings, free time.Duration, _ bool) time.Duration {
	return max(free, t.last+1)
}
