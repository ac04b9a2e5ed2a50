package playback

import (
	"cmp"
	"errors"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

var errFollowing = errors.New("a running game's frames are drawn as they come: space holds them")

// Feed brings the frames of a running game. They wait in it while the picture is held.
type Feed interface {
	NextFrame() (sim.RecordedFrame, bool)
	State() capture.FollowState
}

// game is a running game. It outlasts the restarts of its runs.
type game struct {
	Feed
	// first is the game's first frame, which tells what the game logs. Once it has
	// come, begun is set and the runs restart. firstWaits is set until they take it.
	first             sim.RecordedFrame
	begun, firstWaits bool
}

func (g *game) ended() bool { return !g.firstWaits && g.State().Ended }

func (g *game) next() (f sim.RecordedFrame, ok bool) {
	if g.begun && !g.firstWaits {
		return g.NextFrame()
	}
	ok, g.firstWaits = g.firstWaits, false
	return g.first, ok
}

// describe tells the scenario whether the game logs its steps, and at what rate.
func (g *game) describe(s *presets.Scenario) {
	r := *cmp.Or(s.Recording, &sim.Recording{})
	if g.first.HasSteps {
		r.Steps = []int32{} // they come with the frames
	}
	if rate := g.State().StepRate; rate > 0 && r.StepRateFrom == "" {
		r.StepRate, r.StepRateFrom, s.Settings.StepRate = rate, "the file", rate
	}
	s.Recording = &r
}

func (s *Session) restartOnFirstFrame() {
	if g := s.game; g != nil && !g.begun {
		g.first, g.begun = g.NextFrame()
		if g.begun {
			g.firstWaits = true
			s.notices.Refuse(s.restart(s.currentScenario()))
		}
	}
}

// FeedState returns how the input of a followed game stands.
func (p *player) FeedState() capture.FollowState { return p.game.State() }

// feedOne moves the playhead to a followed game's next frame, and reports whether one had come.
func (p *player) feedOne() bool {
	if p.game == nil || p.busy() {
		return false
	}
	f, ok := p.game.next()
	if !ok {
		return false
	}
	// Millions of frames may pass, so the oldest are forgotten in batches.
	r := &p.recording
	if r.Len() == 2*keptFrames {
		*r = Stretch{Recording: r.Slice(keptFrames+1, r.Len()), Before: r.Before + keptFrames, Begins: r.timeOf(r.Before + keptFrames), Ends: r.Ends}
	}
	r.Append(f)
	r.Ends += f.Gap
	p.now = min(p.now+f.Gap, sim.Horizon)
	for _, l := range p.lanes {
		l.run.FeedRecorded(f)
		// A hitch makes it later than the game said.
		if pending := l.run.Pending(); !pending.Asleep && pending.Due != sim.Never {
			p.now = max(p.now, pending.Due)
		}
	}
	return true
}
