package judge

import (
	"cmp"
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
	// drewStepped says that logged steps were drawn as they are.
	drewStepped bool
	// stepCost is the one that the user gave, or 0.
	stepCost time.Duration
}

func (l *lab) useRecording() {
	s := &l.scenario
	g := &game{Recording: *l.span.Of(s.Recording), unbunched: s.Recording, stepCost: onlyIf(s.Recording.CostGiven, max(s.Settings.StepCost, 1))}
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
	bunches, all := 0, 0
	for i, gap := range g.Gaps {
		if endsBunch(i) {
			all++
			if gap < short {
				bunches++
			}
		}
	}
	if bunches < fewest || 2*bunches < all || g.Len() > largest*all {
		return false
	}
	merged, sum := *g.Slice(1, 0), sim.RecordedFrame{}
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

const drawOrSpiral = " Such slow frames may be a slow draw, or a spiral of death, which a higher limit would make worse. Log steps and step_ms to settle it."

// addClues adds what a recording tells of a finding's frames, and says what is only predicted.
func (r *Result) addClues(f *Finding) {
	if f.Count > 0 && !r.toldOfLong {
		note := r.game.Notes[r.Worst[0].Index]
		f.Detail += sayIf(f.Every > 0, " Long frames come every %v s, so look for work on a timer, such as a garbage collection or a save.", words.Fixed(f.Every.Seconds(), 2)) +
			sayIf(note != "", " The worst has the note %q.", note) +
			sayIf(r.lastLong < settling && r.Real > 2*settling && r.faults()&^ofLongFrames == 0, " All the trouble is in the first second: if the game was loading, --skip 1s leaves that out.")
		r.toldOfLong = true
	}
	f.Detail += sayIf(r.Source.Predicted() && f.of&(ofPictures|bunched) == 0, " The steps, and any lost time, are predicted for the %v loop.%v",
		r.Settings.Loop, sayIf(f.of&(guarded|stretched) != 0 && r.InSteps == 0, drawOrSpiral))
	for i, bunch := range onlyIf(r.game.lastOfBunch != nil, f.Frames) {
		f.Frames[i] = r.game.lastOfBunch[bunch-1]
	}
}

// asTheyCame measures the frames without merging their bunches, for the totals.
func (l *lab) asTheyCame() *Evidence {
	s := l.scenario
	if s.Recording = l.game.unbunched; s.Source().Logged() {
		s = s.AsRecorded()
	}
	return l.measure(s)
}
