package cli

import (
	"cmp"
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/x/term"
	"github.com/muesli/termenv"
	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// lookFlags choose the theme and the glyphs. The environment gives their defaults.
type lookFlags struct {
	name, glyphs string
	ascii        bool
}

func (f *lookFlags) register(cmd *cobra.Command) {
	addChoiceFlag(cmd, &f.name, "theme", "The colours. contrast is for projectors.", canvas.ThemeNames()...)
	addChoiceFlag(cmd, &f.glyphs, "glyphs", "What to draw curves with. blocks is for fonts without braille.", "braille", "blocks", "ascii")
	cmd.Flags().BoolVar(&f.ascii, "ascii", false, "The same as --glyphs ascii.")
	putUnder(cmd, terminalGroup, "glyphs", "ascii")
	if os.Getenv("NO_COLOR") != "" {
		f.name = "mono"
	}
	if os.Getenv("TERM") == "linux" { // the console's font has no braille
		f.glyphs = "blocks"
	}
}

func (f *lookFlags) theme(cmd *cobra.Command) (canvas.Theme, error) {
	profile := termenv.Ascii
	if isTerminal(cmd.OutOrStdout()) {
		// termenv would drop bold and reverse too, for CI=true or a TERM that it doesn't know.
		profile = min(termenv.NewOutput(io.Discard, termenv.WithTTY(true)).ColorProfile(), termenv.ANSI)
	}
	theme, err := canvas.NewTheme(f.name, profile)
	chosen := cmd.Flags().Changed("glyphs") || cmd.Flags().Changed("ascii")
	theme.ASCII = f.ascii || f.glyphs == "ascii" || !chosen && localeIsNotUTF8()
	theme.Blocks = f.glyphs == "blocks" && !theme.ASCII
	return theme, err
}

// localeIsNotUTF8 is true only of a locale that names another encoding. A bare
// C or none at all is usual in containers, whose terminals do speak UTF-8.
func localeIsNotUTF8() bool {
	_, encoding, named := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")), ".")
	return named && !strings.HasPrefix(strings.ReplaceAll(strings.ToLower(encoding), "-", ""), "utf8")
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(file.Fd()) && os.Getenv("TERM") != "dumb"
}
