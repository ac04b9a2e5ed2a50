package shape

import (
	"container/list"
	"fmt"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
)

// Reel joins drawings into one that shows them in turn. An element is written
// once for as long as it stays the same, so only what moves costs bytes.
type Reel struct {
	tracks []*track
	length int
}

// track is one layer of every drawing.
type track struct {
	clip cells.Rect
	// stack holds every *stay, the lowest first, and shown those of the latest drawing.
	stack list.List
	shown []*list.Element
}

// stay is an element, shown from one drawing until just before another.
type stay struct {
	element     string
	from, until int
}

func stayOf(e *list.Element) *stay {
	s, _ := e.Value.(*stay) // a stack holds nothing else
	return s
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

// add lets an element stay only if that keeps the order of the stack.
func (t *track) add(elements []string, now int) {
	var shown []*list.Element
	above := t.shown
	for _, element := range elements {
		var e *list.Element
		switch i := slices.IndexFunc(above, func(e *list.Element) bool { return stayOf(e).element == element }); {
		case i >= 0:
			e, above = above[i], above[i+1:]
		case len(shown) == 0:
			e = t.stack.PushFront(&stay{element: element, from: now})
		default:
			e = t.stack.InsertAfter(&stay{element: element, from: now}, shown[len(shown)-1])
		}
		stayOf(e).until = now + 1
		shown = append(shown, e)
	}
	t.shown = shown
}

// Play adds the reel, to be played in a loop at so many drawings a second.
func (s *SVG) Play(r *Reel, rate int) {
	for _, t := range r.tracks {
		s.layers = append(s.layers, layer{clip: t.clip})
		for e := t.stack.Front(); e != nil; {
			first := stayOf(e)
			var together strings.Builder
			for ; e != nil && stayOf(e).from == first.from && stayOf(e).until == first.until; e = e.Next() {
				together.WriteString(stayOf(e).element)
			}
			s.add("%s%s</g>", r.group(first, rate), together.String())
		}
	}
	s.layers = append(s.layers, layer{})
}

// group opens a group that shows during a stay. A viewer that cannot animate
// is left with the first drawing.
func (r *Reel) group(s *stay, rate int) string {
	const animate = `<animate attributeName="display" values="%s" keyTimes="%s" dur="%.2fs" calcMode="discrete" repeatCount="indefinite"/>`
	whole := float64(r.length)
	from, until, seconds := float64(s.from)/whole, float64(s.until)/whole, whole/float64(rate)
	switch {
	case s.from == 0 && s.until == r.length:
		return "<g>"
	case s.from == 0:
		return fmt.Sprintf("<g>"+animate, "inline;none", fmt.Sprintf("0;%.4f", until), seconds)
	default:
		return fmt.Sprintf(`<g display="none">`+animate, "none;inline;none", fmt.Sprintf("0;%.4f;%.4f", from, until), seconds)
	}
}
