package diagram

import (
	"cmp"
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

const HitchCaption = "No frame comes, so no step runs and nothing is drawn."

// News returns one line on what is happening, or nil while all is as usual. In
// a comparison it tells of the first run that has any.
func News(s *scene.Scene) canvas.Line {
	for i := range s.Lanes {
		l := &s.Lanes[i]
		// Of two runs, only the one that is being walked is at a beat.
		if l.History.Back(0) == nil || l.Past && l.Beat.Stage == scene.Flowing && len(s.Lanes) > 1 {
			continue
		}
		if news := laneNews(l, l.History.Back(0)); news != "" {
			if l.Label != "" {
				return canvas.Line{canvas.Strong.Say(l.Label[:1] + ": "), canvas.Plain.Say(news)}
			}
			return canvas.Line{canvas.Plain.Say(news)}
		}
	}
	return nil
}

func laneNews(l *scene.Lane, f *scene.Record) string {
	settings, beat := &l.Pending.Settings, l.Beat
	switch {
	case l.Frozen != "" && !l.Past:
		return "Frozen: " + l.Frozen + ". Press r."
	case l.Past && f.Game.LastFault == f.Index && f.Index > 0 && beat.Stage == scene.Resting:
		return FaultCaption(f)
	case l.Past:
		return BeatCaption(&f.Frame, cmp.Or(beat, scene.Beat{Stage: scene.Resting}))
	case l.Overloaded() && settings.Loop.Kind().ScalesSteps && settings.TimeScale != 1:
		return "A step costs " + words.Length(settings.StepCost) + ", and " + words.Rate(settings.StepRate) + " are due a second, so " + overloadResult(f)
	case l.Overloaded():
		return "A step costs " + words.Length(settings.StepCost) + " and covers " + words.Length(settings.StepLength()) + ", so " + overloadResult(f)
	case l.Pending.Hitch > 0 && l.Pending.Hitch >= l.Glimpse:
		return HitchCaption
	case l.Told == nil || !l.Told.Notable():
		return cmp.Or(recentFault(l, f), ownHabit(l))
	case l.Told.Index == f.Index:
		return PlayingCaption(&f.Frame, beat)
	default:
		return outcomeCaption(&l.Told.Frame)
	}
}

// PlayingCaption is for a frame whose script is being played. One line lasts
// through all the hops, so that there is time to read it, and does not give the
// outcome away.
func PlayingCaption(f *sim.Frame, beat scene.Beat) string {
	switch {
	case !f.Notable() || !beat.Before(scene.Dropping) || !f.Settings.Loop.Kind().Accumulates:
		return outcomeCaption(f)
	case f.Clamped:
		return BeatCaption(f, scene.ClampBeat(f))
	case beat.Stage == scene.Cutting:
		return BeatCaption(f, beat)
	default:
		return BeatCaption(f, scene.Beat{Stage: scene.Counting})
	}
}

func overloadResult(f *scene.Record) string {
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

// BeatCaption returns a caption that says what one beat of a frame does.
func BeatCaption(f *sim.Frame, beat scene.Beat) string {
	if f.Own != nil {
		if text := ownBeatCaption(f, beat); text != "" {
			return text
		}
	}
	if m, found := beat.EndingMove(f); found {
		if text := moveCaption(f, m, beat.MovesLeft == 0); text != "" {
			return text
		}
	}
	switch beat.Stage {
	case scene.Arriving:
		return arrivalCaption(f)
	case scene.Cutting:
		if !f.Clamped {
			return arrivalCaption(f)
		}
		text := words.Length(f.RawDelta) + " passed, and " + words.Length(keptByClamp(f)) + " counts."
		if f.CoolingDown() {
			return text + " The cool-down allows no more."
		}
		if f.Owed > 0 {
			text += " That is still " + words.Count(f.Owed, "step") + " owed."
		}
		return text
	case scene.Counting:
		return sumCaption(f)
	case scene.Hopping:
		return hopCaption(f, beat.Hop)
	case scene.Working:
		return "Running " + words.Count(f.Steps, "step") + " takes " + words.Length(f.StepTime) + ", and the clock moves on."
	case scene.Drawing:
		if !f.Render {
			return "The draw is skipped: " + whySkipped(f) + "."
		}
		if f.DrawTime == 0 {
			return "It draws."
		}
		return "It draws, which takes " + words.Length(f.DrawTime) + "."
	case scene.DoingChores:
		return "It does " + words.Count(f.Chores, "chore") + " in " + words.Length(f.ChoreTime) + "."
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
		return "A stall holds the " + f.Settings.Loop.Kind().Turn() + " up for " + words.Length(m.Lasts) + "."
	case m.Kind == sim.MoveLimit:
		return "The limiter sleeps " + words.Length(m.Lasts) + ", to keep to " + words.Rate(f.Settings.FrameLimit) + " frames a second."
	case m.Kind == sim.MoveOversleep:
		return "It oversleeps by " + words.Length(m.Lasts) + ": a sleep can end only every " + words.Length(f.Settings.SleepResolution) + "."
	case m.Kind == sim.MoveRefresh:
		return "It waits " + words.Length(m.Lasts) + ": the display can refresh no sooner."
	case m.Kind == sim.MoveSleep && !last:
		return "It sleeps " + words.Length(m.Lasts) + ", until the clock reaches the game."
	}
	return ""
}

func arrivalCaption(f *sim.Frame) string {
	switch {
	case f.Rollback > 0:
		return "A rollback puts the game back " + words.Count(f.Rollback, "step") + "."
	case f.Woke:
		return "It wakes after " + words.Length(f.Slept) + ", which is skipped."
	case f.Hitch > 0:
		return "A hitch: no frame came for " + words.Length(f.Gap) + "."
	case f.Settings.Loop.Kind().FollowsDisplay:
		return "A frame comes after " + words.Length(f.Gap) + "."
	case f.Slept > 0:
		return "It sleeps " + words.Length(f.Slept) + ", until the clock reaches the game."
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
	figure := func(v float64) string { return words.Number(v, decimals) + " ms" }
	how := " passed"
	if f.Scale() != 1 || f.Clamped || scene.Smoothing(f) != 0 {
		how = " came in"
	}
	sum := figure(carried) + " carried + " + figure(in) + how + equals(carried, in, decimals) + figure(carried+in) + ". "
	if keepsAWholeStep(f) {
		return sum + "Its rhythm calls for " + words.Count(f.Owed, "step") + "."
	}
	if f.Owed == 0 {
		return sum + "Too little for a step."
	}
	return sum + "That is " + words.Count(f.Owed, "step") + " owed."
}

func hopCaption(f *sim.Frame, hop int) string {
	gains := " moves the game on by " + words.Length(f.Stepped/time.Duration(max(f.Steps, 1))) + "."
	switch {
	case hop == 0:
		return "No step runs."
	case f.Settings.Loop.Kind().Stretches:
		return "One update" + gains
	case f.LoopSteps() == 1 && f.Owed <= 1:
		return "One step" + gains
	default:
		return words.Count(f.Owed, "step") + " owed. Step " + strconv.Itoa(hop) + gains
	}
}

// outcomeCaption returns a caption that says how a frame ended.
func outcomeCaption(f *sim.Frame) string {
	kind := f.Settings.Loop.Kind()
	owed := words.Count(f.Owed, "step") + " owed, "
	switch {
	case f.Own != nil:
		return ownOutcomeCaption(f)
	case f.Panicked && f.Owed <= f.LoopSteps():
		return "It makes up " + words.Count(f.LoopSteps(), "step") + " at most, so " + words.Length(f.Dropped) + " never runs."
	case f.Panicked && (f.Settings.PanicKeepsFraction || kind.Engine != nil):
		return owed + strconv.Itoa(f.LoopSteps()) + " allowed. The rest never run."
	case f.Panicked:
		return owed + strconv.Itoa(f.LoopSteps()) + " allowed. Half a step is kept, and the rest never runs."
	case f.Clamped && f.CoolingDown():
		return "Cool-down: " + words.Length(f.RawDelta) + " passed, and " + words.Length(keptByClamp(f)) + " counts. The rest is lost."
	case f.Clamped:
		return words.Length(f.RawDelta) + " passed, and " + words.Length(keptByClamp(f)) + " counts. The rest never becomes game time."
	case f.Hitch > 0 && scene.Smoothing(f) > 0:
		return words.Count(f.LoopSteps(), "step") + " ran. Smoothing leaves " + words.Length(scene.Smoothing(f)) + " for later frames to make up."
	case f.Rollback > 0:
		return "Rolled back " + words.Count(f.Rollback, "step") + ". It steps without drawing until it is ahead."
	case f.Hitch > 0 && f.Owed > 0:
		return owed + "and all ran. No time is lost."
	case f.Hitch > 0 && !kind.FollowsDisplay:
		return "It steps without drawing until it is ahead. No time is lost."
	default:
		return Explain(f)
	}
}

// recentFault returns a caption for a press that was just lost or doubled, or "".
func recentFault(l *scene.Lane, f *scene.Record) string {
	const glimpses = 12
	if fault := l.FrameNumbered(f.Game.LastFault); fault != nil && l.Now-fault.Time <= glimpses*l.Glimpse {
		return FaultCaption(fault)
	}
	return ""
}

func FaultCaption(f *scene.Record) string {
	switch p := &f.Game.Presses; {
	case f.Own != nil:
		return ownFaultCaption(f)
	case p.Doubled > 0:
		return "That press was doubled: its frame ran " + words.Count(f.Steps, "step") + ", and each saw it."
	case f.Paused:
		return "That press was lost: the game was paused, and the next frame forgot it."
	case p.Taken > 0:
		return "That press was lost: it was the second in one frame."
	default:
		return "That press was lost: its frame ran no step, and the next forgot it."
	}
}
