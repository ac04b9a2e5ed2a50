package diagram

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// describe says what a picture of footage shows, with a line for each run where they differ.
func (v view) describe(s *Scene) string {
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

func (v view) describeLane(l *Lane) string {
	f, back := l.lastRender(0)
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

func describeSquare(l *Lane) string {
	seen := l.sight()
	if _, frozen := seen.frozenFor(); seen.render == nil || frozen {
		return "No new picture has come, so the square stands still."
	}
	before := seen.trouble.before
	if before == nil {
		return describeDots(&seen)
	}
	leap, found := seen.troubleLeap()
	if !found {
		return "The steps are running, and the square has yet to be drawn again."
	}
	if f := l.Told; f != nil && f.Rollback > 0 {
		return "The game was rolled back " + count(f.Rollback, "step") + ". This is the next draw."
	}
	text := "After a wait of " + length(leap.Time-before.Time) + ", the square moves " + length(seconds(drawnAt(leap)-drawnAt(before))) + " at once"
	if _, lost := seen.lag(0); lost > 0 {
		return text + ". " + length(seconds(lost)) + " is lost."
	}
	return text + "."
}

// describeDots goes by how far each of the latest draws moved the square.
func describeDots(seen *sight) string {
	const looked, alike = 12, 1.05
	least, most, draws, repeats := math.Inf(1), 0.0, 0, 0
	for later, back := seen.render, seen.back; draws < looked; draws++ {
		f, earlier := seen.lane.lastRender(back + 1)
		if f == nil || f.Index == 0 || later.Scale() == 0 || later.Woke {
			break // standing still in a pause or a sleep is no judder
		}
		moved := math.Abs(drawnAt(later) - drawnAt(f))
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
		return strconv.Itoa(repeats) + " of the last " + count(draws, "draw") + " showed the same place again, so the square judders."
	case most > alike*least:
		return "A draw moves the square by " + length(seconds(least)) + " to " + length(seconds(most)) + ", so the dots are uneven."
	default:
		return "Each draw moves the square equally far, so the dots are even."
	}
}

func describeRunner(l *Lane, f *Record, back int) string {
	r, fault := &f.Game.Runner, l.frame(l.History.Back(0).Game.LastFault)
	recent := fault != nil && l.Now-fault.Time < time.Second
	switch leap := l.recentLeap(back); {
	case leap.hits > 0:
		return "The runner hit " + count(leap.hits, "block") + " in steps that no draw showed."
	case recent && fault.Game.Presses.Lost > 0 && r.Hit > fault.Game.Runner.Hit:
		return "The press was lost, so the runner did not jump, and hit the block."
	case recent:
		return faultCaption(fault)
	case l.Told != nil:
		return "A frame of " + length(l.Told.Gap) + " moved the game on by " + length(l.Told.Stepped) + ". No hit went unseen."
	case r.Height > 0 || r.Peak > 0:
		return "The runner jumps, and each dot is where one update put it."
	default:
		return "The runner must jump the blocks."
	}
}

func describeJump(l *Lane) string {
	peak, longest := l.History.Back(0).Jump.Peak, time.Duration(0)
	l.eachInLastSecond(func(f *Record) { longest = max(longest, f.Stepped/time.Duration(f.Steps)) })
	if peak == 0 || longest == 0 {
		return "Each dot is the height after a frame's updates."
	}
	return "With updates of up to " + length(longest) + ", the last jump peaked at " + fixed(peak, 1) + " cm."
}

func describeBall(l *Lane, back int) string {
	if escape, found := l.recentEscape(back); found {
		return "One update of " + length(escape.length) + " carries the ball through the wall."
	}
	if f := l.Told; f != nil {
		return "A frame of " + length(f.Gap) + " runs " + count(f.Steps, "update") + ", and the ball stays between the walls."
	}
	return "Each update moves the ball, and bounces it if it then touches a wall."
}
