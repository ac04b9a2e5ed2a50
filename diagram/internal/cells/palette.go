package cells

import (
	"cmp"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// Colours are a theme's, by ink. An empty one is the terminal's own.
type Colours [colours]lipgloss.CompleteColor

// look is how a terminal is told to draw a cell.
type look struct {
	fg, bg               string // the parameters of an escape
	bold, faint, reverse bool
}

// Palette is a theme's colours, worked out once for one terminal. A nil one
// gives plain text.
type Palette struct {
	looks   [colours][colours]look // by ground, then by ink
	grounds bool
	hex     [colours]string
}

// textures stand for the grounds that cannot be painted.
var textures = [colours]Cell{
	Track: {Rune: '·', Ink: Faint},
	Sweet: {Rune: '░', Ink: Sweet},
	Since: {Rune: '▒', Ink: Leftover},
}

// NewPalette returns the colours as a terminal of that profile can show them.
func NewPalette(c *Colours, profile termenv.Profile) *Palette {
	p := &Palette{grounds: c[Paper].ANSI256 != "" && profile <= termenv.ANSI256}
	escape := func(ink Ink, ground bool) string {
		name := [...]string{
			termenv.TrueColor: cmp.Or(c[ink].TrueColor, c[ink].ANSI256, c[ink].ANSI),
			termenv.ANSI256:   cmp.Or(c[ink].ANSI256, c[ink].ANSI),
			termenv.ANSI:      c[ink].ANSI,
			termenv.Ascii:     "",
		}[profile]
		if name == "" {
			return ""
		}
		return termenv.TrueColor.Color(name).Sequence(ground)
	}
	for ground := range colours {
		if name := cmp.Or(c[ground].TrueColor, c[ground].ANSI256); name != "" {
			p.hex[ground] = termenv.ConvertToRGB(termenv.TrueColor.Color(name)).Hex()
		}
		for ink := range colours {
			shown := ink
			l := look{bg: escape(Paper, true)}
			switch {
			case p.grounds:
				l.bg = escape(ground, true)
			case ground.isSolid():
				shown, l.reverse = ground, true
			}
			l.fg = escape(shown, false)
			l.bold = shown == Strong || shown == Paper && p.grounds
			l.faint = !p.grounds && isFaded(shown) && (l.fg == "" || shown != Faint)
			p.looks[ground][ink] = l
		}
	}
	return p
}

func isFaded(i Ink) bool { return i == Faint || i == Sweet || i >= StepFaded && i <= ClampFaded }

func (p *Palette) paintsGrounds() bool { return p != nil && p.grounds }

// Hex returns an ink's colour as #rrggbb, or nothing if it is the terminal's own.
func (p *Palette) Hex(i Ink) string {
	if p == nil {
		return ""
	}
	return p.hex[i]
}
