package judge

import (
	"fmt"
	"math"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// suspect is a setting that can be the cause of symptoms. The tests in this
// file are called only once a rerun has shown that theirs is.
type suspect struct {
	setting *sim.Setting
	// harmlessValue returns the value with which it could cause none.
	harmlessValue func(*Evidence) float64
}

func turnedOff(*Evidence) float64 { return 0 }

func lowerOf(values func(*Evidence) []float64) func(*Evidence) float64 {
	return func(e *Evidence) float64 { return values(e)[1] }
}

// underSuspicion returns the evidence with the last settings in which the
// suspect was not harmless, or nil if it always was.
func (e *Evidence) underSuspicion(s *suspect) *Evidence {
	if e.suspicious[s] == nil {
		return nil
	}
	then := *e
	then.Settings, then.norm = e.suspicious[s], normOf(e.suspicious[s], e.usual)
	return &then
}

// without returns the variant in which a setting has its harmless value throughout.
func (l *lab) without(v variant, s *sim.Setting, harmless float64) variant {
	change, err := s.To(harmless)
	if err != nil {
		return v
	}
	v.settings.Apply(change)
	if l.isTimed(s) {
		return v.leavingOut(s)
	}
	return v
}

func mistaken(_ *inquiry, e *Evidence) string {
	return map[sim.Mistake]string{
		sim.IfForWhile:    "it runs one step a frame at most, so the game falls behind.",
		sim.ClearLeftover: "it clears the leftover, so every frame loses time.",
		sim.EarlyAlpha:    "it takes alpha before the steps, so motion jerks.",
	}[e.Settings.Mistake]
}

func coarseClock(_ *inquiry, e *Evidence) string {
	return fmt.Sprintf("it moves in jumps of %s, so even frames read as uneven and motion jerks. Read a finer clock, and keep its time in integers or doubles.",
		words.Length(e.Settings.ClockResolution))
}

func oversleep(_ *inquiry, e *Evidence) string {
	return fmt.Sprintf("the timer wakes only every %s, so frames that should last %s take up to %s. Ask for a finer timer, or spin for the last of the wait.",
		words.Length(e.Settings.SleepResolution), words.Length(e.norm.frame), words.Length(e.FrameTimes.P99()))
}

func unevenLimit(_ *inquiry, e *Evidence) string {
	outcome := "which leaves " + words.Number(e.FrameRate(), 1) + " a second"
	if e.Settings.Limiter == sim.DeadlineLimiter {
		outcome = "so pictures come " + e.gapRange()
	}
	return fmt.Sprintf("each frame sleeps for a limit of %s and then waits for a refresh, %s. Limit at a whole fraction of each player's display.",
		words.Number(e.Settings.FrameLimit, 3), outcome)
}

func unevenCap(_ *inquiry, e *Evidence) string {
	return fmt.Sprintf("%s does not divide the frame rate, so pictures come %s. Cap at a whole fraction of each player's display.",
		words.Number(e.Settings.MaxFPS, 3), e.gapRange())
}

// evenLimits returns the frame limits above and below the one in force that
// divide the display's rate. Any limit is even where frames wait for no fixed
// refresh, or where their work outlasts it.
func evenLimits(e *Evidence) []float64 {
	s := e.Settings
	if e.norm.refresh == 0 || !e.norm.limited {
		return []float64{s.FrameLimit, s.FrameLimit}
	}
	return fractionsBeside(s.FrameLimit, s.Display)
}

// evenCaps returns the caps above and below the one in force that divide the frame rate.
func evenCaps(e *Evidence) []float64 {
	s, rate := e.Settings, 1/e.norm.frame.Seconds()
	if e.norm.refresh > 0 {
		rate = s.Display / math.Round(e.norm.refresh.Seconds()*s.Display)
	}
	return fractionsBeside(s.MaxFPS, rate)
}

// fractionsBeside returns the whole fractions of a rate above and below a
// limit, or the limit twice if it is one. The whole rate is given as 0, for off.
func fractionsBeside(limit, rate float64) []float64 {
	every := rate / limit
	if limit == 0 || every <= 1 || math.Abs(every-math.Round(every)) < 1e-4 {
		return []float64{limit, limit}
	}
	above := 0.0
	if every >= 2 {
		above = fourDecimals(rate / math.Floor(every))
	}
	return []float64{above, fourDecimals(rate / math.Ceil(every))}
}
