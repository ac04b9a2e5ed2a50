package playback

import (
	"errors"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// search is a time or a frame to run up to, without showing the frames on the way.
type search struct {
	until time.Duration
	// wanted, unless it is nil, picks the frame to hold on.
	wanted func(*lane, *scene.Record) bool
	found  *lane
	// frame, unless it is 0, is the index of the one wanted.
	frame int
	// stop, unless it is nil, says where in that frame.
	stop func(*scene.Record) scene.Beat
}

func (s *search) check(l *lane, r *scene.Record) {
	l.captioned = *r
	if s.wanted != nil && s.wanted(l, r) {
		s.found = l
	}
}

// seek does one tick's share of the search.
func (p *Player) seek() {
	s := p.seeking
	tickUsed := p.skipTowards(s.frame)
	if tickUsed {
		return
	}
	most := 2 * workPerTick
	if p.main().recorded && s.wanted != nil {
		most *= 4 // a capture may have millions of frames to cross
	}
	for work := 0; work < most; work++ {
		ran := p.runDue()
		work += ran
		next, fed := p.nextEvent(), false
		if ran == 0 && s.wanted != nil && next == sim.Never {
			fed = p.feedOne()
		}
		switch {
		case s.found != nil:
			p.holdAtNewest(s.found)
			if s.stop != nil {
				p.stop = s.stop(s.found.Back(0))
			}
		case ran > 0, fed:
			continue
		case p.busy():
			return
		case p.now >= s.until || next == sim.Never && (s.wanted != nil || p.ended()):
			if p.held {
				p.holdAtNewest(p.main())
			}
		default:
			if p.live {
				next = max(next, p.now+time.Duration(float64(time.Second)/p.TickRate()))
			}
			p.now = min(next, s.until)
			continue
		}
		p.seeking = nil
		return
	}
}

// Hold stops the picture, or lets it go on from the playhead.
func (p *Player) Hold(on bool) error {
	p.seeking = nil
	if !on && p.held && p.ended() && !p.brokeDown() {
		if p.feed != nil {
			return errors.New("the input has ended: ← and N walk back")
		}
		return errors.New("the recording has ended: r plays it again")
	}
	if l := p.walked; !on && l != nil && l.cursor == l.count-1 && p.stop.Stage < scene.Resting {
		p.playRest(l)
	}
	p.held, p.walked = on, nil
	return nil
}

// playRest resumes the newest frame's script from the beat that was walked to.
func (p *Player) playRest(l *lane) {
	f := l.Back(0)
	if f.Time != p.now {
		return
	}
	p.keepInView(l, f)
	if l.playingOut {
		p.beat.left -= l.script.TimeOf(p.stop)
	}
}

func (p *Player) holdAtNewest(l *lane) { p.holdAt(l, l.count-1) }

func (p *Player) holdAt(l *lane, index int) {
	p.held, p.walked, p.holdAfterBeats, p.beat.left = true, l, nil, 0
	l.cursor = index
	if f := l.Back(0); f != nil {
		p.stop = frameStop(f)
	} else {
		p.walked = nil // an ahead loop that still sleeps before its first cycle
	}
	p.zoom = zoom{axis: p.Scene().Fit()}
}

// shown returns the index of the lane's frame at the moment shown.
func (p *Player) shown(l *lane) int {
	switch p.walked {
	case nil:
		return l.count - 1
	case l:
		return l.cursor
	}
	return l.indexAt(p.walked.Back(0).Time)
}

func (p *Player) seekFor(s search) {
	p.held, p.walked, p.beat.left = true, nil, 0
	s.until, p.seeking = sim.Horizon, &s
	p.waitAtMost(tickPatience)
	p.seek()
}

func (p *Player) isEvent(l *lane, index int) bool {
	f, before := l.at(index), l.at(index-1)
	return f.Notable() || p.isLong(f) || f.Stall > 0 || f.Woke || f.Sleeps || before != nil && f.Halved != before.Halved
}

// Jump holds the picture on the next event in that direction, in any run. With
// playOn, it runs frames until a panic, a clamp or a long frame if the history
// has no event.
func (p *Player) Jump(direction int, playOn bool) error {
	var best *lane
	var bestIndex int
	for _, l := range p.lanes {
		index := p.shown(l)
		// The frame shown is passed over, unless it is only the latest before
		// the moment shown.
		if here := p.walked; direction > 0 || here != nil && l.at(index) != nil && l.at(index).Time >= here.Back(0).Time {
			index += direction
		}
		for l.at(index) != nil && !p.isEvent(l, index) {
			index += direction
		}
		if f := l.at(index); f != nil && (best == nil || (f.Time-best.at(bestIndex).Time)*time.Duration(direction) <= 0) {
			best, bestIndex = l, index
		}
	}
	switch {
	case best != nil:
		p.seeking = nil
		p.holdAt(best, bestIndex)
	case direction < 0:
		return errors.New("no earlier hitch, panic, clamp or other event is kept")
	case playOn && !p.ended():
		p.seekFor(search{wanted: func(_ *lane, f *scene.Record) bool { return f.Notable() && f.LostTime() || f.Clamped || p.isLong(f) }})
	default:
		return errors.New("no later event has happened")
	}
	return nil
}
