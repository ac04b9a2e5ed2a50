package presets

import (
	"regexp"
	"strconv"
	"strings"
)

// Template is text with figures in braces, such as "{frame.steps} steps ran".
// {frame.alpha:3} asks for three decimals, and {{ is a brace.
type Template struct {
	texts   []string // one more than figures
	figures []figure
}

var placeholder = regexp.MustCompile(`\{\{|\{([\w.-]+)(?::(\d))?\}`)

func parseTemplate(text string) (Template, error) {
	text, err := prose(longestCardText)(text)
	t, done := Template{texts: []string{""}}, 0
	for _, at := range placeholder.FindAllStringSubmatchIndex(text, -1) {
		last := &t.texts[len(t.texts)-1]
		*last += text[done:at[0]]
		if done = at[1]; at[2] < 0 {
			*last += "{"
			continue
		}
		f, err := parseFigure(text[at[2]:at[3]])
		if err != nil {
			return t, err
		}
		if at[4] >= 0 {
			f.decimals, f.show = int(text[at[4]]-'0'), nil
		}
		t.texts, t.figures = append(t.texts, ""), append(t.figures, f)
	}
	t.texts[len(t.texts)-1] += text[done:]
	return t, err
}

// Fill returns the text with the figures of that moment.
func (t Template) Fill(r Readings) string {
	var b strings.Builder
	for i, text := range t.texts {
		b.WriteString(text)
		if i == len(t.figures) {
			break
		}
		if f := t.figures[i]; f.show != nil {
			b.WriteString(f.show(f.value(r)))
		} else {
			b.WriteString(strconv.FormatFloat(f.value(r), 'f', f.decimals, 64))
		}
	}
	return b.String()
}
