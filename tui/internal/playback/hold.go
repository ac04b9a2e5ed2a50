package playback

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Held reports whether the picture is held.
func (p *player) Held() bool { return p.held }

// Hold stops the picture, or lets it go on from the playhead.
func (p *player) Hold(on bool) error {
	p.seeking = nil
	switch l := p.walked; {
	case on || !p.held:
	case p.ranOut() && p.game != nil:
		return errors.New("the input has ended: ← and N walk back")
	case p.ranOut():
		return errors.New("the recording has ended: r plays it again")
	case l != nil && l.cursor == l.last() && l.Newest().Time == p.now && p.stop.Stage < scene.Resting:
		// The rest of the newest frame is played out from the beat that was walked to.
		p.keepInView(l, l.Newest())
		if l.playingOut {
			p.playoutLeft -= l.playout.TimeOf(p.stop)
		}
	}
	p.held, p.walked = on, nil
	return nil
}

func (p *player) holdAtNewest(l *lane) { p.holdAt(l, l.Newest()) }

// holdAt holds the picture on a whole frame. The frame is nil for an ahead
// loop that still sleeps before its first cycle.
func (p *player) holdAt(l *lane, f *scene.Record) {
	p.held, p.walked, p.holdAfterPlayout, p.playoutLeft = true, nil, nil, 0
	if f != nil {
		p.walked, l.cursor, p.stop = l, f.Index, frameStop(&f.Frame)
	}
	p.zoom = zoom{axis: p.moment().Fit()}
}

// Show holds the picture on a frame that is in a run's history.
func (p *player) Show(f *sim.Frame) {
	for _, l := range p.lanes {
		if r := l.At(f.Index); r != nil && &r.Frame == f {
			p.seeking = nil
			p.holdAt(l, r)
		}
	}
}

// shown returns the index of the lane's frame at the moment shown.
func (p *player) shown(l *lane) int {
	switch p.walked {
	case nil:
		return l.last()
	case l:
		return l.cursor
	}
	return l.IndexAt(p.walked.current().Time)
}

// frameStop returns the beat at which a whole frame is shown: just after
// its steps, where the bar agrees with its arithmetic. A loop that follows no
// display is shown at its draw, since only then has it decided whether to draw.
func frameStop(f *sim.Frame) scene.Beat {
	if f.Kind().FollowsDisplay {
		return scene.Beat{Stage: scene.Resting}
	}
	return scene.Beat{Stage: scene.Drawing}
}

// Stride is how far one key walks.
type Stride int

// The strides.
const (
	ByMove Stride = iota
	ByLine
	ByFrame
)

// stops returns the beats of a frame that the stride stops on. There is at least one.
func (s Stride) stops(f *sim.Frame) []scene.Beat {
	switch s {
	case ByMove:
		return scene.Moves(f)
	case ByLine:
		return scene.Lines(f)
	}
	return []scene.Beat{frameStop(f)}
}

// Walk holds the picture one stride later, or with a direction of -1, earlier.
// Past the newest frame it runs one more.
func (p *player) Walk(direction int, by Stride) error {
	l := cmp.Or(p.walked, p.main())
	index := p.shown(l)
	if f := l.At(index); f != nil && by != ByFrame {
		stops := by.stops(&f.Frame)
		if next := p.nextStop(l, stops, direction); next >= 0 && next < len(stops) {
			p.Show(&f.Frame)
			p.stop = stops[next]
			return nil
		}
	}
	enter := func(f *sim.Frame) {
		p.Show(f)
		stops := by.stops(f)
		p.stop = stops[0]
		if direction < 0 {
			p.stop = stops[len(stops)-1]
		}
	}
	switch f, pending := l.At(index+direction), l.run.Pending(); {
	case f != nil:
		enter(&f.Frame)
	case direction < 0:
		return errors.New("this is the oldest frame kept")
	case pending.Due == sim.Never && pending.Asleep:
		return errors.New("the loop is asleep, so no frame comes until input (i)")
	case p.game != nil && p.ended():
		return errors.New("this is the last frame that came")
	case p.game == nil && pending.Due == sim.Never:
		return errors.New("this is the last frame: r starts again")
	default:
		p.seekFor(search{lane: l, arrive: enter})
	}
	return nil
}

// nextStop returns the index of the stop beside the place shown. It is out of
// range if that is in another frame.
func (p *player) nextStop(l *lane, stops []scene.Beat, direction int) int {
	here := p.stop
	if p.walked == nil {
		here = p.beatOf(l)
	}
	if here.Stage == scene.Flowing {
		here.Stage = scene.Resting
		if p.now >= l.Newest().End() {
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
	// A stop by line and a stop by move can be unequal and still be the same place.
	onIt := at < len(stops) && !stops[at].After(here) && here.Left == 0
	if onIt || direction < 0 {
		return at + direction
	}
	return at
}
