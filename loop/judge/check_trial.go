package judge

import (
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// sameStep is how near two steps must be to count as equal.
const sameStep = time.Microsecond

// frame is what a player got from one frame.
type frame struct {
	time, work, stepWork time.Duration
	// game is the sum of all steps so far, and drawn the position shown, if it drew.
	game, drawn       time.Duration
	drew              bool
	steps             int
	shortest, longest time.Duration
	presses           sim.Presses
	// motion is the error of all the draws so far.
	motion sim.MotionError
}

// trial is one run of the loop on one machine.
type trial struct {
	machine Machine
	// decided says that the latest frame is the last that is needed.
	decided func(*frame) bool

	frames []frame
	// frozen is the frame that never ended, or nil.
	frozen       *frame
	readButton   bool
	printed      []string
	printedLines int
}

func newTrial(m Machine, decided func(*frame) bool) *trial {
	return &trial{machine: m, decided: decided}
}

// timed is a trial of speed and motion. It ends early for a game that has run away.
func timed(m Machine) *trial {
	return newTrial(m, func(f *frame) bool {
		return f.time >= runLength || f.time >= 2*settling && f.game > 5*runLength && f.game > 5*f.time+10*f.longest && f.steps > 2
	})
}

// record adds a frame, given the totals that include it.
func (t *trial) record(f *sim.Frame, totals *sim.Totals) {
	const mostPrinted = 3
	t.frames = append(t.frames, frame{
		time: f.Time, work: f.Work(), stepWork: f.StepTime, game: totals.Stepped, drawn: totals.Stepped - f.DrawDelay(), drew: f.Render,
		steps: f.Steps, shortest: f.Observed().ShortestStep, longest: f.Observed().LongestStep, presses: f.Presses, motion: totals.Motion,
	})
	t.readButton = t.readButton || f.Observed().ReadButton
	t.printed = append(t.printed, f.Observed().Printed[:min(len(f.Observed().Printed), mostPrinted-len(t.printed))]...)
	t.printedLines += len(f.Observed().Printed)
}

// settled returns the frames after the first second, and the one before them,
// from which they are measured.
func (t *trial) settled() []frame {
	later := slices.IndexFunc(t.frames, func(f frame) bool { return f.time > settling })
	return t.frames[max(0, later-1):]
}

// passed returns the game time and real time of the settled frames.
func (t *trial) passed() (game, clock time.Duration) {
	if t.frozen != nil {
		return 0, runLength
	}
	frames := t.settled()
	first, last := frames[0], frames[len(frames)-1]
	return last.game - first.game, last.time - first.time
}

func (t *trial) speed() float64 {
	game, clock := t.passed()
	return game.Seconds() / clock.Seconds()
}

// withinSteps reports that game time is within two steps and this share of real time.
func (t *trial) withinSteps(share float64) bool {
	game, clock := t.passed()
	_, step := stepRange(t.settled())
	return t.frozen == nil && (game-clock).Abs().Seconds() <= share*clock.Seconds()+2*step.Seconds()
}

func (t *trial) keepsTime() bool { return t.withinSteps(0.01) }
func (t *trial) losesTime() bool { return !t.keepsTime() && t.speed() < 1 }
func (t *trial) gainsTime() bool { return !t.keepsTime() && t.speed() > 1 }
func (t *trial) offTime() bool   { return !t.keepsTime() }
func (t *trial) froze() bool     { return t.frozen != nil }

// runsAway reports a loop that does far more than it should, which any other
// measure of its work would only show again.
func (t *trial) runsAway() bool { return t.froze() || t.gainsTime() }

// stepRange returns the shortest and longest step, or zeros if none ran.
func stepRange(frames []frame) (shortest, longest time.Duration) {
	seen := false
	for i := range frames {
		if f := &frames[i]; f.steps > 0 {
			if !seen {
				shortest, seen = f.shortest, true
			}
			shortest, longest = min(shortest, f.shortest), max(longest, f.longest)
		}
	}
	return shortest, longest
}

// stepCounts returns the fewest and the most steps that a frame ran.
func stepCounts(frames []frame) (fewest, most int) {
	for i := range frames {
		if i == 0 {
			fewest = frames[i].steps
		}
		fewest, most = min(fewest, frames[i].steps), max(most, frames[i].steps)
	}
	return fewest, most
}

func (t *trial) stepped() bool {
	_, most := stepCounts(t.frames)
	return most > 0
}

// first returns the first trial of which that is true, or nil.
func first(trials []*trial, is func(*trial) bool) *trial {
	if i := slices.IndexFunc(trials, is); i >= 0 {
		return trials[i]
	}
	return nil
}

func all(trials []*trial, is func(*trial) bool) bool {
	return !slices.ContainsFunc(trials, func(t *trial) bool { return !is(t) })
}
