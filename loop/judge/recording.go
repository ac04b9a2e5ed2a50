package judge

import (
	"cmp"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// A recording is judged by what was measured: its frames, and its steps if it
// has them. What a loop of ours would do with those frames is a prediction.

// game is what is known of the one that was recorded.
type game struct {
	// Recording has the frames of the span. Where they come in bunches, each is a bunch.
	sim.Recording
	// usual is the median frame.
	usual time.Duration
	// unbunched is the recording as it was made, and lastOfBunch has each bunch's last frame in it, or is nil.
	unbunched   *sim.Recording
	lastOfBunch []int
	// givenCost is the scenario's step cost, and drewStepped says that logged steps were drawn as they are.
	givenCost   time.Duration
	drewStepped bool
}

func (l *lab) useRecording() {
	s := &l.scenario
	g := &game{Recording: *s.Recording, unbunched: s.Recording, givenCost: s.Settings.StepCost}
	var at time.Duration
	for i, gap := range g.Gaps {
		if at += gap; i > 0 && (at > l.span.For || i+1 == l.span.Frames) {
			g.Recording = *g.Slice(1, i)
			break
		}
	}
	if g.mergeBunches() {
		s.Recording = &g.Recording
	}
	g.usual, l.game = max(SpreadOf(g.Gaps).Median(), 1), g
	if s.RunsAsRecorded() || s.Source().Logged() {
		g.drewStepped = s.Settings.Drawing == sim.Stepped
		if g.drewStepped {
			withoutAlpha := *s.Recording
			withoutAlpha.Alpha, s.Recording = nil, &withoutAlpha
		}
		*s = s.AsRecorded()
	}
}

// mergeBunches makes one frame of each long one and the very short ones after
// it, if most frames come so. Otherwise a short one would pass for the usual.
func (g *game) mergeBunches() bool {
	const fewest, largest = 6, 8
	// Against the mean, since a bunch's frames share its time whatever their order.
	short := g.Length() / time.Duration(g.Len()) / 3
	endsBunch := func(i int) bool { return i+1 == g.Len() || g.Gaps[i+1] >= short }
	// They are counted first, so that a long capture with none costs no memory.
	bunches, all, size := 0, 0, 0
	for i := range g.Gaps {
		if size++; endsBunch(i) {
			if size > 1 && size <= largest {
				bunches++
			}
			all, size = all+1, 0
		}
	}
	if bunches < fewest || 2*bunches < all {
		return false
	}
	merged, sum := g.Recording, sim.RecordedFrame{}
	merged.Gaps, merged.Steps, merged.StepTimes, merged.Alpha, merged.Notes = nil, nil, nil, nil, nil
	for i := range g.Gaps {
		f := g.Frame(i + 1)
		f.Gap, f.Steps, f.StepTime, f.Note = f.Gap+sum.Gap, f.Steps+sum.Steps, f.StepTime+sum.StepTime, cmp.Or(sum.Note, f.Note)
		if sum = f; endsBunch(i) {
			merged.Append(f)
			g.lastOfBunch, sum = append(g.lastOfBunch, i+1), sim.RecordedFrame{}
		}
	}
	g.Recording = merged
	return true
}

func bunches(e *Evidence) string {
	if e.game == nil || e.game.lastOfBunch == nil {
		return ""
	}
	return say("a bunch has %v frames and lasts %v, as with frame generation or a queue of frames. Only one in each moves the game on by much, so each bunch is judged as one frame.",
		float64(slices.Max(e.game.lastOfBunch))/float64(e.game.Len()), e.game.usual)
}

// timeInSteps returns what a frame's steps took, or 0 if neither the game nor the user has said.
func (g *game) timeInSteps(f *sim.Frame) time.Duration {
	if g.CostGiven && (g.StepTimes == nil || !f.Source.Logged()) {
		return time.Duration(f.Steps) * g.givenCost
	}
	return time.Duration(sizeIf(f.Source.Logged(), f.StepTime))
}

// stepCost returns the real time of one step, if the game or the user has said.
func (g *game) stepCost() (cost time.Duration, known bool) {
	if g.StepTimes == nil || g.Steps == nil {
		return g.givenCost, g.CostGiven
	}
	steps := 0
	for i := range g.Gaps {
		steps, cost = steps+g.Steps[i], cost+g.StepTimes[i]
	}
	return cost / time.Duration(max(steps, 1)), steps > 0
}

// canPayForMore reports that the steps are known to cost less than they cover.
func (g *game) canPayForMore(s *sim.Settings) bool {
	cost, known := g.stepCost()
	return known && cost.Seconds()*s.StepsPerSecond() < mostLoad
}

const drawOrSpiral = " Such slow frames may be a slow draw, or a spiral of death, which a higher limit would make worse."

// finish adds what a recording tells of each finding's frames, and says what is only predicted.
func (l *lab) finish(r *Result) (*Result, error) {
	g := l.game
	if g == nil || l.err != nil {
		return r, l.err
	}
	_, knowsCost := g.stepCost()
	// What holds for all the long frames is told once.
	first := slices.IndexFunc(r.Findings, func(f Finding) bool { return f.Count > 0 })
	onlyAtStart := r.lastLong < settling && r.Real > 2*settling && !slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Count == 0 })
	for i := range r.Findings {
		f := &r.Findings[i]
		if i == first {
			f.Detail += sayIf(f.Every > 0, " Long frames come every %v s, so look for work on a timer, such as a garbage collection or a save.", words.Fixed(f.Every.Seconds(), 2)) +
				sayIf(g.Notes[f.Frames[0]] != "", " The worst has the note %q.", g.Notes[f.Frames[0]]) +
				sayIf(onlyAtStart, " All the trouble is in the first second: if the game was loading, --skip 1s leaves that out.")
		}
		if !r.Source.Logged() && !f.rule.measured {
			f.Detail += say(" The steps, and any lost time, are predicted for the %v loop.", r.Settings.Loop) +
				sayIf(f.rule.steadilySlow && !knowsCost, drawOrSpiral+" Log steps and step_ms to settle it.")
		}
		for n := 0; g.lastOfBunch != nil && n < len(f.Frames); n++ {
			f.Frames[n] = g.lastOfBunch[f.Frames[n]-1]
		}
	}
	if g.lastOfBunch == nil {
		return r, nil
	}
	// The totals are of the frames as they came.
	s := l.scenario
	if s.Recording = g.unbunched; r.Source.Logged() {
		s = s.AsRecorded()
	}
	var err error
	r.Evidence, err = measure(l.ctx, s, l.span, g)
	return r, err
}
