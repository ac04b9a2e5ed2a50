package sim

import "time"

// longestPressDelay is how long a user's loop may hold a press back, once a
// step has passed it over, before the press counts as lost.
const longestPressDelay = 180 * time.Millisecond

// ownPresses matches the jumps of a user's loop with the presses.
type ownPresses struct {
	// passedOver is how many of the presses that wait have seen a step go by.
	passedOver int
	undrawn    []takenPress
}

// takenPress is shown once a draw has reached the position after its step.
type takenPress struct {
	at       time.Duration
	position float64
}

func (o *ownPresses) read(f *Frame, b *button, c *Calls) (p Presses) {
	p.Count, b.came = b.came, 0
	for o.passedOver > 0 && (p.Count > 0 || f.Time-b.waiting.oldest() > longestPressDelay) {
		b.waiting.pop()
		o.passedOver--
		p.Lost++
	}
	p.Taken = min(len(c.jumps), b.waiting.count)
	p.Doubled = len(c.jumps) - p.Taken
	for _, position := range c.jumps[:p.Taken] {
		at := b.waiting.pop()
		if len(o.undrawn) < mostBursts {
			o.undrawn = append(o.undrawn, takenPress{at, position})
		}
	}
	o.passedOver = max(0, o.passedOver-p.Taken)
	if f.Steps > len(c.jumps) {
		o.passedOver = b.waiting.count
	}

	for f.Render && len(o.undrawn) > 0 && o.undrawn[0].position <= c.drawn+sameTime.Seconds() {
		latency := f.End() - f.ChoreTime - o.undrawn[0].at
		p.add(&Presses{Shown: 1, WorstLatency: latency, latencies: float64(latency)})
		o.undrawn = o.undrawn[1:]
	}
	return p
}
