package own

import (
	"errors"
	"fmt"
	"strings"
)

// Error says why a user's loop cannot go on.
type Error struct {
	// File is a script's, or empty. The text leaves it out, as does a screen that shows the script.
	File string
	// Line is a script's line, from 1, and Text is its text. Line is 0 if none is to blame.
	Line int
	Text string
	// Cause is in words for the user.
	Cause error
	// LastLines are the last that it printed.
	LastLines []string
}

// FaultyLine returns the line of a script that an error blames, from 1, or 0.
func FaultyLine(err error) int {
	var e *Error
	if errors.As(err, &e) {
		return e.Line
	}
	return 0
}

func (e *Error) Unwrap() error { return e.Cause }

func (e *Error) Error() string {
	text := e.Cause.Error()
	if e.Line > 0 {
		text = fmt.Sprintf("line %d: %s\n    %s", e.Line, text, e.Text)
	}
	if len(e.LastLines) > 0 {
		text += "\nIts last lines:\n    " + strings.Join(e.LastLines, "\n    ")
	}
	return text
}
