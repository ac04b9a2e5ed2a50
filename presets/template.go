package presets

import (
	"regexp"
	"strings"
)

// Template is text with figures in braces, such as "{frame.steps} steps ran".
// {frame.alpha:3} asks for three decimals, and {{ is a brace. Close it with }}
// or with }: both {{x}} and {{x} give {x}.
type Template string

// markup matches a doubled brace, or a figure with its name and decimals.
var markup = regexp.MustCompile(`\{\{|\}\}|\{([\w.-]+)(?::(\d))?\}`)

var parseTemplate = template(longestCardText)

// template takes text of at most so many characters, whose figures are all known.
func template(limit int) parser[Template] {
	return func(value string) (Template, error) {
		_, err := prose(limit)(value)
		for _, parts := range markup.FindAllStringSubmatch(value, limit) {
			if err == nil && parts[1] != "" {
				_, err = parseFigure(parts[1])
			}
		}
		return Template(value), err
	}
}

// Fill returns the text with the figures of that moment.
func (t Template) Fill(r Readings) string {
	text := string(t)
	// Only a text with closing braces to spare has doubled them: {{a {{b}} is
	// balanced already, and means {a {b}}.
	escapes := strings.Count(text, "{{")
	doubled := escapes > 0 && strings.Count(text, "}") > strings.Count(text, "{")-escapes
	return markup.ReplaceAllStringFunc(text, func(found string) string {
		if found == "{{" || found == "}}" && doubled {
			return found[:1]
		}
		parts := markup.FindStringSubmatch(found)
		f, known := findFigure(parts[1])
		if !known {
			return found
		}
		if decimals := parts[2]; decimals != "" {
			f.decimals, f.setting = int(decimals[0]-'0'), nil
		}
		return f.text(r)
	})
}
