package canvas

import (
	"regexp"
	"strings"

	"github.com/hitchlab/hitchlab/loop/words"
)

// codeMargin sets a block of code off from the prose.
const codeMargin = 2

var (
	fenced = regexp.MustCompile("(?ms)^[ \t]*```\\w*[ \t]*\n(.*?)^[ \t]*```[ \t]*$")
	// The stars of x**2 and of 2 ** 3 open nothing.
	bold = regexp.MustCompile(`(?:^|[^A-Za-z0-9)*])(\*\*[^\s*](?:[^*]|\*[^*])*?\*\*)`)
)

// Passage is a stretch of a file's text: prose, or the code between a pair of fences.
type Passage struct {
	Text string
	Code bool
}

// Passages splits text from a file at its fences.
func Passages(text string) (passages []Passage) {
	done := 0
	for _, at := range fenced.FindAllStringSubmatchIndex(text, -1) {
		passages = append(passages, Passage{Text: text[done:at[0]]}, Passage{Text: text[at[2]:at[3]], Code: true})
		done = at[1]
	}
	return append(passages, Passage{Text: text[done:]})
}

// Marked wraps text from a file. Its code is kept as it is.
func Marked(text string, width int) (lines []Line) {
	for _, passage := range Passages(text) {
		if !passage.Code {
			lines = append(lines, Wrap(Emphasised(passage.Text), width)...)
			continue
		}
		for line := range strings.Lines(passage.Text) {
			lines = append(lines, code(line, width)...)
		}
	}
	return lines
}

// Emphasised is Prose in which words between a pair of ** are strong.
func Emphasised(text string) Line {
	text = Squeezed(text)
	var line Line
	done := 0
	for _, at := range bold.FindAllStringSubmatchIndex(text, -1) {
		line = Cat(line, Plain.Line(text[done:at[2]]), Strong.Line(text[at[2]+2:at[3]-2]))
		done = at[3]
	}
	if done == len(text) {
		return line
	}
	return Cat(line, Plain.Line(text[done:]))
}

// code returns one line of code. What is too wide goes on under it, further in.
func code(line string, width int) []Line {
	line = strings.TrimRight(words.Printable(strings.ReplaceAll(line, "\t", "    ")), " ")
	text := strings.TrimLeft(line, " ")
	indent := min(codeMargin+len(line)-len(text), width/2)
	if whole := Cat(Blank(indent), Plain.Line(text)); whole.Width() <= width {
		return []Line{whole}
	}
	rows := Wrap(Plain.Line(text), width-indent-codeMargin)
	for i, row := range rows {
		rows[i] = Cat(Blank(indent+min(i, 1)*codeMargin), row)
	}
	return rows
}

// Hanging wraps text beside a mark, which is on its first row.
func Hanging(mark, text Line, width int) []Line {
	lines := Wrap(text, width-mark.Width())
	for i := range lines {
		lines[i], mark = Cat(mark, lines[i]), Blank(mark.Width())
	}
	return lines
}
