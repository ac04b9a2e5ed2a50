package diagnose

import (
	"fmt"

	"github.com/hitchlab/hitchlab/tui/internal/verdict/words"
)

func (c *inquiry) findStalls() {
	e, long := c.whole, c.whole.long.scattered.stalled
	if e == c.unstalled || long.frames == 0 && e.relief(c.unstalled) < 0.5 {
		return
	}
	f := Finding{ID: "stalls", Title: "Stalls", harm: lostTime, figures: lossFigures, guarded: long.lost() > 0}
	f.Detail = fmt.Sprintf("up to %s of extra work, as from a garbage collection, came in %s", words.Length(e.longestStall), words.Count(e.stalls, "frame"))
	if long.frames > 0 {
		f.Detail += fmt.Sprintf(". The picture stood still for up to %s, at %s", words.Length(long.longest), words.Length(long.at))
	}
	if long.lost() > 0 {
		f.Detail += ", and then " + long.losses()
	}
	f.Detail += ". No loop can hide that: allocate less, or spread such work over frames."
	if long.panics > 0 {
		f.remedies = []string{limitFor(e.mostOwed, e.Settings)}
	}
	c.report(f)
}

func oversleepFinding(with *Evidence) Finding {
	s := with.Settings
	return Finding{
		ID: "oversleep", Title: "Sleeps end late", harm: allOrNothing, figures: evenFigures,
		remedies: []string{"sleep-resolution=1ms", "sleep-resolution=off"},
		Detail: fmt.Sprintf("the timer wakes only every %s, so frames that should last %s take up to %s. Ask for a finer timer, or spin for the last of the wait.",
			words.Length(s.SleepResolution), words.Length(with.norm.frame), words.Length(with.FrameTimes.P99())),
	}
}

// evenLimits returns the frame limits beside the one in force that divide the
// display's rate. Where frames wait for no fixed refresh, any limit is even.
func evenLimits(e *Evidence) [2]string {
	s := e.Settings
	if e.norm.refresh == 0 {
		return dividing(s.FrameLimit, s.FrameLimit)
	}
	return dividing(s.Display, s.FrameLimit)
}

func unevenLimitFinding(with *Evidence) Finding {
	limits := evenLimits(with)
	return Finding{
		ID: "uneven-cap", Title: "A limit that vsync cannot keep", harm: allOrNothing, figures: evenFigures,
		remedies: []string{"frame-limit=" + limits[1], "frame-limit=" + limits[0]},
		Detail: fmt.Sprintf("each frame sleeps for a limit of %s and then waits for a refresh, which leaves %s a second. Limit at a whole fraction of each player's display.",
			words.Number(with.Settings.FrameLimit, 3), words.Number(with.FrameRate(), 1)),
	}
}
