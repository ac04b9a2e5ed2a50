package diagram

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// How long an animation shows the things that a [Script] does not cover.
const (
	usualWait, longestWait = 700 * time.Millisecond, 2500 * time.Millisecond
	lineTime, longestLines = 700 * time.Millisecond, 12 * time.Second
	endTime                = time.Second
)

// animationWatch is a watch speed so slow that a script leaves no hop out.
const animationWatch = 1e-6

// take is a stretch of an animation.
type take struct {
	length time.Duration
	// at returns the moment when a share of it is done.
	at func(done float64) panel
}

func still(length time.Duration, p panel) take {
	return take{length, func(float64) panel { return p }}
}

func (s *Filmstrip) takes() []take {
	var takes []take
	for i, shot := range s.shots {
		f := shot.frames.Back(0)
		if s.view == codeView {
			lines := Lines(&f.Frame)
			for _, beat := range lines {
				takes = append(takes, still(min(lineTime, longestLines/time.Duration(len(lines))), shot.at(beat)))
			}
			continue
		}
		if len(shot.frames) > 1 {
			takes = append(takes, shot.wait())
		}
		if shot.script.Length() > 0 {
			takes = append(takes, shot.playOut())
		}
		if i+1 == len(s.shots) || s.shots[i+1].frames.Back(1) != f {
			takes = append(takes, still(endTime, shot.captioned(Beat{Stage: Resting})))
		}
	}
	return takes
}

// captioned returns the panel for a beat, with the caption that the screen has for it.
func (s shot) captioned(beat Beat) panel {
	p := s.at(beat)
	p.caption = playingCaption(&s.frames.Back(0).Frame, beat)
	return p
}

// wait shows the time passing from the frame before to this one.
func (s shot) wait() take {
	next, before := s.frames.Back(0), shot{label: s.label, frames: s.frames[:len(s.frames)-1]}
	p := before.captioned(Beat{})
	from := p.lane.Now
	p.lane.Past = false
	p.lane.Pending = sim.Pending{
		Settings: *next.Settings, Paused: next.Paused, Asleep: next.Woke, Due: next.Time, Begins: next.Time - next.Slept,
		Limited: next.Limited, Overslept: next.Overslept,
	}
	usual := 1 / next.Settings.StepRate
	if next.kind().FollowsDisplay {
		usual = min(usual, 1/next.Settings.Display)
	}
	length := time.Duration(min(float64(usualWait)*(next.Time-from).Seconds()/usual, float64(longestWait)))
	return take{length, func(done float64) panel {
		now := p
		now.lane.Now = from + time.Duration(done*float64(next.Time-from))
		// A hitch begins once the work of the frame before is over.
		if next.Hitch > 0 && now.lane.Now >= before.frames.Back(0).End() {
			now.lane.Pending.Hitch = next.Hitch
			now.caption = hitchCaption
		}
		return now
	}}
}

// playOut shows the beats of the frame's script.
func (s shot) playOut() take {
	length := s.script.Length()
	return take{length, func(done float64) panel {
		return s.captioned(s.script.BeatAt(time.Duration(done * float64(length))))
	}}
}
