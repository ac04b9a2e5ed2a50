package diagram

import (
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// HitchCaption is for the wait before a long frame.
const HitchCaption = "No frame comes, so no step runs and nothing is drawn."

// News returns one line on what is happening, or nil while all is as usual. In
// a comparison it tells of the first run that has any.
func News(s *scene.Scene) canvas.Line {
	for i := range s.Lanes {
		l := &s.Lanes[i]
		// Of two runs, only the one that is being walked is at a beat.
		if l.Shown() == nil || l.Past && l.Beat.Stage == scene.Flowing && len(s.Lanes) > 1 {
			continue
		}
		switch news := laneNews(l, l.Shown()); {
		case news == "":
		case l.Label == "":
			return canvas.Plain.Line(news)
		default:
			return canvas.Line{canvas.Strong.Say(l.Label[:1] + ": "), canvas.Plain.Say(news)}
		}
	}
	return nil
}

func laneNews(l *scene.Lane, f *scene.Record) string {
	fault, notable := l.FrameNumbered(f.Game.LastFault), l.CaptionFrame != nil
	switch {
	case l.Past && fault == f && l.Beat.Stage == scene.Resting:
		return FaultCaption(f)
	case l.Past:
		return BeatCaption(&f.Frame, l.Beat)
	case l.Frozen != "":
		return "Frozen: " + l.Frozen + ". Press r."
	case l.Overloaded():
		return overloadCause(&l.Pending.Settings) + ", so " + overloadResult(f)
	case l.Pending.Hitch > 0 && l.Pending.Hitch >= l.MinCaptionTime:
		return HitchCaption
	case notable && l.CaptionFrame.Index == f.Index:
		return PlayingCaption(&f.Frame, l.Beat)
	case notable:
		return outcomeCaption(&l.CaptionFrame.Frame)
	case fault != nil && l.Now-fault.Time <= 12*l.MinCaptionTime:
		return FaultCaption(fault)
	}
	return habitCaption(l)
}

// PlayingCaption is for a frame that is being played out. One line lasts through
// all the hops, so that there is time to read it, and does not give the outcome away.
func PlayingCaption(f *sim.Frame, beat scene.Beat) string {
	switch {
	case !f.Notable() || !beat.Before(scene.Dropping) || !f.Kind().Accumulates:
		return outcomeCaption(f)
	case f.Clamped:
		return clampCaption(f)
	case beat.Stage == scene.Cutting:
		return BeatCaption(f, beat)
	}
	return sumCaption(f)
}

func overloadCause(s *sim.Settings) string {
	cost := "A step costs " + words.Length(s.StepCost)
	if s.Loop.Kind().ScalesSteps && s.TimeScale != 1 {
		return cost + ", and " + words.Rate(s.StepRate) + " are due a second"
	}
	return cost + " and covers " + words.Length(s.StepLength())
}

func overloadResult(f *scene.Record) string {
	switch {
	case f.Panicked || f.Clamped:
		return "every frame loses time."
	case !f.Kind().Accumulates, !f.Source.KnowsRules():
		return "the game cannot catch up."
	}
	return "each frame owes more."
}
