package sim

import "time"

// Reading is how a game reads its button.
type Reading int

// The ways of reading.
const (
	// Latched presses queue, and each step takes one.
	Latched Reading = iota
	// PerFrame is the common mistake: a flag that is true for one frame.
	PerFrame
)

// Drawing is what a render shows.
type Drawing int

// The ways of drawing.
const (
	Interpolated Drawing = iota // between the last two steps
	Stepped                     // the newest step
	Extrapolated                // the newest step, carried on by the leftover
)

func (d Drawing) String() string { return drawingSetting.Format(float64(d)) }

// Drawn returns the drawing in use. A loop with no leftover can only draw its steps.
func (s *Settings) Drawn() Drawing {
	if !s.Loop.Kind().Accumulates {
		return Stepped
	}
	return s.Drawing
}

// Presses say what became of the presses of a frame, or of many.
type Presses struct {
	// Count is how many came, and Taken how many a step took. In one frame,
	// the first Taken steps see a press, or every step if it is Doubled.
	Count, Taken, Lost, Doubled int
	// Shown is how many a render showed, and WorstLatency the longest that took.
	Shown        int
	WorstLatency time.Duration
	latencies    float64 // their sum, in ns
}

// Latency returns the mean time from a press to the end of the draw that
// showed it, or 0 if none was shown.
func (p *Presses) Latency() time.Duration { return round(ratio(p.latencies, float64(p.Shown))) }

func (p *Presses) add(more *Presses) {
	p.Count += more.Count
	p.Taken += more.Taken
	p.Lost += more.Lost
	p.Doubled += more.Doubled
	p.Shown += more.Shown
	p.latencies += more.latencies
	p.WorstLatency = max(p.WorstLatency, more.WorstLatency)
}

// button follows presses from the finger to the screen.
type button struct {
	waiting pressQueue
	came    int // since the last frame
	used    bool
	// newest were taken by the latest step, and earlier by those before it.
	// No render has shown them yet.
	newest, earlier unshown
}

func (b *button) press(at time.Duration) {
	b.waiting.push(at)
	b.came++
	b.used = true
}

// read hands presses to the steps of a frame whose work is known.
func (b *button) read(f *Frame) (p Presses) {
	p.Count, b.came = b.came, 0
	p.Taken = min(b.waiting.count, f.Steps)
	perFrame := f.Settings.Reading == PerFrame
	if perFrame {
		p.Taken = min(p.Taken, int(bit(!f.Paused)))
		p.Lost, p.Doubled = b.waiting.count-p.Taken, min(p.Taken, int(bit(f.Steps > 1)))
	}
	if f.Steps > 0 {
		b.earlier.take(&b.newest)
	}
	for step := range p.Taken {
		at := b.waiting.pop()
		b.newest.take(&unshown{1, float64(at), at})
		if step < f.Steps-1 {
			b.earlier.take(&b.newest)
		}
	}
	if perFrame {
		b.waiting = pressQueue{}
	}
	if f.Render {
		b.show(f, &p)
	}
	return p
}

func (b *button) show(f *Frame, p *Presses) {
	// An interpolated picture has not yet reached the newest step.
	if b.newest.count > 0 && f.Settings.Drawn() != Interpolated {
		b.earlier.take(&b.newest)
	}
	if shown := b.earlier; shown.count > 0 {
		drawn := f.End() - f.ChoreTime
		p.Shown, p.WorstLatency = shown.count, drawn-shown.first
		p.latencies = float64(shown.count)*float64(drawn) - shown.times
		b.earlier = unshown{}
	}
}

// unshown sums up presses, so that any number take the same room.
type unshown struct {
	count int
	times float64 // their sum, in ns
	first time.Duration
}

// take moves later presses in.
func (u *unshown) take(later *unshown) {
	if u.count == 0 {
		u.first = later.first
	}
	u.count, u.times, *later = u.count+later.count, u.times+later.times, unshown{}
}

// mostBursts bounds a queue's memory. Past it, presses are taken as evenly spaced.
const mostBursts = 4096

// pressQueue holds the times of the presses that wait for a step.
type pressQueue struct {
	bursts []burst
	count  int
}

type burst struct {
	first, last time.Duration
	count       int
}

func (q *pressQueue) push(at time.Duration) {
	q.count++
	if len(q.bursts) < mostBursts {
		q.bursts = append(q.bursts, burst{at, at, 1})
		return
	}
	newest := &q.bursts[mostBursts-1]
	newest.last, newest.count = at, newest.count+1
}

func (q *pressQueue) oldest() time.Duration { return q.bursts[0].first }

func (q *pressQueue) pop() time.Duration {
	oldest := &q.bursts[0]
	at := oldest.first
	q.count--
	oldest.count--
	if oldest.count == 0 {
		q.bursts = q.bursts[1:]
	} else {
		oldest.first += (oldest.last - oldest.first) / time.Duration(oldest.count)
	}
	return at
}
