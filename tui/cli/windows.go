package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/muesli/termenv"
	"github.com/spf13/cobra"
)

// This file does what Windows leaves to each program. It runs on every system,
// so that every system tests it.

// Cobra would turn away a double-click, which opens a console that serves well.
func init() { cobra.MousetrapHelpText = "" }

// expand replaces each pattern with the files that it matches, as other systems' shells do.
func expand(args []string) (names []string) {
	for _, arg := range args {
		matches, _ := filepath.Glob(arg) // a bad pattern is then reported as a missing file
		if _, err := os.Stat(arg); err == nil || matches == nil {
			matches = []string{arg}
		}
		names = append(names, matches...)
	}
	return names
}

// expandOne is expand where only one file will do.
func expandOne(arg string) (string, error) {
	names := expand([]string{arg})
	if len(names) > 1 {
		return arg, wrongf("%s matches %d files: name one", arg, len(names))
	}
	return names[0], nil
}

// enableEscapes has a console act on escapes instead of showing them. If it cannot, the text still comes.
func enableEscapes(w io.Writer) { _, _ = termenv.EnableVirtualTerminalProcessing(termenv.NewOutput(w)) }

// isClosedPipe reports an error which says only that the reader of stdout has had enough.
func isClosedPipe(stdout io.Writer, err error) bool {
	var failed *fs.PathError
	file, ok := stdout.(*os.File)
	if !ok || !errors.As(err, &failed) || failed.Path != file.Name() {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&fs.ModeNamedPipe != 0
}
