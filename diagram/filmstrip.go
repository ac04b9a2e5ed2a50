package diagram

import (
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// mostPanelHops is the most steps of a frame that each get a panel.
const mostPanelHops = 8

// filmAxis is wider than the screen's, since a still can be studied.
var filmAxis = Axis{-32, 8}

// Filmstrip is a numbered series of timing diagrams, one a move.
type Filmstrip struct {
	title  string
	panels []panel
	axis   Axis
}

type panel struct {
	caption string
	move    sim.Move
	frame   *Record
}

// NewFilmstrip starts an empty filmstrip.
func NewFilmstrip(title string) *Filmstrip {
	return &Filmstrip{title: Printable(title), axis: tightAxis}
}

// Add appends a panel for each move of the frame. The label, if there is one,
// tells the runs of a comparison apart.
func (s *Filmstrip) Add(label string, frame sim.Frame) {
	f := &Record{Frame: frame}
	for _, whole := range f.AppendMoves(nil) {
		parts := split(whole)
		for i, m := range parts {
			var t text
			if label != "" {
				t.add(label).add(", ")
			}
			if t.add(nounOf(&frame)).add(" ").int(f.Index).add(" · "); len(parts) > 1 {
				t.add("step ").int(i + 1).add(" of ").int(len(parts))
			} else {
				describe(&t, m, &f.Frame)
			}
			s.panels = append(s.panels, panel{t.String(), m, f})
			s.axis = s.axis.holdingNear(m.From).holdingNear(m.To)
		}
	}
}

// holdingNear leaves out a position that no axis could reach, so that a 5 s
// gap does not squeeze the moves which follow it.
func (a Axis) holdingNear(at float64) Axis {
	if at < filmAxis.Low || at > filmAxis.High {
		return a
	}
	return a.holding(at, filmAxis)
}

func split(m sim.Move) []sim.Move {
	if m.Count < 2 || m.Count > mostPanelHops {
		return []sim.Move{m}
	}
	parts, length := make([]sim.Move, m.Count), (m.To-m.From)/float64(m.Count)
	for i := range parts {
		from := m.From + float64(i)*length
		parts[i] = sim.Move{Kind: m.Kind, From: from, To: from + length, Count: 1}
	}
	return parts
}

// Text returns the filmstrip as lines of that width.
func (s *Filmstrip) Text(width int, theme Theme) string {
	const bandRows = 3
	var out strings.Builder
	c := Canvas{Theme: theme}
	page := func(rows int) {
		c.Reset(width, rows)
		c.within(Rect{0, 0, width, rows})
	}
	page(1)
	c.put(0, 0, c.text(strong).add(s.title).cut(width))
	out.WriteString(c.String() + "\n")
	for i, panel := range s.panels {
		page(1 + bandRows + axisRows)
		m := panel.move
		end := c.putRight(width, 0, c.text(plain).add(" ahead ").signed(m.From, 2).add(" → ").signed(m.To, 2))
		c.put(0, 0, c.text(strong).int(i+1).add(". ").in(plain).add(panel.caption).cut(end))
		p := newPlot(&c, Rect{0, 1, width, bandRows}, s.axis)
		p.grid()
		// The caption numbers the hop, so its arc is named as a lone one.
		named := *panel.frame
		named.Steps = m.Count
		p.lines([]sim.Move{m}, p.circleRow, &named)
		c.set(p.x(m.From), p.circleRow, '•', plain)
		p.circle(m.To, 0, !isJump(m))
		out.WriteString("\n" + c.String() + "\n")
	}
	return out.String()
}
