package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// labelWidth lines up the names at the left of the panels.
const labelWidth = 10

// Leftover draws the leftover bar and alpha, and on a second row what they
// mean. A loop with no leftover shows its rules instead.
func (c *Canvas) Leftover(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	c.trail.follow(l)
	switch f.Settings.Loop {
	case sim.Accumulator:
		c.leftoverBar(r, l, f)
	case sim.Ahead:
		c.rules(r, f)
	case sim.Variable:
		c.putWrapped(r, c.text(plain).add("The variable loop: each frame runs one update, as long as the frame."))
	case sim.Lockstep:
		c.putWrapped(r, c.text(plain).add("The lockstep loop: each frame runs one step, whatever the time."))
	}
}

func (c *Canvas) leftoverBar(r Rect, l *Lane, f *Record) {
	total, carried := max(0, 1-c.trail.at), f.Alpha
	length, decimals, left := ms(f.FixedDelta), decimalsFor(f.FixedDelta), ms(f.Leftover)
	if l.Unplayed > 0 {
		carried, left = total, total*length // all of it has been brought in, and is being spent
	}

	// Never 1.00, which alpha is not.
	end := c.putRight(r.right(), r.Y, c.text(plain).add(" alpha ").in(game).fixed(min(f.Alpha, 0.99), 2))
	if t := c.text(plain).fixed(left, decimals).add(" of ").fixed(length, decimals).add(" ms "); r.W >= 64 {
		c.putRight(end, r.Y, t)
		end -= max(t.width(), 17)
	}
	const owedWidth = 10
	start := c.put(r.X, r.Y, c.text(plain).add("leftover").pad(min(labelWidth, r.W/4)))
	end = max(start+1, end-owedWidth)
	cells := func(steps float64) int { return start + int(math.Round(min(steps, 1)*float64(end-start))) }
	for x := start; x < end; x++ {
		switch {
		case x < cells(carried):
			c.set(x, r.Y, '█', game)
		case x < cells(total):
			c.set(x, r.Y, '▒', game)
		default:
			c.set(x, r.Y, '·', faint)
		}
	}
	t := c.text(strong).add("│")
	if owed := int(total + 1e-6); owed > 0 {
		if t.in(step).int(owed).add(" owed"); t.width() >= owedWidth {
			t = c.text(strong).add("│").in(step).add("999+")
		}
	}
	c.put(end, r.Y, t)

	t = c.text(plain).pad(start - r.X).in(game).rune(swatch('█')).in(plain).add(" carried  ").in(game).add("▒").in(plain).add(" passed since")
	if passed := total*length - left; l.Unplayed == 0 && passed < 1000 && r.W >= 76 {
		t.add(" ").fixed(max(passed, 0), decimals).add(" ms")
	}
	legendEnd := c.put(r.X, r.Y+1, t)
	t = c.text(plain).add("ahead = 1 − ").fixed(total*length, decimals).add("/").fixed(length, decimals).add(" = ").signed(c.trail.at, 2)
	if r.right()-t.width() > legendEnd {
		c.putRight(r.right(), r.Y+1, t)
	}
}

var aheadRules = [...]struct{ full, short string }{
	{"1 if ahead, sleep to 0", "1 sleep"},
	{"2 run one step", "2 step"},
	{"3 if still ahead, draw", "3 draw?"},
}

func (c *Canvas) rules(r Rect, f *Record) {
	current := -1
	switch c.trail.now.Kind {
	case sim.MoveSleep:
		current = 0
	case sim.MoveStep, sim.MoveWork:
		current = 1
	case sim.MoveDraw, sim.MoveSkip:
		current = 2
	default:
	}
	t := c.text(plain).add("rules").pad(labelWidth - 2)
	for i, rule := range aheadRules {
		name := rule.full
		if r.W < 76 {
			name = rule.short
		}
		if i == current {
			t.in(game).add(" ▸").in(inverse).add(name).in(plain).add(" ")
		} else {
			t.add("  ").add(name).add(" ")
		}
	}
	c.put(r.X, r.Y, t)
	t = c.text(plain).add("last cycle").pad(labelWidth).add("  step time ").time(f.StepTime).add("  draw time ").time(f.DrawTime)
	c.put(r.X, r.Y+1, t.add("  ended ").time(f.Ahead).add(" ahead").cut(r.W))
}
