package figure

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// describe says what a picture of footage shows, with a line for each run where they differ.
func (v view) describe(s *scene.Scene) string {
	var lines []string
	for i := range s.Lanes {
		lines = append(lines, v.describeLane(&s.Lanes[i]))
	}
	if len(lines) == 1 || lines[0] == lines[1] {
		return lines[0]
	}
	for i := range lines {
		lines[i] = s.Lanes[i].Label[:1] + ": " + lines[i]
	}
	return strings.Join(lines, "\n")
}

func (v view) describeLane(l *scene.Lane) string {
	f, back := l.LastRender(0)
	switch {
	case f == nil:
		return "Nothing has been drawn yet."
	case l.Pending.Hitch > 0:
		return "No frame comes, so the picture stands still."
	case f.Paused:
		return "The game is paused, so every draw shows the same picture."
	case v == playerView:
		return describeSquare(l)
	case v == gameView:
		return describeRunner(l, f, back)
	case v == jumpView:
		return describeJump(l)
	default:
		return describeBall(l, back)
	}
}

func seconds(s float64) time.Duration { return time.Duration(math.Round(s * float64(time.Second))) }

func describeSquare(l *scene.Lane) string {
	seen := panel.SightOf(l)
	if _, frozen := seen.FrozenFor(); seen.Render == nil || frozen {
		return "No new picture has come, so the square stands still."
	}
	before := seen.Trouble.Before
	if before == nil {
		return describeDots(&seen)
	}
	leap, found := seen.TroubleLeap()
	if !found {
		return "The steps are running, and the square has yet to be drawn again."
	}
	if f := l.Told; f != nil && f.Rollback > 0 {
		return "The game was rolled back " + words.Count(f.Rollback, "step") + ". This is the next draw."
	}
	text := "After a wait of " + words.Length(leap.Time-before.Time) + ", the square moves " + words.Length(seconds(panel.DrawnAt(leap)-panel.DrawnAt(before))) + " at once"
	if _, lost := seen.Lag(0); lost > 0 {
		return text + ". " + words.Length(seconds(lost)) + " is lost."
	}
	return text + "."
}

// describeDots goes by how far each of the latest draws moved the square.
func describeDots(seen *panel.Sight) string {
	const looked, alike = 12, 1.05
	least, most, draws, repeats := math.Inf(1), 0.0, 0, 0
	for later, back := seen.Render, seen.Back; draws < looked; draws++ {
		f, earlier := seen.Lane.LastRender(back + 1)
		if f == nil || f.Index == 0 || later.Scale() == 0 || later.Woke {
			break // standing still in a pause or a sleep is no judder
		}
		moved := math.Abs(panel.DrawnAt(later) - panel.DrawnAt(f))
		if seconds(moved) == 0 {
			repeats++
		}
		least, most, later, back = min(least, moved), max(most, moved), f, earlier
	}
	switch {
	case draws == 0:
		return "Each draw leaves a dot where the square was."
	case repeats == draws:
		return "Each draw shows the same place, so the square stands still."
	case repeats > 0:
		return strconv.Itoa(repeats) + " of the last " + words.Count(draws, "draw") + " showed the same place again, so the square judders."
	case most > alike*least:
		return "A draw moves the square by " + words.Length(seconds(least)) + " to " + words.Length(seconds(most)) + ", so the dots are uneven."
	default:
		return "Each draw moves the square equally far, so the dots are even."
	}
}

func describeRunner(l *scene.Lane, f *scene.Record, back int) string {
	r, fault := &f.Game.Runner, l.FrameNumbered(l.History.Back(0).Game.LastFault)
	recent := fault != nil && l.Now-fault.Time < time.Second
	switch leap := panel.RecentLeap(l, back); {
	case leap.Hits > 0:
		return "The runner hit " + words.Count(leap.Hits, "block") + " in steps that no draw showed."
	case recent && fault.Game.Presses.Lost > 0 && r.Hit > fault.Game.Runner.Hit:
		return "The press was lost, so the runner did not jump, and hit the block."
	case recent:
		return diagram.FaultCaption(fault)
	case l.Told != nil:
		return "A frame of " + words.Length(l.Told.Gap) + " moved the game on by " + words.Length(l.Told.Stepped) + ". No hit went unseen."
	case r.Height > 0 || r.Peak > 0:
		return "The runner jumps, and each dot is where one update put it."
	default:
		return "The runner must jump the blocks."
	}
}

func describeJump(l *scene.Lane) string {
	peak, longest := l.History.Back(0).Jump.Peak, time.Duration(0)
	panel.EachInLastSecond(l, func(f *scene.Record) { longest = max(longest, f.Stepped/time.Duration(f.Steps)) })
	if peak == 0 || longest == 0 {
		return "Each dot is the height after a frame's updates."
	}
	return "With updates of up to " + words.Length(longest) + ", the last jump peaked at " + words.Fixed(peak, 1) + " cm."
}

func describeBall(l *scene.Lane, back int) string {
	if escape, found := panel.RecentEscape(l, back); found {
		return "One update of " + words.Length(escape.Length) + " carries the ball through the wall."
	}
	if f := l.Told; f != nil {
		return "A frame of " + words.Length(f.Gap) + " runs " + words.Count(f.Steps, "update") + ", and the ball stays between the walls."
	}
	return "Each update moves the ball, and bounces it if it then touches a wall."
}
