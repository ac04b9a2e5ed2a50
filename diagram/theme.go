package diagram

import (
	"io"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// ink is what a cell means. A theme says how that looks.
type ink int32 // as wide as a rune, so that a cell has no padding and compares fast

const (
	plain ink = iota
	faint
	strong
	inverse
	game  // the circle, and the leftover
	step  // hops, and the work of steps
	good  // the sweet spot, and draws
	clamp // clamps, and other warnings
	alarm // panics and dropped time
	clampChip
	alarmChip
	inks
)

// palette is a theme's colours: ANSI numbers, or empty for the terminal's own.
type palette struct {
	name                            string
	paper, plain, faint             string
	game, step, good, clamp, alarms string
}

var palettes = []palette{
	// Only the terminal's own colours, which suit its background whatever that
	// is. Yellow is left out because it is unreadable on white.
	{name: "default", game: "6", step: "12", good: "2", clamp: "5", alarms: "1"},
	{name: "light", paper: "231", plain: "16", faint: "242", game: "24", step: "20", good: "28", clamp: "90", alarms: "160"},
	{name: "contrast", paper: "16", plain: "231", faint: "251", game: "51", step: "226", good: "46", clamp: "213", alarms: "203"},
	{name: "mono"},
}

// ThemeNames returns the names that [NewTheme] takes.
func ThemeNames() []string {
	var names []string
	for _, p := range palettes {
		names = append(names, p.name)
	}
	return names
}

// Theme is how a canvas looks. The zero value is plain text with no escapes.
type Theme struct {
	// ASCII draws with nothing but ASCII characters.
	ASCII bool
	// Styling each run of cells with lipgloss would cost 50 times the rest of
	// a view, so each ink's escape is worked out once.
	escapes [inks]string
	paper   bool
}

// NewTheme returns the named theme, for a terminal with those colours.
func NewTheme(name string, profile termenv.Profile) (Theme, error) {
	for _, p := range palettes {
		if p.name == name {
			return p.theme(profile), nil
		}
	}
	return Theme{}, sim.Unknown("theme", name, ThemeNames())
}

func (p palette) theme(profile termenv.Profile) Theme {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(profile)
	in := func(colour string) lipgloss.Style {
		return renderer.NewStyle().Foreground(lipgloss.Color(colour)).Background(lipgloss.Color(p.paper))
	}
	styles := [inks]lipgloss.Style{
		plain:     in(p.plain),
		faint:     in(p.faint).Faint(p.faint == ""),
		strong:    in(p.plain).Bold(true),
		inverse:   in(p.plain).Reverse(true),
		game:      in(p.game).Bold(true),
		step:      in(p.step).Bold(true),
		good:      in(p.good),
		clamp:     in(p.clamp).Bold(true),
		alarm:     in(p.alarms).Bold(true),
		clampChip: in(p.clamp).Bold(true).Reverse(true),
		alarmChip: in(p.alarms).Bold(true).Reverse(true),
	}
	t := Theme{paper: p.paper != "" && profile != termenv.Ascii}
	for i, style := range styles {
		t.escapes[i], _, _ = strings.Cut(style.Render("x"), "x")
	}
	return t
}
