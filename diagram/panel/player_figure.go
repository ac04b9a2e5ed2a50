package panel

import (
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// playerFigure gives each of two runs a row for its name, which on the screen is in the diagram.
var playerFigure = Figure{
	Watch: 1.0 / 18, Caption: describeSquare,
	Story: Story{Highlights: []Highlight{troubleShown}, Calm: 300 * time.Millisecond, Fullness: crossed},
	Rows:  func(s *scene.Scene, _ int) int { return len(s.Lanes)*(playerRows+2) - 2 },
	Draw: func(c *canvas.Canvas, r canvas.Rect, s *scene.Scene) {
		lanes := r
		lanes.Y += len(s.Lanes) - 1
		drawPlayer(c, lanes, s)
		drawLane(func(p pen) { p.title() }).stacked(c, r, s)
	},
}

// crossed returns how many columns of its page the hindmost square has crossed, in a panel of that width.
func crossed(s *scene.Scene, width int) float64 {
	least := float64(width)
	for _, seen := range sightsOf(s, width) {
		if seen.render == nil {
			return 0
		}
		least = min(least, (drawnAt(seen.render)-seen.start)*seen.scale)
	}
	return least
}

func describeSquare(l *scene.Lane) string {
	const still = "No new picture has come, so the square stands still."
	s := sightOf(l)
	if s.render == nil {
		return still
	}
	before := s.beforeTrouble
	switch _, frozen := s.frozenFor(); {
	case frozen:
		return still
	case before == nil:
		return describeDots(s)
	case s.afterTrouble() == nil:
		return "The steps are running, and the square has yet to be drawn again."
	case l.CaptionFrame != nil && l.CaptionFrame.Rollback > 0:
		return "The game was rolled back " + words.Count(l.CaptionFrame.Rollback, "step") + ". This is the next draw."
	}
	after := s.afterTrouble()
	text := "After a wait of " + words.Length(after.Time-before.Time) + ", the square moves " + words.Length(seconds(drawnAt(after)-drawnAt(before))) + " at once."
	if _, lost := s.lag(); lost > 0 {
		text += " " + words.Length(seconds(lost)) + " is lost."
	}
	return text
}

// describeDots goes by how far each of the latest draws moved the square.
func describeDots(s *sight) string {
	const looked, alike = 12, 1.05
	least, most, draws, repeats := sim.Never, time.Duration(0), 0, 0
	for later := s.render; draws < looked; draws++ {
		f := s.drawBefore(later)
		if f == nil || f.Index == 0 || later.Scale() == 0 || later.Woke {
			break // standing still in a pause or a sleep is no judder
		}
		moved := seconds(drawnAt(later) - drawnAt(f)).Abs()
		if moved == 0 {
			repeats++
		}
		least, most, later = min(least, moved), max(most, moved), f
	}
	switch {
	case draws == 0:
		return "Each draw leaves a dot where the square was."
	case repeats == draws:
		return "Each draw shows the same place, so the square stands still."
	case repeats > 0:
		return strconv.Itoa(repeats) + " of the last " + words.Count(draws, "draw") + " showed the same place again, so the square judders."
	case most.Seconds() > alike*least.Seconds():
		return "A draw moves the square by " + words.Length(least) + " to " + words.Length(most) + ", so the dots are uneven."
	}
	return "Each draw moves the square equally far, so the dots are even."
}
