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
