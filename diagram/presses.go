package diagram

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
)

// Each press is shown with the frames around it. A strip of every frame would
// scroll it out of sight before it could be read.
const framesBefore, framesAfter = 2, 3

// Presses draws the latest presses, the newest on the right, each over the
// steps of its frame and of those beside it.
func (c *Canvas) Presses(r Rect, l *Lane) {
	if c.begin(r, l) != nil {
		addPresses(r, l, &c.shapes)
		c.paint(&c.shapes)
	}
}

func addPresses(r Rect, l *Lane, p *shape.Picture) {
	p.Reset(cells.Rect(r), 0, 1)
	write := func(x, y int, line ...Span) {
		p.Add(shape.Shape{Kind: shape.Text, From: float64(x), Row: y, Text: line})
	}
	writeRight := func(y int, line ...Span) { write(r.right()-Line(line).Width(), y, line...) }
	write(r.X, r.Y, l.letter(), Quiet.Say("presses"))
	write(r.X, r.Y+1, l.letter(), Quiet.Say("steps"))
	game, figuresWidth := &l.History.Back(0).Game, 17
	faults := Line{counter("lost ", game.Lost, Alarm)}
	if game.Doubled > 0 {
		faults, figuresWidth = append(faults, Plain.Say("  "), counter("doubled ", game.Doubled, Alarm)), 22
	}
	writeRight(r.Y, faults...)
	if game.Latency > 0 {
		writeRight(r.Y+1, Quiet.Say("latency "), Plain.Say(length(game.Latency.Round(time.Millisecond))))
	}
	x := r.right() - figuresWidth - framesAfter - 1
	for press := l.frame(game.LastPress); press != nil && x-framesBefore > r.X+nameWidth; x -= framesBefore + framesAfter + 3 {
		write(x, r.Y, pressMark(press))
		for i := -framesBefore; i <= framesAfter; i++ {
			if near := l.frame(press.Index + i); near != nil {
				write(x+i, r.Y+1, stepsMark(near, 1))
			}
		}
		before := l.frame(press.Index - 1)
		if before == nil {
			return
		}
		press = l.frame(before.Game.LastPress)
	}
}

// frame returns a frame by its number, or nil for frame 0 and one that is not in view.
func (l *Lane) frame(index int) *Record {
	if back := l.History.Back(0).Index - index; index > 0 && back >= 0 {
		return l.History.Back(back)
	}
	return nil
}

func pressMark(f *Record) Span {
	switch p := &f.Game.Presses; {
	case p.Doubled > 0:
		return Alarm.Say("▼▼")
	case p.Lost > 0:
		return Alarm.Say("×")
	default:
		return Step.Say("▼")
	}
}

// recentFault returns a caption for a press that was just lost or doubled, or "".
func (l *Lane) recentFault(f *Record) string {
	const glimpses = 12
	if fault := l.frame(f.Game.LastFault); fault != nil && l.Now-fault.Time <= glimpses*l.Glimpse {
		return faultCaption(fault)
	}
	return ""
}

func faultCaption(f *Record) string {
	switch p := &f.Game.Presses; {
	case f.Own != nil:
		return ownFaultCaption(f)
	case p.Doubled > 0:
		return "That press was doubled: its frame ran " + count(f.Steps, "step") + ", and each saw it."
	case f.Paused:
		return "That press was lost: the game was paused, and the next frame forgot it."
	case p.Taken > 0:
		return "That press was lost: it was the second in one frame."
	default:
		return "That press was lost: its frame ran no step, and the next forgot it."
	}
}
