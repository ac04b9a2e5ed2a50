package canvas

import (
	"slices"
	"strings"

	"github.com/muesli/termenv"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Theme is how a canvas looks. The zero value is plain text with no escapes.
type Theme struct {
	// ASCII draws with nothing but ASCII characters.
	ASCII bool
	// Blocks keeps to what the Linux console's font has, which lacks braille.
	Blocks bool
	// Palette is nil for no colours.
	Palette *Palette
}

// ThemeNames returns the names that [NewTheme] takes, the default first.
func ThemeNames() (names []string) {
	for _, t := range themes {
		names = append(names, t.name)
	}
	return names
}

// NewTheme returns the named theme, for a terminal with those colours.
func NewTheme(name string, profile termenv.Profile) (Theme, error) {
	i, err := themeNamed(name)
	if err != nil || profile == termenv.Ascii {
		return Theme{}, err
	}
	return Theme{Palette: newPalette(themes[i].screen, profile)}, nil
}

// FigurePalette returns the named theme's colours for an SVG.
func FigurePalette(name string) (*Palette, error) {
	i, err := themeNamed(name)
	if err != nil {
		return nil, err
	}
	return newPalette(themes[i].figure, termenv.TrueColor), nil
}

func themeNamed(name string) (int, error) {
	if i := slices.Index(ThemeNames(), name); i >= 0 {
		return i, nil
	}
	return 0, sim.Unknown("theme", name, ThemeNames())
}

func (t *Theme) hasBraille() bool { return !t.ASCII && !t.Blocks }

func (t *Theme) paintsGrounds() bool { return t.Palette != nil && t.Palette.grounds }

// Palette is a theme's colours, worked out once for one terminal.
type Palette struct {
	looks [inkCount][inkCount]look // by ground, then by ink
	hex   [inkCount]string
	// grounds says that there are colours enough to paint backgrounds.
	grounds bool
}

// look is how a terminal is told to draw a cell.
type look struct {
	fg, bg               string // the parameters of an escape
	bold, faint, reverse bool
}

func newPalette(c *colours, profile termenv.Profile) *Palette {
	p := &Palette{grounds: c[Paper] != "" && profile <= termenv.ANSI256}
	var fg, bg [inkCount]string
	for ink, choices := range c {
		colour := bestColour(choices, profile)
		fg[ink], bg[ink], p.hex[ink] = colour.Sequence(false), colour.Sequence(true), termenv.ConvertToRGB(colour).Hex()
	}
	for ground := range inkCount {
		for ink := range inkCount {
			l, shown := &p.looks[ground][ink], ink
			l.bg = bg[Paper]
			if p.grounds {
				l.bg = bg[ground]
			} else if ground.isSolid() {
				shown, l.reverse = ground, true
			}
			l.fg = fg[shown]
			l.bold = shown == Strong || shown == Paper && p.grounds
			l.faint = !p.grounds && shown.isDim() && (l.fg == "" || shown != Faint)
		}
	}
	return p
}

// bestColour returns the first of the choices that the terminal can show as it is.
func bestColour(choices string, profile termenv.Profile) termenv.Color {
	for name := range strings.FieldsSeq(choices) {
		if colour := termenv.TrueColor.Color(name); profile.Convert(colour) == colour {
			return colour
		}
	}
	return termenv.NoColor{}
}
