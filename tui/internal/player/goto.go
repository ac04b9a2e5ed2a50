package player

import "github.com/hitchlab/hitchlab/diagram"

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
		p.seekFor(search{wanted: func(ran *lane, f *diagram.Record) bool { return ran == l && f.Index >= index }})
	}
	return true
}

func (p *Player) isLong(f *diagram.Record) bool { return p.Long > 0 && f.Gap >= p.Long }
