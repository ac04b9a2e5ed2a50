package canvas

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

// namedColours is a set of colours with its name.
type namedColours struct {
	Name    string
	Colours *Colours
}

// themes are all there are, the default first.
var themes = []namedColours{{"default", &dark}, {"terminal", &terminal}, {"light", &light}, {"contrast", &contrast}, {"mono", &Colours{}}}

// colour gives an ink's number on terminals of 256 and of 16 colours. Their
// escapes are half as long as a true colour's, which a slow terminal notices.
func colour(of256, of16 string) lipgloss.CompleteColor {
	return lipgloss.CompleteColor{ANSI256: of256, ANSI: of16}
}

// tint is for a colour that none of the 256 comes close to.
func tint(hex, of256, of16 string) lipgloss.CompleteColor {
	return lipgloss.CompleteColor{TrueColor: hex, ANSI256: of256, ANSI: of16}
}

var dark = Colours{
	Plain: colour("253", "7"), Faint: tint("#4e566a", "240", "8"), Quiet: colour("246", "7"), Strong: colour("231", "15"),
	Step: colour("75", "12"), Leftover: tint("#f5b83d", "214", "3"), Good: colour("78", "10"), Alarm: colour("203", "9"), Clamp: colour("183", "13"),
	StepFaded: tint("#3d6a9a", "25", "4"), LeftoverFaded: colour("137", "3"), AlarmFaded: colour("131", "1"), ClampFaded: colour("97", "5"),
	Paper: colour("233", "0"), Raised: tint("#222631", "235", ""), Track: tint("#282c39", "236", ""),
	Sweet: tint("#17402b", "22", "2"), Since: tint("#85662c", "94", ""), Lit: tint("#1d3352", "17", ""),
}

// terminal has only the terminal's own colours, which suit its background
// whatever that is.
var terminal = Colours{
	Step: colour("", "12"), Leftover: colour("", "3"), Good: colour("", "2"), Alarm: colour("", "1"), Clamp: colour("", "5"),
	StepFaded: colour("", "12"), LeftoverFaded: colour("", "3"), AlarmFaded: colour("", "1"), ClampFaded: colour("", "5"), Sweet: colour("", "2"),
}

var light = Colours{
	Plain: colour("235", "0"), Faint: colour("248", "8"), Quiet: colour("241", "0"), Strong: colour("16", "0"),
	Step: colour("26", "4"), Leftover: tint("#b36b00", "130", "3"), Good: colour("28", "2"), Alarm: colour("160", "1"), Clamp: colour("91", "5"),
	StepFaded: colour("111", "12"), LeftoverFaded: colour("137", "3"), AlarmFaded: colour("174", "9"), ClampFaded: colour("140", "13"),
	Paper: colour("231", "15"), Raised: colour("255", ""), Track: colour("254", ""),
	Sweet: tint("#d3f2da", "194", "2"), Since: tint("#f0cf94", "222", ""), Lit: tint("#d6e6ff", "189", ""),
}

var contrast = Colours{
	Plain: colour("231", "15"), Faint: colour("246", "7"), Quiet: colour("252", "7"), Strong: colour("231", "15"),
	Step: colour("81", "14"), Leftover: colour("220", "11"), Good: colour("120", "10"), Alarm: colour("203", "9"), Clamp: colour("213", "13"),
	StepFaded: colour("32", "6"), LeftoverFaded: colour("178", "3"), AlarmFaded: colour("167", "1"), ClampFaded: colour("134", "5"),
	Paper: colour("16", "0"), Raised: colour("235", ""), Track: colour("238", ""),
	Sweet: colour("22", "2"), Since: colour("94", ""), Lit: colour("19", ""),
}
