package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/tui/cli/report"
)

func classCommand() *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:   "class FILE...",
		Short: "Make one table of the results that a class handed in",
		Long: `Each FILE holds what "hitchlab learn --results" printed for one student, as text
or JSON, or is a saved mail with that in it. The table has a row for each
student, with the check of their loop, and names the cards that most got
wrong.`,
		Example: `  hitchlab class handed-in/*.txt
  hitchlab class handed-in/*.txt --format csv > class.csv`,
		RunE: printing(&format, printClass),
	}
	addChoiceFlag(cmd, &format, "format", "The form of the table.", "text", "csv")
	return cmd
}

func printClass(cmd *cobra.Command, args []string, out *report.Output) error {
	if len(args) == 0 {
		return wrongf("class needs the files that students handed in, as in `hitchlab class handed-in/*.txt`")
	}
	var class []report.Student
	var files []string // each once, or a student would count twice
	for _, file := range expand(args) {
		if file = filepath.Clean(file); !slices.Contains(files, file) {
			files = append(files, file)
		}
	}
	for _, file := range files {
		if r, err := readResults(file); err == nil {
			class = append(class, report.Student{File: file, Results: r})
		} else {
			note(cmd, file+" is left out: "+err.Error())
		}
	}
	update, stop := showProgress(cmd, "checking the loops: %d done")
	for i := range class {
		update(int64(i))
		class[i].CheckLoop(cmd.Context())
	}
	stop()
	report.WriteClass(out, class)
	if unread := len(files) - len(class); unread > 0 {
		return fmt.Errorf("%d of %d files could not be read", unread, len(files))
	}
	return nil
}

func readResults(path string) (*report.Results, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err) // the caller names the file
	}
	defer func() { _ = file.Close() }() // it was only read
	return report.ReadResults(file)
}
