package cli

import (
	"errors"
	"fmt"
	"io/fs"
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
student, and names the cards that most got wrong.`,
		Example: `  hitchlab class handed-in/*.txt
  hitchlab class handed-in/*.txt --format csv > class.csv`,
		RunE: func(cmd *cobra.Command, args []string) error { return printClass(cmd, args, format) },
	}
	addChoiceFlag(cmd, &format, "format", "The form of the table.", "text", "csv")
	return cmd
}

func printClass(cmd *cobra.Command, args []string, format string) error {
	if len(args) == 0 {
		return wrong(errors.New("class needs the files that students handed in, as in `hitchlab class handed-in/*.txt`"))
	}
	var class []report.Student
	files := handedIn(args)
	for _, file := range files {
		r, err := readResults(file)
		var unopened *fs.PathError
		if errors.As(err, &unopened) {
			err = unopened.Err // the file is named below
		}
		if err != nil {
			say(cmd.ErrOrStderr(), fmt.Sprintf("hitchlab: %s is left out: %v", file, err))
			continue
		}
		class = append(class, report.Student{File: file, Results: r})
	}
	write := report.WriteClassText
	if format == "csv" {
		write = report.WriteClassCSV
	}
	if len(class) > 0 {
		if err := write(cmd.OutOrStdout(), class); err != nil {
			return err
		}
	}
	if len(class) < len(files) {
		return fmt.Errorf("%d of %d files could not be read", len(files)-len(class), len(files))
	}
	return nil
}

// handedIn names each file once. It expands patterns, since Windows' shells do not.
func handedIn(args []string) []string {
	var files []string
	for _, arg := range args {
		matches, _ := filepath.Glob(arg) // a bad pattern is then reported as a missing file
		if _, err := os.Stat(arg); err == nil || len(matches) == 0 {
			matches = []string{arg}
		}
		for _, file := range matches {
			if !slices.Contains(files, filepath.Clean(file)) {
				files = append(files, filepath.Clean(file))
			}
		}
	}
	return files
}

func readResults(path string) (*report.Results, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return report.ReadResults(file)
}
