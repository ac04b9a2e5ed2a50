package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

func (p *picture) addRing() {
	ring := canvas.Shape{Form: canvas.Ring, From: p.ring, Row: p.track, Size: p.radius, Ink: canvas.Strong, Solid: true, Part: scene.TheRing}
	if i := p.LastJump(); i >= 0 && p.PerUnit >= 2 {
		// It keeps within the picture, even where its arc does not leave room for it.
		ring.Lift = p.Lift * min(p.arcRise(p.Moves[i].HopLength()), float64(p.track-p.top)+0.5-p.radius/2)
	}
	p.Add(ring)
	p.ringBox = p.Box(&ring)
}

// markParkedRing marks a ring that waits at the edge, because it is beyond the axis.
func (p *picture) markParkedRing() {
	if p.ring != p.At {
		p.Label(canvas.Label{At: p.ring, Row: p.track, Slide: canvas.Anywhere}, canvas.Quiet.Line("//"))
	}
}

// nameRing keeps the name with the ring, even over a bar, which it would
// otherwise seem to name. Under the ring it hides no arc.
func (p *picture) nameRing() {
	box := p.ringBox
	at := canvas.Label{At: p.ring, Row: box.Bottom(), Slide: 7, Part: scene.TheRing}
	if at.Row >= p.band+p.bandRows || p.showsAhead() {
		at.Row = max(p.top, box.Y-1)
	}
	p.Label(at, canvas.Strong.Line("game time"))
}

// showsAhead reports whether to measure from the white bar. That is for a loop
// whose real time is there, and for a lesson that asks for it.
func (p *picture) showsAhead() bool {
	l := p.lane
	return !l.Hides(scene.AheadFigure) && (!p.kind.FollowsDisplay || l.Hidden != 0 || l.Pointed.Has(scene.AheadFigure))
}

func (p *picture) nameAhead() {
	ink, ahead := canvas.Plain, math.Round(100*p.At)/100
	if p.kind.CatchesUp && ahead > 0 && ahead <= 1 {
		ink = canvas.Good
	}
	at := canvas.Label{At: p.ring, Slide: canvas.Anywhere, Part: scene.AheadFigure}
	p.labelInAny(at, ink.Line("ahead "+words.Signed(ahead, 2)), min(p.ringBox.Bottom(), p.band+p.bandRows-1), p.axis, p.band-1, p.top)
}

// RingMeaning says what the ring is, and where it stands.
func RingMeaning(l *scene.Lane) string {
	t := TrailOf(l)
	side, bar := " steps ahead of ", "the white bar."
	if t.At < 0 {
		side = " steps behind "
	}
	if !l.Shown().Kind().CatchesUp {
		bar = "real time."
	}
	return "The ring is game time. It is " + words.Fixed(math.Abs(t.At), 2) + side + bar
}
