package lesson

import (
	"os"

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
)

// Save writes the code to a new file in the working directory, unless the
// latest file still has it. It returns what to say of that.
func (m *Model) Save(code string) string {
	if text, err := os.ReadFile(m.savedIn); err != nil || string(text) != code {
		name, err := playback.CreateNumbered("", "loop", ".star", []byte(code))
		if err != nil {
			return "Your loop was not saved: " + err.Error()
		}
		m.savedIn = name
	}
	return m.Parting()[0]
}

// Parting says where the loop was last saved, if it was. It is said again once the screen has gone.
func (m *Model) Parting() []string {
	if m.savedIn == "" {
		return nil
	}
	return []string{"Your loop is in " + m.savedIn + ". Check it: " + own.SelfCommand("check", m.savedIn)}
}
