package presets

import (
	"bytes"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Term is an entry of the glossary.
type Term struct {
	Name string
	// Also lists its other names.
	Also []string
	Text string
	// Code is where it is in package loop.
	Code string
	// Preset names the preset that shows it.
	Preset string
	// Value gives its present value, or fills to nothing if it has none.
	Value Template
}

// Glossary returns every term, in teaching order.
func Glossary() ([]Term, error) {
	source, err := files.ReadFile("glossary.toml")
	if err != nil {
		return nil, err
	}
	root, err := readFile(bytes.NewReader(source))
	if err != nil {
		return nil, err
	}
	var terms []Term
	words := prose(longestCardText)
	err = keys{"term": each(func(table *tomlNode) error {
		terms = append(terms, Term{})
		t := &terms[len(terms)-1]
		return keys{
			"name":   into(&t.Name, words),
			"also":   appended(&t.Also, words),
			"text":   into(&t.Text, words),
			"code":   into(&t.Code, words),
			"preset": into(&t.Preset, words),
			"value":  into(&t.Value, parseTemplate),
		}.read(table)
	})}.read(root)
	return terms, err
}

// LookUp finds a term by any of its names, with spaces or hyphens.
func LookUp(name string) (Term, error) {
	terms, err := Glossary()
	if err != nil {
		return Term{}, err
	}
	key := strings.NewReplacer("-", " ", "_", " ").Replace(strings.ToLower(name))
	var names []string
	for _, t := range terms {
		if t.Name == key || slices.Contains(t.Also, key) {
			return t, nil
		}
		names = append(names, t.Name)
		names = append(names, t.Also...)
	}
	return Term{}, unknownError{sim.Unknown("term", name, names)}
}
