package figure

import (
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Highlights are looked for in the first seconds, or until a little after the first event.
const usualFootage, afterEvent = 3 * time.Second, 2 * time.Second

// An animation is watched so long before a highlight, stops on it, and plays on.
const leadIn, heldTime, leadOut = 2 * time.Second, 2 * time.Second, time.Second

// highlights adds chosen moments to a figure, for the views that show what the
// player sees. The runs of a comparison share each picture.
type highlights struct {
	*Figure
	runs runs
	// moments are the times of the shots, and begins is where an animation does.
	moments []time.Duration
	begins  time.Duration
}

// addHighlights adds the frames that are asked for, or else the view's best highlight.
func (f *Figure) addHighlights(all runs, r *Request) error {
	h, main := highlights{Figure: f, runs: all}, all.main()
	first, err := main.pick(r)
	if err != nil {
		return err
	}
	ends := main.Newest().End()
	if r.From != nil || r.Frames > 0 {
		h.chooseFramesFrom(first)
	} else {
		all.playTo(max(usualFootage, ends+afterEvent))
		h.chooseBest(0)
		ends = h.last() + h.runTime(leadOut)
	}
	all.playTo(ends)
	for _, now := range h.moments {
		f.addShot(h.shot(now, now))
	}
	h.begins = max(0, h.begins)
	h.playFootage(h.begins, h.last())
	f.hold(heldTime, h.shot(h.last(), h.last()))
	f.poster = len(f.takes)
	h.playFootage(h.last(), ends)
	return nil
}

func (h *highlights) last() time.Duration { return h.moments[len(h.moments)-1] }

// runTime returns how much of the run passes while it is watched so long.
func (h *highlights) runTime(watched time.Duration) time.Duration {
	return time.Duration(float64(watched) * h.view.Watch)
}

// chooseFramesFrom chooses the end of each frame of the main run, and of each hitch.
func (h *highlights) chooseFramesFrom(first int) {
	main := h.runs.main()
	h.begins = main.At(first).Time - main.At(first).Gap
	for f := main.At(first); f != nil; f = main.At(f.Index + 1) {
		if f.Hitch > 0 {
			h.moments = append(h.moments, f.Time+panel.JustBefore)
		}
		h.moments = append(h.moments, f.End())
	}
}

// chooseBest chooses the first of the view's highlights that comes after a time, or else a calm moment.
func (h *highlights) chooseBest(from time.Duration) {
	for _, wanted := range h.view.Highlights {
		event := h.runs.earliest(from, wanted.Is)
		if event == nil {
			continue
		}
		for _, after := range wanted.Shots {
			base := event.Time
			if after >= 0 {
				base = h.runs.drawnInAll(event)
			}
			h.moments = append(h.moments, base+after)
		}
		h.begins = event.Time - event.Gap - h.runTime(leadIn)
		return
	}
	h.moments = []time.Duration{from + h.view.Calm}
	h.begins = h.last() - h.runTime(2*leadIn)
}

// earliest returns the first wanted frame of any run after a time, or nil.
func (all runs) earliest(from time.Duration, wanted func(f, before *scene.Record) bool) (found *scene.Record) {
	for _, run := range all {
		for i := run.IndexAt(from) + 1; i < run.Len() && (found == nil || run.At(i).Time < found.Time); i++ {
			if wanted(run.At(i), run.At(i-1)) {
				found = run.At(i)
			}
		}
	}
	return found
}

// drawnInAll returns when every run has drawn an event, which may reach one a little later.
func (all runs) drawnInAll(event *scene.Record) time.Duration {
	at, soonest := event.End(), event.Time-event.Gap/4
	for _, run := range all {
		if drawn := (runs{run}).earliest(soonest-1, func(f, _ *scene.Record) bool { return f.Render }); drawn != nil {
			at = max(at, drawn.End())
		}
	}
	return at
}

// playFootage plays a stretch of the runs at the view's speed, but hurries through long waits.
func (h *highlights) playFootage(from, to time.Duration) {
	playTo := func(until, longest time.Duration) {
		until = max(from, min(until, to))
		h.play(take{min(time.Duration(float64(until-from)/h.view.Watch), longest), from, until, h.playing})
		from = until
	}
	main := h.runs.main()
	for f := main.At(main.IndexAt(from) + 1); f != nil; f = main.At(f.Index + 1) {
		if f.Gap > h.runTime(longestWait) {
			playTo(f.Time-f.Gap, sim.Never)
			playTo(f.Time, longestWait)
		}
	}
	playTo(to, sim.Never)
}

// playing returns a shot of the animation. A caption that followed every picture
// would flicker, so it is that of the latest moment, unless a hitch is under way.
func (h *highlights) playing(now time.Duration) shot {
	captioned := h.begins
	if passed, _ := slices.BinarySearch(h.moments, now+1); passed > 0 {
		captioned = h.moments[passed-1]
	}
	if main := h.runs.main(); main.laneAfter(main.IndexAt(now), now).Pending.Hitch > 0 {
		captioned = now
	}
	return h.shot(now, captioned)
}

// shot returns the runs at one time, with the caption of another.
func (h *highlights) shot(now, captioned time.Duration) shot {
	var captions, lettered []string
	for _, l := range h.runs.sceneAt(captioned, h.view.Watch).Lanes {
		letter, _, _ := strings.Cut(l.Label, ":")
		caption := h.caption(&l)
		captions, lettered = append(captions, caption), append(lettered, letter+": "+caption)
	}
	if captions = slices.Compact(captions); len(captions) > 1 {
		captions = lettered
	}
	return shot{Scene: h.runs.sceneAt(now, h.view.Watch), heading: "At " + words.Fixed(now.Seconds(), 3) + " s", caption: strings.Join(captions, "\n")}
}

func (h *highlights) caption(l *scene.Lane) string {
	switch f := l.Shown(); {
	case f.Tally.Renders == 0:
		return "Nothing has been drawn yet."
	case l.Pending.Hitch > 0:
		return "No frame comes, so the picture stands still."
	case f.Paused:
		return "The game is paused, so every draw shows the same picture."
	}
	return h.view.Caption(l)
}
