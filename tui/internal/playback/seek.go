package playback

import (
	"errors"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// skippedPerTick is about the most frames that a tick can skip while keys still answer at once.
const skippedPerTick = 60_000

// search runs frames without showing them, over as many ticks as it takes.
// It ends at a time, or on the first frame that it wants.
type search struct {
	until time.Duration
	// A frame is wanted if it is lane's and has at least that index, or if it passes test.
	lane  *lane
	index int
	test  func(*scene.Record) bool
	// arrive holds the picture on the frame found. It is nil in a search for a time.
	arrive func(*sim.Frame)
	found  *sim.Frame
}

func (s *search) check(l *lane, f *scene.Record) {
	l.lingering = lingering{}
	if l == s.lane && f.Index >= s.index || s.test != nil && s.test(f) {
		s.found = &f.Frame
	}
}

// seekFor begins the search for a frame.
func (p *player) seekFor(s search) {
	s.until = sim.Horizon
	p.seeking, p.held, p.walked, p.playoutLeft = &s, true, nil, 0
	p.waitAtMost(tickPatience)
	p.seek()
}

// seek does one tick's share of the search.
func (p *player) seek() {
	s, most := p.seeking, 2*workPerTick
	if tickUsed := p.skipTowards(s.index); tickUsed {
		return
	}
	forFrame := s.arrive != nil
	if forFrame && p.Source().Recorded() {
		most *= 4 // a capture may have millions of frames to cross
	}
	for work := 0; work < most && p.seeking != nil; work++ {
		ran := p.runDue()
		work += ran
		switch next := p.nextEvent(); {
		case s.found != nil:
			s.arrive(s.found)
		case ran > 0, forFrame && next == sim.Never && p.feedOne():
		case p.busy():
			return
		case p.now >= s.until || next == sim.Never && (forFrame || p.ended()):
			if p.held {
				p.holdAtNewest(p.main())
			}
			p.seeking = nil
		case p.live:
			p.now = min(max(next, p.now+p.TickPeriod()), s.until)
		default:
			p.now = min(next, s.until)
		}
	}
}

// skipTowards runs frames that are far before the one wanted, without moving the
// playhead to each. It reports whether that took the whole tick.
func (p *player) skipTowards(index int) bool {
	main := p.main()
	if index-main.last() <= skippedPerTick+keptFrames {
		return false
	}
	for work := 0; work < skippedPerTick; {
		f := main.run.Next(sim.Horizon)
		if f == nil {
			return false
		}
		work += workOf(f)
		p.now = main.AddUnseen(f, main.run).Time
		for _, other := range p.lanes[:len(p.lanes)-1] {
			for f := other.run.Next(p.now); f != nil; f = other.run.Next(p.now) {
				work += workOf(f)
				other.AddUnseen(f, other.run)
			}
		}
	}
	return true
}

// goTo holds the picture on a frame of the main run that is kept, or is yet to come.
func (p *player) goTo(index int) {
	if l := p.main(); index > l.last() {
		p.seekFor(search{lane: l, index: index, arrive: p.Show})
	} else if f := l.At(index); f != nil {
		p.Show(&f.Frame)
	}
}

// GoTo holds the picture on a frame of the recording. A loop cannot run
// backwards, so a capture may have to be replayed up to there.
func (s *Session) GoTo(frame int) error {
	if s.game == nil {
		if err := s.recording.Check(frame); err != nil {
			return err
		}
		// After an edit, the history would show what the old settings did.
		edited := slices.ContainsFunc(s.log.entries, func(e sim.Entry) bool { return e.Action.ChangesSetting() })
		if edited && frame <= s.main().last() || frame < s.main().Oldest() {
			if err := s.restart(s.scenarioWith(s.editedSettings())); err != nil {
				return err
			}
			if edited {
				s.notices.Say("Replayed from the start, with your settings")
			}
		}
	}
	s.goTo(frame)
	return nil
}

// GoToWorst goes to the longest frame of the capture, or of what is kept of a running game.
func (s *Session) GoToWorst() error {
	switch kept := s.reachable(); {
	case !s.Source().Recorded():
		return errors.New("there is no recording to find the worst frame of: open one with --capture")
	case kept.Len() == 0:
		return errors.New("no frame has come yet")
	default:
		return s.GoTo(kept.Worst())
	}
}

// Jump holds the picture on the next event in that direction, in any run.
// Past the history, it looks for a long frame in the rest of a recording.
func (s *Session) Jump(direction int) error {
	kept := s.reachable()
	isLong := func(f *scene.Record) bool { return kept.Long > 0 && f.Gap >= kept.Long }
	if f := s.nextEventKept(direction, isLong); f != nil {
		s.Show(&f.Frame)
		return nil
	}
	if direction < 0 {
		if frame := kept.NextLong(s.shown(s.main()), -1); frame > 0 {
			return s.GoTo(frame)
		}
		return errors.New("no earlier hitch, panic, clamp or other event is kept")
	}
	if !s.Source().Recorded() || s.ended() {
		return errors.New("no later event has happened")
	}
	s.seekFor(search{arrive: s.Show, test: func(f *scene.Record) bool { return f.Notable() && f.LostTime() || f.Clamped || isLong(f) }})
	return nil
}

// nextEventKept returns the nearest event in the histories, or nil.
func (p *player) nextEventKept(direction int, isLong func(*scene.Record) bool) (nearest *scene.Record) {
	for _, l := range p.lanes {
		index := p.shown(l)
		// The frame shown is passed over, unless it is only the latest before the moment shown.
		if f := l.At(index); direction > 0 || p.walked != nil && f != nil && f.Time >= p.walked.current().Time {
			index += direction
		}
		for ; l.At(index) != nil; index += direction {
			f, before := l.At(index), l.At(index-1)
			if f.Notable() || isLong(f) || f.Stall > 0 || f.Woke || f.Sleeps || before != nil && f.Halved != before.Halved {
				if nearest == nil || (f.Time-nearest.Time)*time.Duration(direction) <= 0 {
					nearest = f
				}
				break
			}
		}
	}
	return nearest
}
