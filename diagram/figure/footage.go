package figure

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Footage is a stretch of one run, for the views that show what the player
// gets: player, game, jump and wall.
type Footage struct {
	// Label tells the runs of a comparison apart.
	Label string
	// Frames are in order, and there is at least one.
	Frames []*scene.Record
}

// story is the moments of some footage that are worth a panel. Runs that are
// compared are shown together, at the same moments.
type story struct {
	runs    []Footage
	moments []time.Duration
	// An animation plays from begins to ends.
	begins, ends time.Duration
	// event is when the thing to see happens, or 0 if it goes on all the time.
	event time.Duration
}

// NewFootageStrip returns a filmstrip in the view player, game, jump or wall. It
// has panels for the first event that the view can show. If frames is not 0, it
// has one for each of the last run's last so many frames instead.
func NewFootageStrip(title, viewName string, runs []Footage, frames int) (*Filmstrip, error) {
	v := view(slices.Index(viewNames, viewName))
	if v < playerView {
		return nil, sim.Unknown("view", viewName, viewNames[playerView:])
	}
	s := &story{runs: runs}
	if frames > 0 {
		s.tellLast(frames)
	} else {
		s.tellEvent(v)
	}
	return &Filmstrip{title: words.Printable(title), view: v, story: s}, nil
}

func (s *story) main() []*scene.Record { return s.runs[len(s.runs)-1].Frames }

func (s *story) tellLast(frames int) {
	all := s.main()
	picked := all[max(0, len(all)-frames):]
	for _, f := range picked {
		if f.Hitch > 0 {
			s.moments = append(s.moments, f.Time-1)
		}
		s.moments = append(s.moments, f.End())
	}
	s.begins, s.ends = picked[0].Time-picked[0].Gap, s.moments[len(s.moments)-1]
}

// first returns the earliest frame of any run that is wanted, or nil.
func (s *story) first(wanted func(*scene.Record) bool) (found *scene.Record) {
	for _, run := range s.runs {
		if i := slices.IndexFunc(run.Frames, wanted); i >= 0 && (found == nil || run.Frames[i].Time < found.Time) {
			found = run.Frames[i]
		}
	}
	return found
}

// firstHeldUp returns the main run's first frame that a stall made late, or nil.
// A stall that ends before the next frame is due cannot be seen.
func (s *story) firstHeldUp() *scene.Record {
	frames := s.main()
	for i := 1; i < len(frames); i++ {
		if before := frames[i-1]; before.Stall > 0 && before.Index > 0 && 2*frames[i].Gap > 3*before.Gap {
			return frames[i]
		}
	}
	return nil
}

func (s *story) tellEvent(v view) {
	const (
		// These are how long it takes the runner to meet the block that it jumps
		// for, and to land again, and the toy game's jump to show whole.
		toBlock, toLanding, wholeJump = 260 * time.Millisecond, 450 * time.Millisecond, 600 * time.Millisecond
		// The ball has crossed twice by then.
		twoCrossings = 230 * time.Millisecond
	)
	notable := cmp.Or(s.first(func(f *scene.Record) bool { return f.Index > 0 && f.Notable() }), s.firstHeldUp())
	fault := s.first(func(f *scene.Record) bool { return f.Game.LastFault > 0 })
	harm := s.first(func(f *scene.Record) bool {
		return v == wallView && f.Game.Ball.Passed > 0 || v == gameView && f.Game.Runner.Unseen > 0
	})
	lead := time.Duration(2 * float64(time.Second) * v.watch())
	switch event := cmp.Or(harm, notable); {
	case v == gameView && harm == nil && fault != nil:
		s.event, s.moments = fault.Time, []time.Duration{fault.End(), fault.End() + toBlock}
		s.begins, s.ends = fault.Time-lead, fault.End()+toLanding
	case v == jumpView && event != nil:
		s.event, s.moments = event.Time, []time.Duration{event.End() + wholeJump}
		s.begins, s.ends = event.Time-event.Gap-lead, s.moments[0]
	case event != nil:
		s.event, s.moments = event.Time, []time.Duration{event.Time - 1, s.drawnInAll(event)}
		s.begins, s.ends = event.Time-event.Gap-lead, s.moments[1]+lead/2
	case v == playerView:
		s.moments = []time.Duration{s.fullestPage()}
		s.begins, s.ends = s.moments[0]-2*lead, s.moments[0]
	case v == wallView:
		s.moments, s.ends = []time.Duration{twoCrossings}, 2*twoCrossings
	default:
		at := time.Second
		if jump := s.first(func(f *scene.Record) bool { return f.Game.Runner.Height > 0 }); v == gameView && jump != nil {
			at = jump.Time + toLanding
		}
		s.moments, s.begins, s.ends = []time.Duration{at}, at-2*lead, at
	}
	s.begins = max(s.begins, 0)
}

// drawnInAll returns when every run has drawn the event, which may reach one a little later.
func (s *story) drawnInAll(event *scene.Record) time.Duration {
	at := event.End()
	for _, run := range s.runs {
		i := slices.IndexFunc(run.Frames, func(f *scene.Record) bool { return f.Render && f.Time >= event.Time-event.Gap/4 })
		if i >= 0 {
			at = max(at, run.Frames[i].End())
		}
	}
	return at
}

// fullestPage returns a moment at which the squares have left the most dots behind them.
func (s *story) fullestPage() (best time.Duration) {
	const settled, mostTried = 300 * time.Millisecond, 300
	frames, farthest := s.main(), -1.0
	first := min(indexAt(frames, settled), len(frames)/2)
	for _, f := range frames[first:min(len(frames), first+mostTried)] {
		scene := s.sceneAt(f.End(), playerView)
		if crossed := panel.Crossed(&scene, figureColumns); crossed > farthest+0.5 {
			best, farthest = f.End(), crossed
		}
	}
	return best
}

// indexAt returns the last frame at or before the time, or else the first.
func indexAt(frames []*scene.Record, t time.Duration) int {
	return max(0, sort.Search(len(frames), func(i int) bool { return frames[i].Time > t })-1)
}

// sceneAt returns every run as it is at that time.
func (s *story) sceneAt(t time.Duration, v view) scene.Scene {
	var moment scene.Scene
	for _, run := range s.runs {
		i := indexAt(run.Frames, t)
		f := run.Frames[i]
		l := scene.Lane{Label: run.Label, History: film(run.Frames[:i+1]), Now: max(t, f.Time), Watch: v.watch()}
		l.Pending = sim.Pending{Settings: *f.Settings, Paused: f.Paused, Asleep: f.Sleeps, Due: sim.Never}
		if i+1 < len(run.Frames) {
			l.Pending.Due, l.Pending.Hitch = run.Frames[i+1].Time, run.Frames[i+1].Hitch
		}
		if t <= f.End() {
			l.Pending.Hitch = 0 // it begins once this frame's work is over
		}
		// Trouble stays in view for two seconds of watching.
		for back := i; back >= 0 && (t-run.Frames[back].Time).Seconds() < 2*v.watch() && l.Told == nil; back-- {
			if run.Frames[back].Notable() {
				l.Told = run.Frames[back]
			}
		}
		moment.Lanes = append(moment.Lanes, l)
	}
	return moment
}

func (s *story) panelAt(t time.Duration, v view) stripPanel {
	scene := s.sceneAt(t, v)
	return stripPanel{lanes: scene.Lanes, caption: v.describe(&scene), timed: true}
}

func (s *story) panels(v view) (panels []stripPanel) {
	for i, t := range s.moments {
		p := s.panelAt(t, v)
		p.number = i + 1
		panels = append(panels, p)
	}
	return panels
}

// takes play the story at a steady speed, but for long waits, and stop at its last moment.
func (s *story) takes(v view) (takes []take) {
	const held = 2 * time.Second
	last := s.moments[len(s.moments)-1]
	// A caption that followed every picture would flicker.
	caption, opening := s.panelAt(last, v).caption, s.panelAt(s.begins, v).caption
	play := func(from, to time.Duration) {
		if to <= from {
			return
		}
		length := time.Duration(float64(to-from) / v.watch())
		if indexAt(s.main(), from) == indexAt(s.main(), to-1) {
			length = min(length, longestWait)
		}
		takes = append(takes, take{length: length, at: func(done float64) stripPanel {
			now := from + time.Duration(done*float64(to-from))
			p := s.panelAt(now, v)
			switch {
			case p.lanes[0].Pending.Hitch > 0, s.event > 0 && now >= s.event && now < last:
			case now < s.event:
				p.caption = opening
			default:
				p.caption = caption
			}
			return p
		}})
	}
	from := s.begins
	for _, f := range s.main() {
		if f.Time > from && f.Time <= last && float64(f.Gap)/v.watch() > float64(longestWait) {
			play(from, f.Time-f.Gap)
			play(max(from, f.Time-f.Gap), f.Time)
			from = f.Time
		}
	}
	play(from, last)
	event := hold(held, s.panelAt(last, v))
	event.poster = true
	takes = append(takes, event)
	play(last, s.ends)
	return takes
}
