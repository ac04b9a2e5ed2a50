package canvas

import (
	"fmt"
	"slices"
	"strings"
)

// Reel joins drawings into one that shows them in turn. An element is written
// once for as long as it stays the same, so only what moves costs bytes.
type Reel struct {
	// Poster is the number of the drawing, from 0, for a viewer that cannot animate.
	Poster int

	tracks []*track
	length int
}

// track is one layer of every drawing.
type track struct {
	clip Rect
	// stack holds every appearance, the lowest first, and shown those of the latest drawing.
	stack, shown []*appearance
}

// appearance is an element, shown from one drawing until just before another.
type appearance struct {
	element     string
	from, until int
}

// Add appends a drawing. All must have their pictures in the same places.
func (r *Reel) Add(s *SVG) {
	for i, l := range s.layers {
		if i == len(r.tracks) {
			r.tracks = append(r.tracks, &track{clip: l.clip})
		}
		r.tracks[i].add(l.elements, r.length)
	}
	r.length++
}

// add extends the appearance of each element that is still shown, unless that
// would put it above or below the wrong ones. The others begin a new appearance.
func (t *track) add(elements []string, now int) {
	var shown []*appearance
	above := t.shown
	for _, element := range elements {
		a := &appearance{element: element, from: now}
		switch i := slices.IndexFunc(above, func(a *appearance) bool { return a.element == element }); {
		case i >= 0:
			a, above = above[i], above[i+1:]
		case len(shown) == 0:
			t.stack = slices.Insert(t.stack, 0, a)
		default:
			t.stack = slices.Insert(t.stack, slices.Index(t.stack, shown[len(shown)-1])+1, a)
		}
		a.until = now + 1
		shown = append(shown, a)
	}
	t.shown = shown
}

// Play adds the reel, to be played in a loop at so many drawings a second.
func (s *SVG) Play(r *Reel, rate int) {
	for _, t := range r.tracks {
		s.layers = append(s.layers, layer{clip: t.clip})
		for rest := t.stack; len(rest) > 0; {
			first := rest[0]
			var together strings.Builder
			for ; len(rest) > 0 && rest[0].from == first.from && rest[0].until == first.until; rest = rest[1:] {
				together.WriteString(rest[0].element)
			}
			s.add("%s%s</g>", r.group(first, rate), together.String())
		}
	}
	s.layers = append(s.layers, layer{})
}

// group opens a group that shows during an appearance. A viewer that cannot animate
// is left with the poster.
func (r *Reel) group(s *appearance, rate int) string {
	const animate = `<animate attributeName="display" values="none;inline;none" keyTimes="0;%.4f;%.4f" dur="%.2fs" calcMode="discrete" repeatCount="indefinite"/>`
	whole, open := float64(r.length), `<g display="none">`
	if s.from <= r.Poster && r.Poster < s.until {
		open = "<g>"
	}
	return fmt.Sprintf(open+animate, float64(s.from)/whole, float64(s.until)/whole, whole/float64(rate))
}
