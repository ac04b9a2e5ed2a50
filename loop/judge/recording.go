package judge

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// A recording is judged by what was measured: its frames, and its steps if it
// has them. What a loop of ours would do with those frames is a prediction.

// AsReplay returns the scenario without the game's own steps, so that its
// findings are about the loop that replays it.
func AsReplay(s sim.Scenario) sim.Scenario {
	if s.Recording.HasSteps() {
		known := *s.Recording
		known.Steps, known.Alpha, known.StepTimes = nil, nil, nil
		s.Recording = &known
	}
	return s
}

// recording is what the tests need of a capture, besides the run's own evidence.
type recording struct {
	// Recording has the frames of the span. Where they come in bunches, each is a bunch.
	sim.Recording
	// lastOfBunch has each bunch's last frame, and is nil if there are no bunches.
	lastOfBunch []int
	// givenCost is the scenario's step cost.
	givenCost time.Duration
}

func diagnoseRecording(ctx context.Context, s sim.Scenario, span Span) (*Result, error) {
	logged := s.Recording.HasSteps() && !s.Source().Editable()
	rec := newRecording(s, span)
	judged, judgedSpan := s, span
	if rec.lastOfBunch != nil {
		judged.Recording, judgedSpan.Frames = &rec.Recording, 0
	}
	if logged {
		judged = judged.AsRecorded()
	}
	l := newLab(ctx, judged, judgedSpan)
	l.recording = rec
	r, err := l.diagnose()
	if err != nil {
		return nil, err
	}
	// The period is that of all the long frames, so only the worst finding tells it.
	if i := slices.IndexFunc(r.Findings, func(f Finding) bool { return f.Every > 0 }); i >= 0 {
		f := &r.Findings[i]
		f.Detail += fmt.Sprintf(" Long frames come every %.2f s, so look for work on a timer, such as a garbage collection or a save.", f.Every.Seconds())
	}
	for i := range r.Findings {
		rec.complete(&r.Findings[i], r.Evidence)
	}
	if !logged && rec.lastOfBunch == nil {
		return r, nil
	}
	// The totals are always those of the replay, frame by frame.
	replay, game := newLab(ctx, s, span), r.Evidence
	r.Evidence = replay.run(replay.original())
	if logged {
		r.Logged = game
		replay.predictHigherLimit(r, rec)
	}
	if logged && rec.lastOfBunch != nil {
		r.Logged, err = examine(ctx, s.AsRecorded(), span, replay.usual, nil)
	}
	return r, cmp.Or(err, replay.err)
}

func newRecording(s sim.Scenario, span Span) *recording {
	rec := &recording{Recording: *s.Recording, givenCost: s.Settings.StepCost}
	rec.Gaps = framesIn(rec.Gaps, span)
	rec.mergeBunches()
	return rec
}

// framesIn returns the frame times that a span plays, and at least one.
func framesIn(capture []time.Duration, span Span) []time.Duration {
	var at time.Duration
	for i, gap := range capture {
		at += gap
		if i > 0 && (at > span.For || i+1 == span.Frames) {
			return capture[:i]
		}
	}
	return capture
}

// mergeBunches makes one frame of each long one and the very short ones after
// it, if most frames come so. Otherwise a short one would pass for the usual.
func (r *recording) mergeBunches() {
	const fewest, largest = 6, 8
	var total time.Duration
	for _, gap := range r.Gaps {
		total += gap
	}
	// Against the mean, since a bunch's frames share its time whatever their order.
	short := total / time.Duration(len(r.Gaps)) / 3
	endsBunch := func(i int) bool { return i+1 == len(r.Gaps) || r.Gaps[i+1] >= short }
	// They are counted first, so that a long capture with none costs no memory.
	bunches, all, size := 0, 0, 0
	for i := range r.Gaps {
		size++
		if endsBunch(i) {
			if size > 1 && size <= largest {
				bunches++
			}
			all, size = all+1, 0
		}
	}
	if bunches < fewest || 2*bunches < all {
		return
	}
	first := 0
	for i := range r.Gaps {
		if endsBunch(i) {
			r.lastOfBunch = append(r.lastOfBunch, i+1)
		}
	}
	notes := map[int]string{}
	for bunch, last := range r.lastOfBunch {
		for ; first < last; first++ {
			if note := r.Notes[first+1]; note != "" {
				notes[bunch+1] = note
			}
		}
	}
	r.Gaps, r.Steps, r.StepTimes = sums(r.Gaps, r.lastOfBunch), sums(r.Steps, r.lastOfBunch), sums(r.StepTimes, r.lastOfBunch)
	r.Alpha, r.Notes = nil, notes
}

// sums adds a column up bunch by bunch. A column that the capture lacks stays nil.
func sums[T int | time.Duration](column []T, ends []int) (merged []T) {
	first := 0
	for _, end := range ends[:min(len(ends), len(column))] {
		var sum T
		for ; first < end; first++ {
			sum += column[first]
		}
		merged = append(merged, sum)
	}
	return merged
}

// complete adds what is known of a finding's frames, and says what is only predicted.
func (r *recording) complete(f *Finding, e *Evidence) {
	if len(f.Frames) > 0 && r.Notes[f.Frames[0]] != "" {
		f.Detail += fmt.Sprintf(" The worst has the note %q.", r.Notes[f.Frames[0]])
	}
	if r.lastOfBunch != nil {
		for i, bunch := range f.Frames {
			f.Frames[i] = r.lastOfBunch[bunch-1]
		}
	}
	if e.Source.Logged() || f.rule.measured {
		return
	}
	f.Detail += fmt.Sprintf(" The steps, and any lost time, are predicted for the %s loop.", e.Settings.Loop)
	if f.rule.steadilySlow && !r.CostGiven {
		f.Detail += drawOrSpiral + " Log steps and step_ms to settle it."
	}
}

const drawOrSpiral = " Such slow frames may be a slow draw, or a spiral of death, which a higher limit would make worse."

// stepCost returns the real time of one step, if the recording or the user has said.
func (r *recording) stepCost(s *sim.Settings) (cost time.Duration, known bool) {
	if r.StepTimes == nil || r.Steps == nil {
		return s.StepCost, r.CostGiven
	}
	var steps int
	for i := range r.Gaps {
		steps, cost = steps+r.Steps[i], cost+r.StepTimes[i]
	}
	return cost / time.Duration(max(steps, 1)), steps > 0
}

// canPayForMore reports that the steps are known to cost less than they cover.
func (r *recording) canPayForMore(s *sim.Settings) bool {
	cost, known := r.stepCost(s)
	return known && cost.Seconds()*s.StepsPerSecond() < mostLoad
}

// predictHigherLimit advises a game that its step limit holds back, if it can pay for more steps.
func (l *lab) predictHigherLimit(r *Result, rec *recording) {
	game := r.Logged
	at := slices.IndexFunc(r.Findings, func(f Finding) bool { return f.ID == "wrong-speed" })
	from := l.original()
	from.settings = sim.Defaults()
	from.settings.StepRate, from.settings.StepCost, from.settings.MaxFrameDelta = game.Settings.StepRate, l.scenario.Settings.StepCost, 0
	from.settings.MaxSteps = game.mostSteps
	if at < 0 || !game.heldByLimit() || !rec.canPayForMore(&from.settings) {
		return
	}
	cost, _ := rec.stepCost(&from.settings)
	// More steps make the frame longer, which then owes a few more.
	needed := math.Ceil(game.FrameTimes.Median().Seconds()*from.settings.StepRate/(1-cost.Seconds()*from.settings.StepRate)) + 1
	change, err := maxSteps.To(needed)
	if err != nil {
		return
	}
	to := from
	to.settings.Apply(change)
	if before, after := l.gain(bySlowness, from, to); before != after {
		changes := []sim.Action{change}
		r.Findings[at].Tries = []Try{{changes, paceFigures(game), "predicted " + after, Flags(changes)}}
	}
}

func lowFrameRate(_ *inquiry, e *Evidence) string {
	const slack = 0.05
	if e.recording == nil || 1/e.usual.Seconds() >= (1-slack)*e.recording.Aim {
		return ""
	}
	return fmt.Sprintf("the usual frame takes %s, which is %s a second, and the game aims for %s. Make a frame's work cheaper, or if it sleeps, count the work as part of the wait.",
		words.Length(e.usual), words.Number(1/e.usual.Seconds(), 1), words.Number(e.recording.Aim, 2))
}

func bunches(_ *inquiry, e *Evidence) string {
	if e.recording == nil || e.recording.lastOfBunch == nil {
		return ""
	}
	ends := e.recording.lastOfBunch
	return fmt.Sprintf("a bunch has %s frames and lasts %s, as with frame generation or a queue of frames. Only one in each moves the game on by much, so each bunch is judged as one frame.",
		words.Number(float64(ends[len(ends)-1])/float64(len(ends)), 1), words.Length(e.usual))
}
