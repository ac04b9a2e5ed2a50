package cli

import (
	"cmp"
	"fmt"
	"io"
	"sync/atomic"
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
	var count atomic.Int64
	stderr, stopping, shown := cmd.ErrOrStderr(), make(chan bool), false
	if !isTerminal(stderr) {
		return count.Store, func() {}
	}
	go func() {
		for {
			select {
			case <-time.After(period):
				shown = true
				_, _ = fmt.Fprintf(stderr, erase+format, count.Load())
			case <-stopping:
				return
			}
		}
	}()
	return count.Store, func() {
		stopping <- true
		if shown {
			_, _ = fmt.Fprint(stderr, erase)
		}
	}
}
