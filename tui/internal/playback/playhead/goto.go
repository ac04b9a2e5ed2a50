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

// stridePerTick is about as many frames as leave the keys answering at once.
const stridePerTick = 60_000

// stride runs frames that are far before the one wanted, without moving the
// playhead to each. It reports whether that took the whole tick.
func (p *Player) stride(wanted int) bool {
	l, most := p.main(), stridePerTick/len(p.lanes)
	if wanted-l.count <= most+l.kept() {
		return false
	}
	ran := 0
	for ; ran < most; ran++ {
		f := l.run.Next(sim.Horizon)
		if f == nil {
			break
		}
		p.now = l.skim(f).Time
	}
	for _, other := range p.lanes[:len(p.lanes)-1] {
		for f := other.run.Next(p.now); f != nil; f = other.run.Next(p.now) {
			other.skim(f)
		}
	}
	return ran == most
}

func (p *Player) isLong(f *diagram.Record) bool { return p.Long > 0 && f.Gap >= p.Long }
