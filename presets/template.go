package presets

import (
	"regexp"
	"strconv"
	"strings"
)

// Template is text with figures in braces, such as "{frame.steps} steps ran".
// {frame.alpha:3} asks for three decimals, and {{ is a brace. Close it with }}
// or with }: both {{x}} and {{x} give {x}.
type Template struct {
	texts   []string // one more than figures
	figures []figure
}

// markup matches a figure, with its name and decimals, or a brace to look at.
var markup = regexp.MustCompile(`\{\{|\}\}?|\{([\w.-]+)(?::(\d))?\}`)

func parseTemplate(source string) (Template, error) {
	rest, err := prose(longestCardText)(source)
	if err != nil {
		return Template{}, err
	}
	// Only a text with closing braces to spare has doubled any: {{a {{b}} is
	// already balanced, and means {a {b}}.
	spare := strings.Count(rest, "}") - strings.Count(rest, "{") + strings.Count(rest, "{{")
	var t Template
	text, unclosed := "", 0
	for _, match := range markup.FindAllStringSubmatch(source, -1) {
		found, name, decimals := match[0], match[1], match[2]
		before, after, _ := strings.Cut(rest, found)
		text, rest = text+before, after
		switch {
		case found == "{{":
			text += "{"
			unclosed++
		case found == "}}" && unclosed > 0 && spare > 0:
			text += "}"
			unclosed--
			spare--
		case name == "":
			text += found
			unclosed = max(0, unclosed-len(found))
		default:
			f, err := parseFigure(name)
			if err != nil {
				return Template{}, err
			}
			if decimals != "" {
				f.decimals, f.show = int(decimals[0]-'0'), nil
			}
			t.texts = append(t.texts, text)
			t.figures = append(t.figures, f)
			text = ""
		}
	}
	t.texts = append(t.texts, text+rest)
	return t, nil
}

// Fill returns the text with the figures of that moment.
func (t Template) Fill(r Readings) string {
	var b strings.Builder
	for i, text := range t.texts {
		b.WriteString(text)
		if i == len(t.figures) {
			break
		}
		b.WriteString(t.figures[i].text(r))
	}
	return b.String()
}

func (f figure) text(r Readings) string {
	if f.show != nil {
		return f.show(f.value(r))
	}
	return strconv.FormatFloat(f.value(r), 'f', f.decimals, 64)
}

// Figures returns each figure of the text as [Template.Fill] writes it.
func (t Template) Figures(r Readings) []string {
	texts := make([]string, len(t.figures))
	for i, f := range t.figures {
		texts[i] = f.text(r)
	}
	return texts
}
