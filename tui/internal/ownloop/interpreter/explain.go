package interpreter

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

const usePython = " For the whole of Python, run `hitchlab new loop.py`"

// rewording says an error again in a beginner's words.
type rewording struct {
	// message matches Starlark's own words, and line, unless it is empty, the line's text.
	message, line string
	// words may use the groups of message.
	words string
}

// The first that matches is used. One with no message is for any error of syntax.
var rewordings = []rewording{
	{"", `^\s*(import|from)\b`, "a script has no import. It has math already, and needs nothing else." + usePython},
	{"", `^\s*class\b`, "a script has no classes. Plain variables will do." + usePython},
	{"", `^\s*(try|except|finally|raise|with|assert|del|yield|async)\b`, "a script has no try, raise, with, assert, del, yield or async." + usePython},
	{"", `^\s*(global|nonlocal)\b`, "a function cannot change a variable outside it. Return the new value, or keep it in a dict." + usePython},
	{"", `\b[fF][rR]?["']`, `a script has no f-strings. Write print("alpha", alpha).` + usePython},
	{"", `\*\*`, "a script has no **. Write x * x, or math.pow(x, y)." + usePython},
	{"", `\bis\b`, "a script has no `is`. Write == or !=." + usePython},
	{"", `:=|^\s*\w+\s*:\s*\w+\s*=|->`, "a script has no := and no type hints." + usePython},
	{`does not associate with`, "", "a script cannot chain comparisons. Write a < b and b < c." + usePython},
	{`called recursively`, "", "a function of a script cannot call itself. Use while." + usePython},
	{"", `&&|\|\||![^=]`, "write `and`, `or` and `not` in place of &&, || and !"},
	{"", `\+\+|--`, "write x += 1 or x -= 1 in place of ++ and --"},
	{"", `^\s*//`, "a comment begins with #"},
	{"", `\{\s*$|^\s*\}`, "a block has no braces: end its first line with a colon, and indent the rest"},
	{"", `^\s*(let|var|const|local|float|double|int)\s+\w`, "a variable needs no keyword or type: write name = value"},
	{"", `^\s*else\s+if\b`, "write `elif` in place of `else if`"},
	{"", "[“”‘’−–\u00a0]", "this line has a curly quote, dash or space from a word processor. Type it again"},
	{`^got '=', want ':'`, "", "to compare, write ==. One = gives a variable a value"},
	{`^got newline, want ':'`, "", "this line needs a colon at its end"},
	{`want indent`, "", "the line before ends with a colon, so this one must be indented further"},
	{`^got indent`, "", "this line is indented further than the one before. Line them up"},
	{`^unindent does not match`, "", "this line lines up with none above it. Indent by four spaces a level, and do not mix in tabs"},
	{`^got .*, want ('[,)\]]'|for|if)|^got end of file`, "", "a bracket is not closed, or a comma is missing, on this line or the one before"},
	{`^undefined: (true|false)\b`, "", "write True and False with a capital letter"},
	{`^undefined: (null|nil|none)\b`, "", "write None"},
	{`^undefined: (time|sleep|pygame|datetime)\b`, "", "a script has no $1. clock() gives the time, and wait_for_frame() waits"},
	{`^undefined: (\w+) \((did you mean \w+)\?\)`, "", "$1 is not known: $2?"},
	{`^undefined: (\w+)`, "", "$1 has no value. Give it one above this line, as in $1 = 0"},
	{`^global variable (\w+) referenced before assignment`, "", "$1 is used before it has a value. Give it one above the loop, as in $1 = 0"},
	{`^local variable (\w+) referenced before assignment`, "", "$1 is used before it has a value. A function cannot change a variable outside it: pass it in, and return the new value"},
	{`by zero`, "", "this divides by zero. No time passes before frame 0, so the first delta is 0"},
	{`^unknown binary op: .*builtin_function`, "", "a function is used as a number. To call it, write its brackets, as in clock()"},
	{`^unknown binary op: .*NoneType`, "", "a value here is None, not a number. draw() returns nothing, and nor does a function without `return`"},
	{`^update: missing argument`, "", "update needs the length of its step, as in update(1 / 60)"},
	{`^draw: missing argument`, "", "draw needs the position to show, which update returns: position = update(step), then draw(position)"},
	{`^excessive repeat`, "", TooMuchMemory},
}

// explain returns the line of a Starlark error, and what to tell the user.
func explain(err error, source string) (line int, words string) {
	line, message, ofSyntax := locate(err)
	lines := strings.Split(source, "\n")
	// An error at the end of a line is placed at the start of the next.
	if strings.HasPrefix(message, "got newline") && line > 1 && errorColumn(err) == 1 {
		line--
	}
	line = min(line, len(lines))
	text := ""
	if line > 0 {
		text, _, _ = strings.Cut(lines[line-1], "#")
	}
	for _, r := range rewordings {
		pattern := regexp.MustCompile(r.message)
		match := pattern.FindStringSubmatchIndex(message)
		if match != nil && (r.message != "" || ofSyntax) && regexp.MustCompile(r.line).MatchString(text) {
			return line, string(pattern.ExpandString(nil, r.words, message, match))
		}
	}
	if ofSyntax {
		return line, "this line cannot be read: " + message
	}
	const longest = 300
	return line, message[:min(len(message), longest)]
}

func locate(err error) (line int, message string, ofSyntax bool) {
	var unreadable syntax.Error
	var unresolved resolve.ErrorList
	var failed *starlark.EvalError
	switch {
	case errors.As(err, &unreadable):
		return int(unreadable.Pos.Line), unreadable.Msg, true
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

func errorColumn(err error) int32 {
	var unreadable syntax.Error
	errors.As(err, &unreadable)
	return unreadable.Pos.Col
}
