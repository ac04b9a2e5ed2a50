package own

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"github.com/agnivade/levenshtein"
	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

const usePython = " For the whole of Python, run `hitchlab new loop.py`"

// quotedText is left out of a line before its words are looked at.
var quotedText = regexp.MustCompile(`"[^"]*"|'[^']*'`)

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
	{"", `^\s*for\s*\(.*;`, "to repeat n times, write `for i in range(n):`"},
	{"", `&&|\|\||![^=]`, "write `and`, `or` and `not` in place of &&, || and !"},
	{"", `\+\+|--`, "write x += 1 or x -= 1 in place of ++ and --"},
	{"", `^\s*//|/\*`, "a comment begins with #"},
	{"", `\{\s*$|^\s*\}`, "a block has no braces: end its first line with a colon, and indent the rest"},
	{"", `^\s*(let|var|const|local|float|double|int)\s+\w`, "a variable needs no keyword or type: write name = value"},
	{"", `^\s*else\s+if\b`, "write `elif` in place of `else if`"},
	{"", "[“”‘’−–\u00a0]", "this line has a curly quote, dash or space from a word processor. Type it again"},
	{"", `^\s*(While|If|Elif|Else|For|Def)\b`, "write while, if, elif, else, for and def in small letters"},
	{"", `\b(do|then)\s*$`, "a block needs no do, then or end: end its first line with a colon, and indent the rest"},
	{"", `^\s*(loop|forever|repeat|do)\s*:`, "to repeat for ever, write `while True:`"},
	{"", `=>|=<|[≥≤≠]`, "write comparisons as >=, <= and !="},
	{"", `^\s*print\s+[^(\s]`, "print needs brackets, as in print(alpha)"},
	{`octal|^got identifier`, `\b\d+,\d`, "write a number with a point, not a comma, as in 0.016"},
	{"", `\b\d+\.?\d*(ms|s|f|hz|Hz|_\d+)\b`, "a number has no unit, letter or _. Times are in seconds, as in 0.016"},
	{`in string$`, "", "a text on this line has no closing quote"},
	{`^unexpected '[)\]}]'`, "", "this line closes a bracket that was not opened"},
	{`^got (elif|else)`, "", "this $1 has no `if` above it at the same indent"},
	{`^got '=', want newline`, "", "a script gives one variable a value at a time. Write a = 0 and b = 0 on lines of their own"},
	{`want indent|^got indent|^unindent`, `^ *\t`, mixedIndents},
	{`^got '=', want ':'`, "", "to compare, write ==. One = gives a variable a value"},
	{`^got newline, want ':'`, "", "this line needs a colon at its end"},
	{`want indent`, "", "the line before ends with a colon, so this one must be indented further"},
	{`^got indent`, "", "this line is indented further than the one before. Line them up"},
	{`^unindent does not match`, "", "this line lines up with none above it. Indent by four spaces a level, and do not mix in tabs"},
	{`^got (end of file|outdent|newline), want '[,)\]}]'`, "", "a bracket on this line or above is never closed"},
	{`^undefined: __name__`, "", "a script runs from its top, with no __name__. Call your function on a line of its own"},
	{`^undefined: (sum|divmod|map|filter|input|open|isinstance|exit|quit|random|sys|os)\b`, "", "a script has no $1." + usePython},
	{`^undefined: lerp\b`, "", "a script has no lerp. Write previous + (current - previous) * alpha"},
	{`^undefined: clamp\b`, "", "a script has no clamp. Write min(value, most)"},
	{`^undefined: (floor|ceil|sqrt|pow|sin|cos|pi)\b`, "", "write math.$1"},
	{`^module has no \.(min|max|abs) `, "", "$1 needs no math: write $1(…) alone"},
	{`^undefined: (true|false)\b`, "", "write True and False with a capital letter"},
	{`^undefined: (null|nil|none)\b`, "", "write None"},
	{`^undefined: (time|sleep|pygame|datetime)\b`, "", "a script has no $1. clock() gives the time, and wait_for_frame() waits"},
	{`^undefined: (\w+) \((did you mean \w+)\?\)`, "", "$1 is not known: $2?"},
	{`^undefined: (\w+)`, "", "$1 has no value. Check its spelling, or give it one above this line, as in $1 = 0"},
	{`^global variable (\w+) referenced before assignment`, "", "$1 is used before it has a value. Check its spelling, or give it one above the loop, as in $1 = 0"},
	{`^local variable (\w+) referenced before assignment`, "", "$1 is used before it has a value. A function cannot change a variable outside it: pass it in, and return the new value"},
	{`by zero`, "", "this divides by zero. Mind frame 0, when no time has passed yet"},
	{`^unknown binary op: .*builtin_function`, "", "a function is used as a number. To call it, write its brackets, as in clock()"},
	{`^unknown binary op: .*NoneType`, "", "a value here is None, not a number. draw() returns nothing, and nor does a function without `return`"},
	{`^unknown binary op: .* \^ `, "", "^ is not a power. Write x * x, or math.pow(x, y)"},
	{`^unknown binary op: .*string|string.* not implemented$`, "", `a text is used as a number. Write numbers without quotes, and print both with a comma, as in print("alpha", alpha)`},
	{`got bool, want int|\b(bool \S+ (int|float)|(int|float) \S+ bool)|op: - bool`, "", "True and False are not numbers here: put int(…) around the value, as in int(pressed())"},
	{`^range: .*got float`, "", "range needs a whole number. Write range(int(x))"},
	{`^(min|max): \w+ value is not iterable`, "", "$1 needs two values, as in $1(delta, 0.25)"},
	{`^(int|float) value is not iterable`, "", "this needs several values, but has one number. To repeat n times, write `for i in range(n):`. A number has a point, not a comma"},
	{`^invalid call of non-function`, "", "a value is called like a function. Look for a missing * before a bracket, or a variable with a function's name"},
	{`^(wait_for_frame|clock|pressed): (got|unexpected)`, "", "$1 takes nothing: write $1()"},
	{`^update: (got|unexpected)`, "", "update takes the length of its step, and then whether to jump: update(dt, jump)"},
	{`^draw: (got|unexpected)`, "", "draw takes the position, and then alpha if you have it: draw(position, alpha)"},
	{`^unknown conversion %|format spec`, "", `a script cannot format numbers so. Write print("alpha", round(alpha, 2)).` + usePython},
	{`^return statement not within`, "", "return belongs in a function. To skip the rest of a frame, write continue"},
	{`^update: missing argument`, "", "update needs the length of its step, as in update(1 / 60)"},
	{`^draw: missing argument`, "", "draw needs the position to show, which update returns: position = update(step), then draw(position)"},
	{`^excessive repeat`, "", TooMuchMemory},
}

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

// misspelt finds the given function or module that an unknown one is close to.
// Starlark itself suggests only the script's own variables.
func misspelt(message, text string) (name, meant string) {
	name, unknown := strings.CutPrefix(message, "undefined: ")
	if !unknown || !strings.Contains(text, name+"(") && !strings.Contains(text, name+".") {
		return "", ""
	}
	for _, given := range []string{"wait_for_frame", "clock", "pressed", "update", "draw", "math", "print"} {
		if levenshtein.ComputeDistance(strings.ToLower(name), given) <= max(1, len(given)/3) {
			return name, given
		}
	}
	return "", ""
}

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
