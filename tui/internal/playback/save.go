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

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/presets"
)

// Save writes the starting settings and the timed log of keys to a new file in
// the working directory.
func (s *Session) Save() error {
	saved := s.scenario
	saved.Entries, saved.Watch, saved.View = slices.Concat(saved.Entries, s.log.shared), s.Watch, s.View
	if s.Comparing() {
		saved.Vs = &presets.Versus{Changes: saved.Vs.Changes, Entries: slices.Concat(saved.Vs.Entries, s.log.onlySecond)}
	}
	if s.live {
		saved.From = 0 // the live clock began at 0
	}
	name, err := CreateNumbered("", saved.Name, ".toml", saved.Marshal())
	if err != nil {
		return fmt.Errorf("nothing was saved: %w", err)
	}
	s.savedScript = saved.Script
	how := ". Replay it: hitchlab " + name
	switch program, isProgram := s.OwnLoop().(own.Program); {
	case isProgram:
		how += " --loop own -- " + own.ShellJoin(program...)
	case s.Actions() == mostLogged:
		how = ". It holds only the first 100,000 keys"
	case s.live:
		how = ". The live clock's real timing is not reproduced"
	case s.Source().Recorded():
		how = ". To replay it, give --capture again"
	}
	s.notices.Stress("Wrote ", name, how)
	return nil
}

// SavedScript returns the script that Save last wrote into a scenario.
func (s *Session) SavedScript() string { return s.savedScript }

var notInStem = regexp.MustCompile(`[^A-Za-z0-9_-]+|^-+`)

// CreateNumbered writes a file named after a scenario, such as welcome-1.toml,
// with the first number that is free in the folder. It never opens a file that
// exists, and removes one that it could not finish.
func CreateNumbered(folder, scenario, extension string, data []byte) (string, error) {
	stem := cmp.Or(notInStem.ReplaceAllString(scenario, ""), "hitchlab")
	for n := 1; ; n++ {
		name := filepath.Join(folder, fmt.Sprintf("%.40s-%d%s", stem, n, extension))
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		if err := cmp.Or(err, file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(name))
		}
		return name, nil
	}
}
