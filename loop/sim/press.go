package sim

import (
	"slices"
	"time"
)

// Reading is how a game reads its button.
type Reading int

// The ways of reading.
const (
	// Latched presses queue, and each step takes one.
	Latched Reading = iota
	// PerFrame is the common mistake: a flag that is true for one frame.
	PerFrame
)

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

// mostUnshown bounds the memory of a loop that never draws its jumps. The
// presses past it have no latency.
const mostUnshown = 1 << 16

// button follows presses from the finger to the screen. A press comes, waits
// for a step, is taken or lost, and is shown.
type button struct {
	// Both timelines start with every press. A press leaves toCome when its time
	// comes, and toTake when it is taken or lost. So the presses that wait need
	// only a count, however many repeats have piled up.
	toCome, toTake timeline
	waiting        int
	// passedOver is how many of those that wait have seen a step of a user's loop go by.
	passedOver int
	unshown    []takenPress
	// steps counts a built-in loop's steps while a press waits or is unshown. It serves as its position.
	steps int
	used  bool
}

// takenPress is shown once a draw has reached the position after its step.
type takenPress struct {
	at       time.Duration
	position float64
}

func newButton(s *Scenario) button {
	presses := slices.DeleteFunc(slices.Clone(s.Entries), func(e Entry) bool { return !e.Action.IsPress() })
	return button{toCome: newTimeline(presses, s.Repeat), toTake: newTimeline(presses, s.Repeat), used: len(presses) > 0}
}

// press adds a press to those that are planned.
func (b *button) press(at time.Duration) {
	b.used = true
	b.toCome.queue(Entry{Time: at})
	b.toTake.queue(Entry{Time: at})
}

// arrive counts the presses that have come by a frame's time.
func (b *button) arrive(by time.Duration, p *Presses) {
	for b.toCome.next() <= by {
		b.toCome.pop()
		b.waiting++
		p.Count++
	}
}

// take gives the oldest press to the step that ends at that position.
func (b *button) take(position float64, p *Presses) {
	if at := b.toTake.pop().Time; len(b.unshown) < mostUnshown {
		b.unshown = append(b.unshown, takenPress{at, position})
	}
	b.waiting--
	p.Taken++
}

// lose drops the oldest press.
func (b *button) lose(p *Presses) {
	b.toTake.pop()
	b.waiting--
	p.Lost++
}

// show ends the presses that the frame's picture, at that position, has reached.
func (b *button) show(f *Frame, drawn float64, p *Presses) {
	for f.Render && len(b.unshown) > 0 && b.unshown[0].position <= drawn {
		latency := f.End() - f.ChoreTime - b.unshown[0].at
		p.add(&Presses{Shown: 1, WorstLatency: latency, latencies: float64(latency)})
		b.unshown = b.unshown[1:]
	}
}

// readBySteps hands presses to the steps of a built-in loop, as its settings say.
func (b *button) readBySteps(f *Frame, p *Presses) {
	if b.waiting == 0 && len(b.unshown) == 0 {
		return
	}
	readers, perFrame := f.Steps, f.Settings.Reading == PerFrame
	if perFrame {
		readers = min(readers, int(bit(!f.Paused)))
	}
	for step := range min(readers, b.waiting) {
		b.take(float64(b.steps+step+1), p)
	}
	if perFrame && f.Steps > 1 {
		p.Doubled = p.Taken
	}
	for perFrame && b.waiting > 0 {
		b.lose(p)
	}
	b.steps += f.Steps
	// An interpolated picture has not yet reached the newest step.
	b.show(f, float64(b.steps)-bit(f.Settings.Drawn() == Interpolated), p)
}

// longestPressDelay is how long a user's loop may hold a press back, once a
// step has passed it over, before the press counts as lost.
const longestPressDelay = 180 * time.Millisecond

// matchJumps pairs the presses with the jumps that a user's loop made.
func (b *button) matchJumps(f *Frame, c *Calls, p *Presses) {
	for ; b.passedOver > 0 && (p.Count > 0 || f.Time-b.toTake.next() > longestPressDelay); b.passedOver-- {
		b.lose(p)
	}
	for _, position := range c.jumps[:min(len(c.jumps), b.waiting)] {
		b.take(position, p)
	}
	p.Doubled = len(c.jumps) - p.Taken
	b.passedOver = max(0, b.passedOver-p.Taken)
	if f.Steps > len(c.jumps) {
		b.passedOver = b.waiting
	}
	b.show(f, c.drawn+sameTime.Seconds(), p)
}
