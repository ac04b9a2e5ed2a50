package diagram

import (
	"cmp"
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const hitchCaption = "No frame comes, so no step runs and nothing is drawn."

// News returns one line on what is happening, or nil while all is as usual. In
// a comparison it tells of the first run that has any.
func (s *Scene) News() Line {
	for i := range s.Lanes {
		l := &s.Lanes[i]
		// Of two runs, only the one that is being walked is at a beat.
		if l.History.Back(0) == nil || l.Past && l.Beat.Stage == Flowing && len(s.Lanes) > 1 {
			continue
		}
		if news := l.news(l.History.Back(0)); news != "" {
			if l.Label != "" {
				return Line{Strong.Say(l.Label[:1] + ": "), Plain.Say(news)}
			}
			return Line{Plain.Say(news)}
		}
	}
	return nil
}

func (l *Lane) news(f *Record) string {
	settings, beat := &l.Pending.Settings, l.beat(f)
	switch {
	case l.Frozen != "" && !l.Past:
		return "Frozen: " + l.Frozen + ". Press r."
	case l.Past && f.Game.LastFault == f.Index && f.Index > 0 && beat.Stage == Resting:
		return faultCaption(f)
	case l.Past:
		return beatCaption(&f.Frame, cmp.Or(beat, Beat{Stage: Resting}))
	case l.overloaded() && settings.Loop.Kind().ScalesSteps && settings.TimeScale != 1:
		return "A step costs " + length(settings.StepCost) + ", and " + rate(settings.StepRate) + " are due a second, so " + overloadResult(f)
	case l.overloaded():
		return "A step costs " + length(settings.StepCost) + " and covers " + length(settings.StepLength()) + ", so " + overloadResult(f)
	case l.Pending.Hitch > 0 && l.Pending.Hitch >= l.Glimpse:
		return hitchCaption
	case l.Told == nil || !l.Told.Notable():
		return cmp.Or(l.recentFault(f), l.ownHabit())
	case l.Told.Index == f.Index:
		return playingCaption(&f.Frame, beat)
	default:
		return outcomeCaption(&l.Told.Frame)
	}
}

// playingCaption is for a frame whose script is being played. One line lasts
// through all the hops, so that there is time to read it, and does not give the
// outcome away.
func playingCaption(f *sim.Frame, beat Beat) string {
	switch {
	case !f.Notable() || !beat.before(Dropping) || !f.Settings.Loop.Kind().Accumulates:
		return outcomeCaption(f)
	case f.Clamped:
		return beatCaption(f, clampBeat(f))
	case beat.Stage == Cutting:
		return beatCaption(f, beat)
	default:
		return beatCaption(f, Beat{Stage: Counting})
	}
}

func overloadResult(f *Record) string {
	switch {
	case f.Own != nil:
		return "the game cannot keep up."
	case f.Panicked || f.Clamped:
		return "every frame loses time."
	case !f.Settings.Loop.Kind().Accumulates:
		return "the game cannot catch up."
	default:
		return "each frame owes more."
	}
}

// beatCaption returns a caption that says what one beat of a frame does.
func beatCaption(f *sim.Frame, beat Beat) string {
	if f.Own != nil {
		if text := ownBeatCaption(f, beat); text != "" {
			return text
		}
	}
	if m, found := beat.move(f); found {
		if text := moveCaption(f, m, beat.MovesLeft == 0); text != "" {
			return text
		}
	}
	switch beat.Stage {
	case Arriving:
		return arrivalCaption(f)
	case Cutting:
		if !f.Clamped {
			return arrivalCaption(f)
		}
		text := length(f.RawDelta) + " passed, and " + length(keptByClamp(f)) + " counts."
		if f.CoolingDown() {
			return text + " The cool-down allows no more."
		}
		if f.Owed > 0 {
			text += " That is still " + count(f.Owed, "step") + " owed."
		}
		return text
	case Counting:
		return sumCaption(f)
	case Hopping:
		return hopCaption(f, beat.Hop)
	case Working:
		return "Running " + count(f.Steps, "step") + " takes " + length(f.StepTime) + ", and the clock moves on."
	case Drawing:
		if !f.Render {
			return "The draw is skipped: " + whySkipped(f) + "."
		}
		if f.DrawTime == 0 {
			return "It draws."
		}
		return "It draws, which takes " + length(f.DrawTime) + "."
	case DoingChores:
		return "It does " + count(f.Chores, "chore") + " in " + length(f.ChoreTime) + "."
	default:
		return outcomeCaption(f)
	}
}

// moveCaption returns the caption for a move that shares its stage with others, or "".
func moveCaption(f *sim.Frame, m sim.Move, last bool) string {
	switch {
	case m.Kind == sim.MoveSmooth:
		return smoothingCaption(f)
	case m.Kind == sim.MoveStall:
		return "A stall holds the " + f.Settings.Loop.Kind().Turn() + " up for " + length(m.Lasts) + "."
	case m.Kind == sim.MoveLimit:
		return "The limiter sleeps " + length(m.Lasts) + ", to keep to " + rate(f.Settings.FrameLimit) + " frames a second."
	case m.Kind == sim.MoveOversleep:
		return "It oversleeps by " + length(m.Lasts) + ": a sleep can end only every " + length(f.Settings.SleepResolution) + "."
	case m.Kind == sim.MoveRefresh:
		return "It waits " + length(m.Lasts) + ": the display can refresh no sooner."
	case m.Kind == sim.MoveSleep && !last:
		return "It sleeps " + length(m.Lasts) + ", until the clock reaches the game."
	}
	return ""
}

func arrivalCaption(f *sim.Frame) string {
	switch {
	case f.Rollback > 0:
		return "A rollback puts the game back " + count(f.Rollback, "step") + "."
	case f.Woke:
		return "It wakes after " + length(f.Slept) + ", which is skipped."
	case f.Hitch > 0:
		return "A hitch: no frame came for " + length(f.Gap) + "."
	case f.Settings.Loop.Kind().FollowsDisplay:
		return "A frame comes after " + length(f.Gap) + "."
	case f.Slept > 0:
		return "It sleeps " + length(f.Slept) + ", until the clock reaches the game."
	default:
		return "A step is due already, so it does not sleep."
	}
}

func sumCaption(f *sim.Frame) string {
	if f.Scale() == 0 || f.Woke {
		return Explain(f)
	}
	decimals := decimalsFor(f.FixedDelta)
	carried, in := carriedAndAdded(f)
	figure := func(v float64) string { return trimmed(fixed(v, decimals)) + " ms" }
	how := " passed"
	if f.Scale() != 1 || f.Clamped || smoothing(f) != 0 {
		how = " came in"
	}
	sum := figure(carried) + " carried + " + figure(in) + how + equals(carried, in, decimals) + figure(carried+in) + ". "
	if keepsAWholeStep(f) {
		return sum + "Its rhythm calls for " + count(f.Owed, "step") + "."
	}
	if f.Owed == 0 {
		return sum + "Too little for a step."
	}
	return sum + "That is " + count(f.Owed, "step") + " owed."
}

func hopCaption(f *sim.Frame, hop int) string {
	gains := " moves the game on by " + length(f.Stepped/time.Duration(max(f.Steps, 1))) + "."
	switch {
	case hop == 0:
		return "No step runs."
	case f.Settings.Loop.Kind().Stretches:
		return "One update" + gains
	case f.LoopSteps() == 1 && f.Owed <= 1:
		return "One step" + gains
	default:
		return count(f.Owed, "step") + " owed. Step " + strconv.Itoa(hop) + gains
	}
}

// outcomeCaption returns a caption that says how a frame ended.
func outcomeCaption(f *sim.Frame) string {
	kind := f.Settings.Loop.Kind()
	owed := count(f.Owed, "step") + " owed, "
	switch {
	case f.Own != nil:
		return ownOutcomeCaption(f)
	case f.Panicked && f.Owed <= f.LoopSteps():
		return "It makes up " + count(f.LoopSteps(), "step") + " at most, so " + length(f.Dropped) + " never runs."
	case f.Panicked && (f.Settings.PanicKeepsFraction || kind.Engine != nil):
		return owed + strconv.Itoa(f.LoopSteps()) + " allowed. The rest never run."
	case f.Panicked:
		return owed + strconv.Itoa(f.LoopSteps()) + " allowed. Half a step is kept, and the rest never runs."
	case f.Clamped && f.CoolingDown():
		return "Cool-down: " + length(f.RawDelta) + " passed, and " + length(keptByClamp(f)) + " counts. The rest is lost."
	case f.Clamped:
		return length(f.RawDelta) + " passed, and " + length(keptByClamp(f)) + " counts. The rest never becomes game time."
	case f.Hitch > 0 && smoothing(f) > 0:
		return count(f.LoopSteps(), "step") + " ran. Smoothing leaves " + length(smoothing(f)) + " for later frames to make up."
	case f.Rollback > 0:
		return "Rolled back " + count(f.Rollback, "step") + ". It steps without drawing until it is ahead."
	case f.Hitch > 0 && f.Owed > 0:
		return owed + "and all ran. No time is lost."
	case f.Hitch > 0 && !kind.FollowsDisplay:
		return "It steps without drawing until it is ahead. No time is lost."
	default:
		return Explain(f)
	}
}
