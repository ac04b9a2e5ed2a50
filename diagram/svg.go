package diagram

import (
	"fmt"
	"html"
	"math"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// The measures of a filmstrip, in pixels. Three tight panels fill a slide.
const (
	svgWidth    = 1440
	svgMargin   = 24
	svgTitle    = 64
	panelHeight = 190
	bandTop     = 42
	bandHeight  = 104
	circleY     = bandTop + 66
	radius      = 11
)

const (
	svgInk   = "#1b1f24"
	svgFaint = "#9aa3ad"
	svgGame  = "#00758f"
	svgGood  = "#1a7f37"
)

// svgLooks gives each move a colour and a dash, so that a grey print still works.
var svgLooks = [...]struct{ colour, style string }{
	sim.MoveRollback: {"#8a2be2", `stroke-width="3" stroke-dasharray="12 4 3 4"`},
	sim.MoveWait:     {svgInk, `stroke-width="2.5"`},
	sim.MoveSleep:    {svgInk, `stroke-width="2.5" stroke-dasharray="3 5"`},
	sim.MoveClamp:    {"#a626a4", `stroke-width="4" stroke-dasharray="4 4"`},
	sim.MoveStep:     {"#1f5fd6", `stroke-width="3"`},
	sim.MoveDrop:     {"#cf222e", `stroke-width="4" stroke-dasharray="10 5"`},
	sim.MoveWork:     {"#1f5fd6", `stroke-width="5"`},
	sim.MoveDraw:     {svgGood, `stroke-width="5"`},
	sim.MoveSkip:     {"#cf222e", `stroke-width="3"`},
	sim.MoveChores:   {"#a626a4", `stroke-width="5" stroke-dasharray="2 2"`},
}

type svg struct {
	text strings.Builder
	scale
}

// SVG returns the filmstrip as a picture for slides. It has no script and no
// link, and users' text stays text.
func (s *Filmstrip) SVG() string {
	columns := min(max(1, len(s.panels)), 3)
	if span := s.axis.High - s.axis.Low; span > 20 {
		columns = 1
	} else if span > 6 || len(s.panels) == 4 {
		columns = min(columns, 2)
	}
	rows, width := (len(s.panels)+columns-1)/columns, (svgWidth-svgMargin)/columns
	height := svgTitle + rows*panelHeight + svgMargin/2

	const inset = 16
	var out svg
	out.scale = newScale(s.axis, inset, float64(width-svgMargin-2*inset))
	fmt.Fprintf(&out.text, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%[1]d" height="%[2]d" role="img" `+
		`font-family="Helvetica, Arial, sans-serif" font-size="16" fill="%s">`+"\n", svgWidth, height, svgInk)
	fmt.Fprintf(&out.text, "<title>%s</title>\n"+`<rect width="100%%" height="100%%" fill="#fff"/>`+"\n", html.EscapeString(s.title))
	const longestTitle = 90
	out.label(svgMargin, 40, `font-size="26" font-weight="bold"`, new(text).add(s.title).cut(longestTitle).String())
	for i, p := range s.panels {
		fmt.Fprintf(&out.text, `<g transform="translate(%d %d)">`+"\n", svgMargin+i%columns*width, svgTitle+i/columns*panelHeight)
		out.label(0, 26, `font-size="18"`, fmt.Sprintf("%d. %s", i+1, p.caption))
		out.grid()
		out.move(p.move)
		out.text.WriteString("</g>\n")
	}
	return out.text.String() + "</svg>\n"
}

func (s *svg) label(x, y float64, style, words string) {
	fmt.Fprintf(&s.text, `<text x="%.1f" y="%.1f" %s>%s</text>`+"\n", x, y, style, html.EscapeString(words))
}

func (s *svg) path(colour, style, d string) {
	fmt.Fprintf(&s.text, `<path d="%s" fill="none" stroke="%s" %s/>`+"\n", d, colour, style)
}

func (s *svg) grid() {
	const centred, below = `text-anchor="middle" font-size="14"`, bandTop + bandHeight + 18
	fmt.Fprintf(&s.text, `<rect x="%.1f" y="%d" width="%.1f" height="%d" fill="#d7f5dd"/>`+"\n", s.place(0), bandTop, s.perStep, bandHeight)
	first, last := s.bars()
	for n := first; n <= last; n++ {
		x, name := s.place(float64(n)), fmt.Sprintf("%+d", n)
		if n == 0 {
			name = "0"
			s.path(svgInk, `stroke-width="2"`, fmt.Sprintf("M%.1f %dv%dm4 0v-%[3]d", x-2, bandTop, bandHeight))
		} else {
			s.path(svgFaint, `stroke-width="2"`, fmt.Sprintf("M%.1f %dv%d", x, bandTop, bandHeight))
		}
		s.label(x, below, centred, name)
	}
	for _, zone := range zones {
		if s.perStep >= 95 {
			s.label(s.place(zone.at), below, centred+` fill="#57606a"`, zone.name)
		}
	}
}

func (s *svg) move(m sim.Move) {
	look := svgLooks[m.Kind]
	from, to := s.place(s.confine(m.From)), s.place(s.confine(m.To))
	switch length := math.Abs(to - from); {
	case m.Kind == sim.MoveStep:
		s.hops(m, func(_ int, from, to float64) { s.arc(s.place(s.confine(from)), s.place(s.confine(to))) })
	case m.Kind == sim.MoveSkip:
		s.path(look.colour, look.style, fmt.Sprintf("M%.1f %dl16 16m0 -16l-16 16", to-8, circleY-radius-24))
	case length > 0:
		// A short arrow would hide behind the circle, so it goes under it.
		y, tip := float64(circleY), to-math.Copysign(radius+3, to-from)
		if length < 4*radius {
			y, tip = y+radius+12, from+math.Copysign(max(length, 12), to-from)
		}
		back := math.Copysign(12, from-to)
		s.path(look.colour, look.style, fmt.Sprintf("M%.1f %.1fH%.1f", from, y, tip+back))
		fmt.Fprintf(&s.text, `<path d="M%.1f %.1fl%.0f -7v14z" fill="%s"/>`+"\n", tip, y, back, look.colour)
	}
	fmt.Fprintf(&s.text, `<circle cx="%.1f" cy="%d" r="%d" fill="#fff" stroke="%s" stroke-width="4"/>`+"\n", to, circleY, radius, svgGame)
	if m.From == s.confine(m.From) && math.Abs(to-from) > radius {
		fmt.Fprintf(&s.text, `<circle cx="%.1f" cy="%d" r="5"/>`+"\n", from, circleY)
	}
	if distance := new(text).signed(m.To, 1).add(" steps").String(); m.To < s.Low {
		s.label(to, circleY-radius-10, `font-weight="bold"`, distance)
	} else if m.To > s.High {
		s.label(to, circleY-radius-10, `font-weight="bold" text-anchor="end"`, distance)
	}
}

func (s *svg) arc(from, to float64) {
	const top, landing = bandTop - 4, circleY - radius - 14
	look := svgLooks[sim.MoveStep]
	s.path(look.colour, look.style, fmt.Sprintf("M%.1f %dC%.1f %d %.1f %d %.1f %d", from, circleY, from, top, to, top, to, landing))
	fmt.Fprintf(&s.text, `<path d="M%.1f %dh14l-7 12z" fill="%s"/>`+"\n", to-7, landing-1, look.colour)
}
