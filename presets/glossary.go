package presets

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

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

//go:embed glossary.toml
var glossaryFile []byte

// Glossary returns every term, in teaching order.
func Glossary() ([]Term, error) {
	var file struct{ Term []Term }
	err := toml.Unmarshal(glossaryFile, &file)
	return file.Term, err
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
		names = append(append(names, t.Name), t.Also...)
		if slices.Contains(names, key) {
			return t, nil
		}
	}
	return Term{}, unknownError{sim.Unknown("term", name, names)}
}
