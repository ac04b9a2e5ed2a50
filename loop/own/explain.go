package own

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/agnivade/levenshtein"
	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// quotedText is left out of a line before its words are looked at.
var quotedText = regexp.MustCompile(`"[^"]*"|'[^']*'`)

// explain returns the line of a Starlark error, and what to tell the user.
func explain(err error, source string) (line int, words string) {
	line, message, ofSyntax := locate(err)
	lines := strings.Split(source, "\n")
	line = min(line, len(lines))
	text := ""
	if line > 0 {
		text, _, _ = strings.Cut(quotedText.ReplaceAllString(lines[line-1], `""`), "#")
	}
	if name, meant := misspelt(message, text); meant != "" {
		return line, name + " is not known: did you mean " + meant + "?"
	}
	if message == mixedIndents {
		return line, message
	}
	if ofSyntax {
		return line, cmp.Or(reword(byLine, text), reword(byMessage, message+"\n"+text), "this line cannot be read: "+message)
	}
	return line, cmp.Or(reword(byMessage, message+"\n"+text), fmt.Sprintf("%.300s", message))
}

// reword returns the words of the first rewording that matches the text, or "".
func reword(table []rewording, text string) string {
	for _, r := range table {
		pattern := regexp.MustCompile(r.pattern)
		if match := pattern.FindStringSubmatchIndex(text); match != nil {
			return string(pattern.ExpandString(nil, r.words, text, match))
		}
	}
	return ""
}

// misspelt finds the given function or module that an unknown one is close to.
// Starlark itself suggests only the script's own variables.
func misspelt(message, text string) (name, meant string) {
	name, unknown := strings.CutPrefix(message, "undefined: ")
	if !unknown || !strings.Contains(text, name+"(") && !strings.Contains(text, name+".") {
		return "", ""
	}
	for _, given := range []string{"wait_for_frame", "sleep", "clock", "pressed", "update", "draw", "math", "print"} {
		if levenshtein.ComputeDistance(strings.ToLower(name), given) <= max(1, len(given)/3) {
			return name, given
		}
	}
	return "", ""
}

// locate finds the line and the bare message of any of Starlark's errors.
func locate(err error) (line int, message string, ofSyntax bool) {
	var unreadable syntax.Error
	var unresolved resolve.ErrorList
	var failed *starlark.EvalError
	switch {
	case errors.As(err, &unreadable):
		line = int(unreadable.Pos.Line)
		// An error at the end of a line is placed at the start of the next.
		if strings.HasPrefix(unreadable.Msg, "got newline") && line > 1 && unreadable.Pos.Col == 1 {
			line--
		}
		return line, unreadable.Msg, true
	case errors.As(err, &unresolved):
		return int(unresolved[0].Pos.Line), unresolved[0].Msg, false
	case errors.As(err, &failed):
		for _, frame := range failed.CallStack {
			line = cmp.Or(int(frame.Pos.Line), line) // a built-in has no line
		}
		return line, failed.Msg, false
	}
	return 0, err.Error(), false
}
