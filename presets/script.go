package presets

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const longestScript = 64 << 10

// IsScript reports whether [Open] takes the file for a script.
func IsScript(path string) bool { return strings.EqualFold(filepath.Ext(path), ".star") }

// readScript returns the scenario that runs a script on the default machine.
func readScript(r io.Reader) (*Scenario, error) {
	data, err := readText(r)
	if err != nil {
		return nil, err
	}
	const watch = 1.0 / 40 // slow enough to follow the line that is lit
	s := &Scenario{Scenario: sim.Scenario{Settings: sim.Defaults()}, View: "code", Watch: watch}
	return s, s.SetScript(string(data))
}

// SetScript makes the text the scenario's loop. After an error nothing has changed.
func (s *Scenario) SetScript(text string) error {
	script, err := parseScript(text)
	if err == nil {
		s.Script, s.Own, s.Settings.Loop = script, nil, sim.Own
	}
	return err
}

func parseScript(text string) (string, error) {
	switch {
	case len(text) > longestScript:
		return "", fmt.Errorf("the script is larger than the limit of %d kB", longestScript>>10)
	case strings.TrimSpace(text) == "":
		return "", errors.New("the script is empty: `hitchlab new loop.star` writes one to start from")
	}
	return text, nil
}

// AttachScript makes the scenario's script, if it has one, the code of its own
// loop. traced asks for the lines that run, which only the code view needs.
func (s *Scenario) AttachScript(traced bool) {
	if s.Script != "" {
		s.Own = own.Script{Source: s.Script, File: s.file, Traced: traced}
	}
}
