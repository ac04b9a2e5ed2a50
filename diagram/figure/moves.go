package figure

import (
	"fmt"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// How long an animation shows the things that a [scene.Playout] does not cover.
const (
	usualWait, endTime     = 700 * time.Millisecond, time.Second
	lineTime, longestLines = 700 * time.Millisecond, 12 * time.Second
)

// slowestWatch is a watch speed at which a playout leaves no hop out.
const slowestWatch = 1e-6

// moves adds one run's frames to a figure, move by move, or line by line.
type moves struct {
	*Figure
	run     *footage
	request *Request
}

// addMoves adds the frames of each run in turn, since the runs do not share their frames.
func (f *Figure) addMoves(all runs, r *Request) error {
	for _, run := range all {
		run.NoGames = true // no view that is shown move by move draws them
		first, err := run.pick(r)
		if err != nil {
			return err
		}
		m := moves{f, run, r}
		var playout scene.Playout
		for i := run.Oldest(); i < run.Len(); i++ {
			// A playout depends on those before it, while a loop catches up.
			if playout = playout.Next(run.At(i), run.At(i-1), slowestWatch); i < first {
				continue
			}
			m.addFrame(i, playout)
			if f.poster == 0 && (isEvent(&run.At(i).Frame) || run == all.main() && i == run.Len()-1) {
				f.poster = len(f.takes)
			}
		}
	}
	return nil
}

func (m moves) addFrame(index int, playout scene.Playout) {
	frame := &m.run.At(index).Frame
	beats := scene.Moves(frame)
	if m.view.Traced {
		beats = scene.Lines(frame)
	}
	for _, beat := range beats {
		s := m.shot(scene.Held(m.run.UpTo(index), beat), diagram.BeatCaption(frame, beat))
		if m.view.Traced {
			m.hold(min(lineTime, longestLines/time.Duration(len(beats))), s)
		}
		if recording := m.request.Scenario.Recording; recording != nil && recording.Notes[index] != "" {
			s.caption = "[" + canvas.Truncate(words.Printable(recording.Notes[index]), panel.WidestNote, "…") + "] " + s.caption
		}
		m.addShot(s)
	}
	if m.view.Traced {
		return
	}
	playing := func(played time.Duration) shot {
		beat := playout.BeatAt(played)
		return m.shot(scene.Held(m.run.UpTo(index), beat), diagram.PlayingCaption(frame, beat))
	}
	m.playWait(index)
	m.play(take{playout.Length(), 0, playout.Length(), playing})
	if index == m.run.Len()-1 {
		m.hold(endTime, playing(playout.Length()))
	}
}

// playWait shows the time passing up to a frame, from the one before.
func (m moves) playWait(index int) {
	before, next := m.run.At(index-1), m.run.At(index)
	if before == nil {
		return
	}
	usualRate := next.Settings.StepRate
	if next.Kind().FollowsDisplay {
		usualRate = max(usualRate, next.Settings.Display)
	}
	length := min(float64(usualWait)*(next.Time-before.Time).Seconds()*usualRate, float64(longestWait))
	caption := diagram.PlayingCaption(&before.Frame, scene.Beat{})
	m.play(take{time.Duration(length), before.Time, next.Time, func(now time.Duration) shot {
		l := m.run.laneAfter(index-1, now)
		if l.Pending.Hitch > 0 {
			return m.shot(l, diagram.HitchCaption)
		}
		return m.shot(l, caption)
	}})
}

// shot heads a lane with its run's letter and its frame, as in "A, Frame 8".
func (m moves) shot(l scene.Lane, caption string) shot {
	l.LimitAssumed = m.request.LimitAssumed
	frame := l.Shown()
	heading := fmt.Sprint(words.Capital(frame.Kind().Turn()), " ", frame.Index)
	if m.run.label != "" {
		heading = m.run.label[:1] + ", " + heading
	}
	return shot{Scene: scene.Scene{Lanes: []scene.Lane{l}}, heading: heading, caption: caption}
}
