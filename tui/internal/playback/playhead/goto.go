package playhead

import (
	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// GoTo holds the picture on a frame of the main run, and runs up to it over as
// many ticks as that takes. It reports false if the frame is no longer kept.
func (p *Player) GoTo(index int) bool {
	l := p.main()
	switch {
	case index < l.oldest():
		return false
	case index < l.count:
		p.Show(l.at(index))
	default:
		p.seekFor(search{frame: index, wanted: func(ran *lane, f *diagram.Record) bool { return ran == l && f.Index >= index }})
	}
	return true
}

// skippedPerTick is about the most frames that a tick can skip while keys still answer at once.
const skippedPerTick = 60_000

// skipTowards runs frames that are far before the one wanted, without moving the
// playhead to each. It reports whether that took the whole tick.
func (p *Player) skipTowards(wanted int) bool {
	l, most := p.main(), skippedPerTick/len(p.lanes)
	if wanted-l.count <= most+l.capacity() {
		return false
	}
	ran := 0
	for ; ran < most; ran++ {
		f := l.run.Next(sim.Horizon)
		if f == nil {
			break
		}
		p.now = l.recordSkipped(f).Time
	}
	for _, other := range p.lanes[:len(p.lanes)-1] {
		for f := other.run.Next(p.now); f != nil; f = other.run.Next(p.now) {
			other.recordSkipped(f)
		}
	}
	return ran == most
}

func (p *Player) isLong(f *diagram.Record) bool { return p.Long > 0 && f.Gap >= p.Long }
