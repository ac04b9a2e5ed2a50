package diagnose

import (
	"fmt"
	"math"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/verdict/words"
)

// suspect is a setting that can be the cause of symptoms.
type suspect struct {
	setting string
	// innocent returns the value with which it could cause none.
	innocent func(*Evidence) string
	// finding describes the harm in the run with it.
	finding func(with *Evidence) Finding
}

func always(value string) func(*Evidence) string { return func(*Evidence) string { return value } }

// suspects are questioned in order: those that upset more come first.
var suspects = []suspect{
	{"mistake", always("none"), mistakeFinding},
	{"clock-resolution", always("off"), coarseClockFinding},
	{"sleep-resolution", always("off"), oversleepFinding},
	{"frame-limit", func(e *Evidence) string { return evenLimits(e)[0] }, unevenLimitFinding},
	{"max-fps", func(e *Evidence) string { return evenCaps(e)[0] }, unevenCapFinding},
}

// question runs again without the suspect. If that is at least twice as good
// in some way, it is a cause, and the inquiry goes on without it.
func (c *inquiry) question(l *lab, v variant, s suspect) variant {
	change, err := sim.ParseAction(s.setting + "=" + s.innocent(c.rest))
	if err != nil || !c.rest.isSick() || !change.Setting().AppliesTo(v.settings.Loop) {
		return v
	}
	without := v
	without.settings.Apply(change)
	if l.timed(s.setting) {
		without.without += s.setting + " "
	}
	if without == v || c.rest.relief(l.run(without)) < 0.5 {
		return v
	}
	c.report(s.finding(c.rest))
	c.rest, c.peeled = l.run(without), true
	return without
}

func mistakeFinding(with *Evidence) Finding {
	detail := map[sim.Mistake]string{
		sim.IfForWhile:    "it runs one step a frame at most, so the game falls behind.",
		sim.ClearLeftover: "it clears the leftover, so every frame loses time.",
		sim.EarlyAlpha:    "it takes alpha before the steps, so motion jerks.",
		sim.NoMistake:     "it had one for part of the run.",
	}[with.Settings.Mistake]
	return Finding{
		ID: "mistake", Title: "A mistake in the loop", Detail: detail, remedies: []string{"mistake=none"}, harm: allOrNothing,
		figures: func(e *Evidence) string { return "game speed " + words.Percent(e.Speed()) + ", " + motionFigures(e) },
	}
}

func coarseClockFinding(with *Evidence) Finding {
	return Finding{
		ID: "coarse-clock", Title: "A coarse clock", harm: motionError, figures: motionFigures, remedies: []string{"clock-resolution=off"},
		Detail: fmt.Sprintf("it moves in jumps of %s, so even frames read as uneven and motion jerks. Read a finer clock, and keep its time in integers or doubles.",
			words.Length(with.Settings.ClockResolution)),
	}
}

// evenCaps returns the caps beside the one in force that divide the frame rate.
func evenCaps(e *Evidence) [2]string {
	s, rate := e.Settings, 1/e.norm.frame.Seconds()
	if e.norm.refresh > 0 {
		rate = s.Display / math.Round(e.norm.refresh.Seconds()*s.Display)
	}
	return dividing(rate, s.MaxFPS)
}

// dividing returns the whole fractions of a rate below and above a limit.
func dividing(rate, limit float64) [2]string {
	every := rate / limit
	if limit == 0 || every <= 1 || math.Abs(every-math.Round(every)) < 1e-4 {
		same := fmt.Sprint(limit)
		return [2]string{same, same}
	}
	above := "off"
	if every >= 2 {
		above = words.Number(rate/math.Floor(every), 4)
	}
	return [2]string{words.Number(rate/math.Ceil(every), 4), above}
}

func unevenCapFinding(with *Evidence) Finding {
	caps := evenCaps(with)
	return Finding{
		ID: "uneven-cap", Title: "An uneven cap", harm: unevenFrames, figures: evenFigures,
		remedies: []string{"max-fps=" + caps[1], "max-fps=" + caps[0]},
		Detail: fmt.Sprintf("%s does not divide the frame rate, so pictures come from %s to %s apart. Cap at a whole fraction of each player's display.",
			words.Number(with.Settings.MaxFPS, 3), words.Length(with.RenderGaps.at(0).least), words.Length(with.RenderGaps.Max())),
	}
}
