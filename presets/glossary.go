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

// spelling leaves out what differs between "max fps", "max-fps" and "maxFps()".
var spelling = strings.NewReplacer(" ", "", "-", "", "_", "", "()", "")

// LookUp finds a term by any of its names. One from code may have its owner before a dot.
func LookUp(name string) (Term, error) {
	terms, err := Glossary()
	if err != nil {
		return Term{}, err
	}
	isWanted := func(known string) bool {
		asked, known := spelling.Replace(name), spelling.Replace(known)
		return strings.EqualFold(known, asked) || strings.EqualFold(known, asked[strings.LastIndex(asked, ".")+1:])
	}
	var names []string
	for _, t := range terms {
		names = append(append(names, t.Name), t.Also...)
		if slices.ContainsFunc(names, isWanted) {
			return t, nil
		}
	}
	return Term{}, unknownError{sim.Unknown("term", name, names)}
}
