package figure

import (
	"cmp"
	"time"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// LatestFrame is the furthest that a figure may begin, which keeps it from simulating for minutes.
const LatestFrame = 100_000_000

const (
	// searched is how much of a simulated run is searched for an event.
	searched = 10 * time.Second
	// So many ordinary frames show the pattern in a strip, and in an animation.
	usualFrames, usualPlayed = 2, 8
	// framesBeside is how many an animation plays on each side of its event.
	framesBeside = 3
	// longestCatchUp bounds the frames of one event, unless more are asked for.
	longestCatchUp = 12
)

// Moment is a frame, given by its number or by its time.
type Moment struct {
	Frame int
	Time  time.Duration
}

func isEvent(f *sim.Frame) bool { return f.Notable() || f.Behind || f.Stall > 0 }

// firstEvent plays a scenario afresh, and returns the index of its first event, or -1.
func firstEvent(s sim.Scenario) int {
	run, err := sim.NewRun(s)
	if err != nil {
		return -1 // the run that is drawn reports it
	}
	defer run.Close()
	until, long := searched, sim.Never
	if run.Source().Recorded() {
		until = sim.Horizon
	}
	if s.Recording.HasSteps() { // a game that made up for its long frames has no other event
		long = judge.LongFrom(judge.SpreadOf(s.Recording.Gaps).Median())
	}
	for f := run.Next(until); f != nil; f = run.Next(until) {
		if isEvent(f) || f.Gap >= long {
			return f.Index
		}
	}
	return -1
}

// pick plays the frames that are asked for, and returns the index of the first.
// The last is the newest.
func (f *footage) pick(r *Request) (first int, err error) {
	from, least, after := f.plan(r)
	if err := f.seek(from); err != nil {
		return 0, err
	}
	first = f.Len() - 1
	for most := cmp.Or(r.Frames, longestCatchUp+2*after); f.Len()-first < most; {
		// An event lasts until the loop has caught up.
		if r.Frames == 0 && f.Len()-first >= least && !f.Newest().Behind {
			after--
		}
		if after < 0 || f.next(sim.Horizon) == nil {
			break
		}
	}
	return first, nil
}

// plan returns where to begin, the fewest frames to show, and how many follow the end of an event.
func (f *footage) plan(r *Request) (from Moment, least, after int) {
	least = usualFrames
	if r.Animated {
		least = usualPlayed
	}
	if r.From != nil {
		return *r.From, least, 0
	}
	switch event := firstEvent(f.scenario); {
	case event < 0:
		return Moment{Frame: 1}, least, 0
	case r.Animated && r.Frames == 0:
		before := min(event, framesBeside)
		return Moment{Frame: event - before}, before + 1, framesBeside
	default:
		return Moment{Frame: event}, 1, 0
	}
}

// seek plays up to the frame at a moment.
func (f *footage) seek(to Moment) error {
	// The pace of a million frames tells whether the moment is within reach.
	const sample = 1_000_000
	for last := f.Newest(); last.Index < to.Frame || last.Time < to.Time; {
		if last.Index%sample == 0 && last.Index > 0 {
			if reach := last.Time.Hours() / float64(last.Index) * LatestFrame; to.Time.Hours() > reach {
				return refuse("--from %s is too far: it may be up to frame %d, which in this run comes after about %.1f hours",
					sim.FormatDuration(to.Time), LatestFrame, reach)
			}
		}
		switch frame := f.run.Next(sim.Horizon); {
		case frame == nil:
			return refuse("--from is past the end of the run, whose last frame is %d, at %s", last.Index, sim.FormatDuration(f.run.Totals().Real))
		case frame.Index < to.Frame || frame.Time < to.Time:
			last = f.AddUnseen(frame, f.run)
		default:
			last = f.Add(frame, f.run)
		}
	}
	return nil
}
