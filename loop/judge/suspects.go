package judge

import (
	"cmp"
	"math"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// suspects are the settings that only a rerun can show to be a cause.
var suspects = strings.Fields("mistake clock-resolution sleep-resolution frame-limit max-fps")

var mistakes = map[sim.Mistake]string{
	sim.IfForWhile:    "it runs one step a frame at most, so the game falls behind",
	sim.ClearLeftover: "it clears the leftover, so every frame loses time",
	sim.EarlyAlpha:    "it takes alpha before the steps, so motion jerks",
}

// blameSuspects names those whose removal halves a fault. They account for the faults that then go.
func (l *lab) blameSuspects(r *Result) {
	// Long frames are left out, since a lower cap would only hide them.
	blamable := r.open & (ofTime | ofPictures | jerky | lostPresses | doubledPresses)
	blame := func(id, text string, options ...string) {
		if blamable == 0 || options == nil {
			return
		}
		// The last option is the surest.
		without := l.run(l.typed(parseChanges(options[len(options)-1])))
		mended, _ := compare(r.Evidence, without)
		if r.taken = blamable & mended; r.taken != 0 {
			r.open &^= r.taken &^ without.faults()
			r.find(id, "%v", text).offer(options...)
		}
	}
	if s := r.lastOn["mistake"]; s != nil {
		blame("mistake", say("A mistake in the loop: %v.", mistakes[s.Mistake]), "mistake=none")
	}
	if s := r.lastOn["clock-resolution"]; s != nil {
		blame("coarse-clock", say("A coarse clock: it moves in jumps of %v, so even frames read as uneven and motion jerks. Read a finer clock, and keep its time in integers or doubles.",
			s.ClockResolution), "clock-resolution=off")
	}
	if s := r.lastOn["sleep-resolution"]; s != nil {
		blame("oversleep", say("Sleeps end late: the timer wakes only every %v, so frames that should last %v take up to %v. Ask for a finer timer, or spin for the last of the wait.",
			s.SleepResolution, r.norm.frame, r.FrameTimes.P99()), "sleep-resolution=1ms", "sleep-resolution=off")
	}
	if s := r.lastOn["frame-limit"]; s != nil {
		n := normOf(s, r.game)
		blame("uneven-cap", say("A limit that vsync cannot keep: each frame sleeps for a limit of %v and then waits for a refresh, which leaves %v a second, up to %v apart. Limit at a whole fraction of each player's display.",
			s.FrameLimit, r.FrameRate(), r.gaps.Max()), optionsIf(n.refresh > 0 && n.limited, fractionsBeside("frame-limit=", s.FrameLimit, s.Display)...)...)
	}
	if s := r.lastOn["max-fps"]; s != nil {
		n := normOf(s, r.game)
		blame("uneven-cap", say("An uneven cap: %v does not divide the frame rate, so pictures come from %v to %v apart. Cap at a whole fraction of each player's display.",
			s.MaxFPS, r.gaps.at(0), r.gaps.Max()), fractionsBeside("max-fps=", s.MaxFPS, 1/cmp.Or(n.refresh, n.frame).Seconds())...)
	}
}

// fractionsBeside offers the whole fractions of a rate above and below a limit, unless it is one.
func fractionsBeside(setting string, limit, rate float64) []string {
	every := rate / limit
	above := cmp.Or(sayIf(every < 2, "off"), words.Number(rate/math.Floor(every), 4))
	return optionsIf(every > 1 && math.Abs(every-math.Round(every)) > 1e-4, setting+above, setting+words.Number(rate/math.Ceil(every), 4))
}
