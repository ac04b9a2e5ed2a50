package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

const (
	mostDrawn = 200
	// usualFrames is how many ordinary frames show the pattern.
	usualFrames = 2
	// longestCatchUp bounds the cycles that are drawn unless --frames asks for more.
	longestCatchUp = 12
	// latestFrame keeps --from from simulating for minutes.
	latestFrame = 100_000_000
	// remembered is as many frames as a timeline looks back at.
	remembered = 500
	// An animation has ordinary frames on each side of its event, or else plays a few more.
	leadIn, leadOut, usualPlayed = 3, 3, 8
)

// moment is a frame, by its number or by its time.
type moment struct {
	frame int
	time  time.Duration
}

func (m moment) reached(f *sim.Frame) bool { return f.Index >= m.frame && f.Time >= m.time }

// beyondReach judges by the pace so far whether more than latestFrame frames
// would come first. It waits for a million, which takes a fraction of a second.
func (m moment) beyondReach(f *sim.Frame) bool {
	const sample = 1_000_000
	return f.Index >= sample && float64(f.Index)*m.time.Seconds() > latestFrame*f.Time.Seconds() && f.Time < m.time
}

func parseMoment(text string) (*moment, error) {
	if n, err := strconv.Atoi(text); err == nil && n >= 0 && n <= latestFrame {
		return &moment{frame: n}, nil
	}
	// Only with a unit, since a bare number here is a frame's.
	if at, err := sim.ParseDuration(text); err == nil && strings.ContainsFunc(text, unicode.IsLetter) {
		return &moment{time: at}, nil
	}
	return nil, fmt.Errorf("it cannot be %.40q: it takes a frame's number up to %d, or a time such as 1.5s", text, latestFrame)
}

var errEnough = errors.New("enough frames")

// firstEvent returns the first notable frame of a run's usual length, or nil.
func firstEvent(run sim.Scenario) (event *moment) {
	span := judge.Span{For: defaultLength}
	if run.Recording.Len() > 0 {
		span.For = sim.Horizon
	}
	// A game that made up for its long frames has no other event.
	long := sim.Never
	if run.Recording.HasSteps() {
		long = run.Recording.LongGap()
	}
	// A scenario that cannot run fails again when its frames are picked.
	_, _ = report.Play(run, span, func(f *sim.Frame) error {
		if !f.Notable() && !f.Behind && f.Stall == 0 && f.Gap < long {
			return nil
		}
		event = &moment{frame: f.Index}
		return errEnough
	})
	return event
}

// excerpt is the frames to draw, and those that came before them.
type excerpt struct{ before, picked []sim.Frame }

func (f *drawFlags) pickFrames(run sim.Scenario) (excerpt, error) {
	from, usual, after := f.from, usualFrames, 0
	if f.animate {
		usual = usualPlayed
	}
	if from == nil {
		from = firstEvent(run)
		switch {
		case from == nil:
			from = &moment{frame: 1}
		case f.animate && f.frames == 0:
			first := max(0, from.frame-leadIn)
			usual, after, from = from.frame-first+1, leadOut, &moment{frame: first}
		default:
			usual = 1
		}
	}
	least, most := cmp.Or(f.frames, usual), cmp.Or(f.frames, longestCatchUp+usual*min(after, 1)+after)
	var e excerpt
	played, err := report.Play(run, judge.Span{For: sim.Horizon}, func(frame *sim.Frame) error {
		if from.beyondReach(frame) {
			return wrong(fmt.Errorf("--from %s is too far: it may be up to frame %d, which in this run comes after about %.1f hours",
				sim.FormatDuration(from.time), latestFrame, frame.Time.Hours()/float64(frame.Index)*latestFrame))
		}
		if !from.reached(frame) {
			e.remember(frame)
			return nil
		}
		e.picked = append(e.picked, *frame)
		if len(e.picked) >= least && !frame.Behind {
			after--
		}
		if len(e.picked) == most || after < 0 {
			return errEnough
		}
		return nil
	})
	switch {
	case err != nil && !errors.Is(err, errEnough):
		return e, err
	case len(e.picked) == 0:
		return e, wrong(fmt.Errorf("--from is past the end of the run, whose last frame is %d, at %s", played.Totals().Frames-1, sim.FormatDuration(played.Totals().Real)))
	}
	return e, nil
}

// remember forgets in batches, since millions of frames may pass.
func (e *excerpt) remember(f *sim.Frame) {
	if len(e.before) == 4*remembered {
		e.before = slices.Delete(e.before, 0, 3*remembered)
	}
	e.before = append(e.before, *f)
}
