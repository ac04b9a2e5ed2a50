package playback

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Stride is how far one key walks.
type Stride int

// The strides.
const (
	ByMove Stride = iota
	ByLine
	ByFrame
)

func (s Stride) stops(f *scene.Record) []scene.Beat {
	switch s {
	case ByMove:
		return scene.Moves(&f.Frame)
	case ByLine:
		// A program has no lines, and a script's are not kept for long.
		if lines := scene.Lines(&f.Frame); len(lines) > 0 {
			return lines
		}
	}
	return []scene.Beat{frameStop(f)}
}

// frameStop returns the beat at which a whole frame is shown: just after
// its steps, where the bar agrees with its arithmetic. A loop that follows no
// display is shown at its draw, since only then has it decided whether to draw.
func frameStop(f *scene.Record) scene.Beat {
	if f.Settings.Loop.Kind().FollowsDisplay {
		return scene.Beat{Stage: scene.Resting}
	}
	return scene.Beat{Stage: scene.Drawing}
}

// Walk holds the picture one stride later, or with a negative direction,
// earlier. Past the newest frame it plays one more.
func (p *Player) Walk(direction int, by Stride) error {
	l := cmp.Or(p.walked, p.main())
	index := p.shown(l)
	if f := l.at(index); f != nil && by != ByFrame {
		stops := by.stops(f)
		if next := p.nextStop(l, stops, direction); next >= 0 && next < len(stops) {
			p.holdAtBeat(l, index, stops[next])
			return nil
		}
	}
	f := l.at(index + direction)
	switch pending := l.run.Pending(); {
	case f != nil && direction > 0:
		p.holdAtBeat(l, f.Index, by.stops(f)[0])
	case f != nil:
		stops := by.stops(f)
		p.holdAtBeat(l, f.Index, stops[len(stops)-1])
	case direction < 0:
		return errors.New("this is the oldest frame kept")
	case pending.Due == sim.Never && pending.Asleep:
		return errors.New("the loop is asleep, so no frame comes until input (i)")
	case p.feed != nil && p.ended():
		return errors.New("this is the last frame that came")
	case pending.Due == sim.Never && p.feed == nil:
		return errors.New("this is the last frame: r starts again")
	default:
		p.seekFor(search{
			wanted: func(ran *lane, _ *scene.Record) bool { return ran == l },
			stop:   func(f *scene.Record) scene.Beat { return by.stops(f)[0] },
		})
	}
	return nil
}

// nextStop returns the index of the stop beside the place shown. It is out of
// range if that is in another frame.
func (p *Player) nextStop(l *lane, stops []scene.Beat, direction int) int {
	here := p.stop
	if p.walked == nil {
		here = p.beatOf(l)
	}
	if here.Stage == scene.Flowing {
		f := l.newest()
		here.Stage = scene.Resting
		if p.now >= f.End() {
			here.Stage = scene.DoingChores + 1
		}
	}
	if at := slices.Index(stops, here); at >= 0 {
		return at + direction
	}
	at := 0
	for at < len(stops) && here.After(stops[at]) {
		at++
	}
	// The same place may be known by a line in one stride, and by none in another.
	onIt := at < len(stops) && !stops[at].After(here) && here.Left == 0
	if onIt || direction < 0 {
		return at + direction
	}
	return at
}

func (p *Player) holdAtBeat(l *lane, index int, beat scene.Beat) {
	p.seeking = nil
	p.holdAt(l, index)
	p.stop = beat
}

// Show holds the picture on a frame that is in a run's history.
func (p *Player) Show(f *sim.Frame) {
	for _, l := range p.lanes {
		if r := l.at(f.Index); r != nil && &r.Frame == f {
			p.holdAtBeat(l, f.Index, frameStop(r))
		}
	}
}

// GoTo holds the picture on a frame of the main run, and runs up to it over as
// many ticks as that takes. It reports false if the frame is no longer kept.
func (p *Player) GoTo(index int) bool {
	l := p.main()
	switch {
	case index < l.oldest():
		return false
	case index < l.count:
		p.Show(&l.at(index).Frame)
	default:
		p.seekFor(search{frame: index, wanted: func(ran *lane, f *scene.Record) bool { return ran == l && f.Index >= index }})
	}
	return true
}

// skippedPerTick is about the most frames that a tick can skip while keys still answer at once.
const skippedPerTick = 60_000

// skipTowards runs frames that are far before the one wanted, without moving the
// playhead to each. It reports whether that took the whole tick.
func (p *Player) skipTowards(wanted int) bool {
	l, work := p.main(), 0
	if wanted-l.count <= skippedPerTick+l.capacity() {
		return false
	}
	for work < skippedPerTick {
		f := l.run.Next(sim.Horizon)
		if f == nil {
			return false
		}
		work += workOf(f)
		p.now = l.recordSkipped(f).Time
		for _, other := range p.lanes[:len(p.lanes)-1] {
			for f := other.run.Next(p.now); f != nil; f = other.run.Next(p.now) {
				work += workOf(f)
				other.recordSkipped(f)
			}
		}
	}
	return true
}

func (p *Player) isLong(f *scene.Record) bool { return p.Long > 0 && f.Gap >= p.Long }
