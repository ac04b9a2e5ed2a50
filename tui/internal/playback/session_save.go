package playback

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/presets"
)

// Save writes the starting settings and the timed log of keys to a new file in
// the working directory.
func (m *Session) Save() error {
	s := m.scenario
	every, second := m.Log()
	s.Entries, s.Watch, s.View = slices.Concat(s.Entries, every), m.Watch, m.View
	if s.Vs != nil {
		s.Vs = &presets.Versus{Changes: s.Vs.Changes, Entries: slices.Concat(s.Vs.Entries, second)}
	}
	if m.live {
		s.From = 0 // the live clock began at 0
	}
	name, err := CreateNumbered("", s.Name, ".toml", s.Marshal())
	if err != nil {
		return fmt.Errorf("nothing was saved: %w", err)
	}
	m.savedScript = s.Script
	how := ". Replay it: hitchlab " + name
	program, isProgram := m.OwnLoop().(own.Program)
	switch {
	case isProgram:
		how += " --loop own -- " + strings.Join(program, " ")
	case m.LogIsFull():
		how = ". It holds only the first 100,000 keys"
	case m.live:
		how = ". The live clock's real timing is not reproduced"
	case m.Replaying():
		how = ". To replay it, give --capture again"
	}
	m.notices.Show(canvas.Plain.Line("Wrote "), canvas.Strong.Line(name), canvas.Plain.Line(how))
	return nil
}

var notInStem = regexp.MustCompile(`[^A-Za-z0-9_-]+|^-+`)

func fileStem(scenario string) string {
	const longest = 40
	stem := notInStem.ReplaceAllString(scenario, "")
	return cmp.Or(stem[:min(len(stem), longest)], "hitchlab")
}

// CreateNumbered writes a file named after a scenario, such as welcome-1.toml,
// with the first number that is free in the folder. It never opens a file that
// exists, and removes one that it could not finish.
func CreateNumbered(folder, scenario, extension string, data []byte) (string, error) {
	for n := 1; ; n++ {
		name := filepath.Join(folder, fileStem(scenario)+"-"+strconv.Itoa(n)+extension)
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		err = cmp.Or(err, file.Close())
		if err != nil {
			return "", errors.Join(err, os.Remove(name))
		}
		return name, nil
	}
}
