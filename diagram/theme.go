package diagram

import (
	"github.com/muesli/termenv"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Theme is how a canvas looks. The zero value is plain text with no escapes.
type Theme struct {
	// ASCII draws with nothing but ASCII characters.
	ASCII bool
	// Blocks draws curves in half blocks, for a font with no braille.
	Blocks bool

	palette *cells.Palette
}

// ThemeNames returns the names that [NewTheme] takes, the default first.
func ThemeNames() []string {
	var names []string
	for _, t := range cells.Themes {
		names = append(names, t.Name)
	}
	return names
}

// NewTheme returns the named theme, for a terminal with those colours.
func NewTheme(name string, profile termenv.Profile) (Theme, error) {
	for _, t := range cells.Themes {
		switch {
		case t.Name != name:
		case profile == termenv.Ascii:
			return Theme{}, nil
		default:
			return Theme{palette: cells.NewPalette(t.Colours, profile)}, nil
		}
	}
	return Theme{}, sim.Unknown("theme", name, ThemeNames())
}

func (t Theme) style() cells.Style {
	style := cells.Style{Palette: t.palette}
	switch {
	case t.ASCII:
		style.Glyphs = cells.ASCII
	case t.Blocks:
		style.Glyphs = cells.Blocks
	}
	return style
}

// figureColours are an SVG's colours for the themes that leave theirs to the terminal.
var figureColours = map[string]map[Ink]string{
	"terminal": {
		Plain: "#d3d7cf", Faint: "#555753", Quiet: "#9a9c97", Strong: "#ffffff",
		Step: "#729fcf", Leftover: "#c4a000", Good: "#8ae234", Alarm: "#ef4949", Clamp: "#ad7fa8",
		cells.StepFaded: "#3465a4", cells.LeftoverFaded: "#8f7500", cells.AlarmFaded: "#a43434", cells.ClampFaded: "#75507b",
		cells.Paper: "#000000", cells.Raised: "#1c1c1c", cells.Track: "#262626", cells.Sweet: "#183005", cells.Since: "#625000", cells.Lit: "#16283f",
	},
	"mono": {
		Plain: "#222222", Faint: "#aaaaaa", Quiet: "#626262", Strong: "#000000",
		Step: "#3a3a3a", Leftover: "#707070", Good: "#222222", Alarm: "#000000", Clamp: "#505050",
		cells.StepFaded: "#999999", cells.LeftoverFaded: "#999999", cells.AlarmFaded: "#808080", cells.ClampFaded: "#909090",
		cells.Paper: "#ffffff", cells.Raised: "#f4f4f4", cells.Track: "#e6e6e6", cells.Sweet: "#eeeeee", cells.Since: "#bdbdbd", cells.Lit: "#e2e2e2",
	},
}

// figurePalette returns a theme with a real colour for every ink.
func figurePalette(name string) (*cells.Palette, error) {
	if inks, found := figureColours[name]; found {
		var colours cells.Colours
		for ink, hex := range inks {
			colours[ink].TrueColor = hex
		}
		return cells.NewPalette(&colours, termenv.TrueColor), nil
	}
	theme, err := NewTheme(name, termenv.TrueColor)
	return theme.palette, err
}
