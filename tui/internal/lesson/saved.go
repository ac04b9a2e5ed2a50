package lesson

import (
	"fmt"
	"os"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
)

// Files are those that the learner has saved their loop in.
type Files struct {
	// code is what the latest file was given.
	code, name string
}

// Save writes the code to a new file in the working directory, unless the latest file still has it.
func (f *Files) Save(code string) error {
	if text, err := os.ReadFile(f.name); err == nil && string(text) == code {
		return nil
	}
	name, err := playback.CreateNumbered("", "loop", ".star", []byte(code))
	if err != nil {
		return fmt.Errorf("your loop was not saved: %w", err)
	}
	f.code, f.name = code, name
	return nil
}

// Saved says where the code is and how to check it, or returns nil if it has not been saved.
func (f *Files) Saved(code string) []canvas.Line {
	if f.name == "" || code != f.code {
		return nil
	}
	return []canvas.Line{plain("Your own loop is saved in the working folder. Check it with:"), strong(f.command())}
}

// Parting returns what to say of the latest file once the screen has gone.
func (f *Files) Parting() []string {
	if f.name == "" {
		return nil
	}
	return []string{"Your loop is in " + f.name + ". Check it: " + f.command()}
}

func (f *Files) command() string { return own.SelfCommand("check", f.name) }
