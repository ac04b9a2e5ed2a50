package cli

import (
	"cmp"
	"fmt"
	"io"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

// wrongCall marks an error in the command line itself.
type wrongCall struct{ error }

func wrong(err error) error {
	if err == nil {
		return nil
	}
	return wrongCall{err}
}

func wrongf(format string, args ...any) error { return wrongCall{fmt.Errorf(format, args...)} }

// say writes a line to stderr, where a failure has nowhere to be reported.
func say(stderr io.Writer, line string) { _, _ = fmt.Fprintln(stderr, words.Printable(line)) }

func note(cmd *cobra.Command, text string) { say(cmd.ErrOrStderr(), "hitchlab: "+text) }

func warn(cmd *cobra.Command, text string) { note(cmd, "warning: "+text) }

// printing makes a command of a function that prints.
func printing(format *string, run func(*cobra.Command, []string, *report.Output) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		out := report.NewOutput(cmd.OutOrStdout(), *format)
		err := run(cmd, args, out)
		return cmp.Or(out.Close(), err)
	}
}

// showProgress keeps the latest count on one line of a terminal, until stop is
// called. Work that ends quickly shows nothing.
func showProgress(cmd *cobra.Command, format string) (update func(count int64), stop func()) {
	const period, erase = 250 * time.Millisecond, "\r" + ansi.EraseLineRight
	stderr, shown, ending := cmd.ErrOrStderr(), time.Now(), ""
	update = func(count int64) {
		if time.Since(shown) >= period && isTerminal(stderr) {
			shown, ending = time.Now(), erase
			_, _ = fmt.Fprintf(stderr, erase+format, count)
		}
	}
	return update, func() { _, _ = io.WriteString(stderr, ending) }
}
