package canvas

import (
	"github.com/muesli/termenv"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Theme is how a canvas looks. The zero value is plain text with no escapes.
type Theme struct {
	// ASCII draws with nothing but ASCII characters.
	ASCII bool
	// Blocks draws curves in half blocks, for a font with no braille.
	Blocks bool

	Palette *Palette
}

// ThemeNames returns the names that [NewTheme] takes, the default first.
func ThemeNames() []string {
	var names []string
	for _, t := range themes {
		names = append(names, t.Name)
	}
	return names
}

// NewTheme returns the named theme, for a terminal with those colours.
func NewTheme(name string, profile termenv.Profile) (Theme, error) {
	for _, t := range themes {
		switch {
		case t.Name != name:
		case profile == termenv.Ascii:
			return Theme{}, nil
		default:
			return Theme{Palette: NewPalette(t.Colours, profile)}, nil
		}
	}
	return Theme{}, sim.Unknown("theme", name, ThemeNames())
}

func (t Theme) style() Style {
	style := Style{Palette: t.Palette}
	switch {
	case t.ASCII:
		style.Glyphs = ASCII
	case t.Blocks:
		style.Glyphs = Blocks
	}
	return style
}

// figureColours are an SVG's colours for the themes that leave theirs to the terminal.
var figureColours = map[string]map[Ink]string{
	"terminal": {
		Plain: "#d3d7cf", Faint: "#555753", Quiet: "#9a9c97", Strong: "#ffffff",
		Step: "#729fcf", Leftover: "#c4a000", Good: "#8ae234", Alarm: "#ef4949", Clamp: "#ad7fa8",
		StepFaded: "#3465a4", LeftoverFaded: "#8f7500", AlarmFaded: "#a43434", ClampFaded: "#75507b",
		Paper: "#000000", Raised: "#1c1c1c", Track: "#262626", Sweet: "#183005", Since: "#625000", Lit: "#16283f",
	},
	"mono": {
		Plain: "#222222", Faint: "#aaaaaa", Quiet: "#626262", Strong: "#000000",
		Step: "#3a3a3a", Leftover: "#707070", Good: "#222222", Alarm: "#000000", Clamp: "#505050",
		StepFaded: "#999999", LeftoverFaded: "#999999", AlarmFaded: "#808080", ClampFaded: "#909090",
		Paper: "#ffffff", Raised: "#f4f4f4", Track: "#e6e6e6", Sweet: "#eeeeee", Since: "#bdbdbd", Lit: "#e2e2e2",
	},
}

// FigurePalette returns a theme with a real colour for every ink.
func FigurePalette(name string) (*Palette, error) {
	if inks, found := figureColours[name]; found {
		var colours Colours
		for ink, hex := range inks {
			colours[ink].TrueColor = hex
		}
		return NewPalette(&colours, termenv.TrueColor), nil
	}
	theme, err := NewTheme(name, termenv.TrueColor)
	return theme.Palette, err
}
