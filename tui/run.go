// Package tui is the live screen, a Bubble Tea program.
//
// Every message enters at model.Update. A tick advances the playback. A key
// goes down the stack of focus, through a page, a prompt, the editor, the list
// of settings or a lesson's card, and if none takes it, to its row in keys.go.
// A click is offered to each component. Update then has the components compose
// their text (screen.go), and View has them draw it.
package tui

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/presets"
)

// Config says what the screen opens with.
type Config struct {
	Scenario *presets.Scenario
	// Reload, unless it is nil, reads the scenario afresh when the user asks.
	Reload func() (*presets.Scenario, error)
	// ScenarioFile is the path that Scenario was read from, unless it is built in.
	// If it has a script, saving the file restarts the run on the new code.
	ScenarioFile string
	// Lesson, unless it is nil, begins at once.
	Lesson *presets.Lesson
	// LessonFile is the path that Lesson was read from, unless it is built in.
	LessonFile string
	// Card is the card of Lesson to open, from 1. With 0 it goes on where it was left.
	Card int
	// ProgressFolder keeps the learner's progress. If it is empty, nothing is saved.
	ProgressFolder string
	// PickLesson opens the list of lessons.
	PickLesson bool
	// Live starts on the real clock.
	Live bool
	// Follow, unless it is nil, brings the frames of Scenario from a running game.
	Follow *capture.Follower
	// MaxStepsDefaulted says that the user named no step limit, so that a recording's replay shows no PANIC.
	MaxStepsDefaulted bool
	// Play starts the game on the real clock, with space as its button.
	Play bool
	// NoMouse leaves the mouse to the terminal.
	NoMouse bool
	Theme   canvas.Theme
}

// gcPercent suits a heap that is nearly all history, which stays in use. At the
// usual 100, the program would take twice the memory that it uses.
const gcPercent = 30

// Run takes over the terminal until the user quits, a signal comes or ctx
// ends, and leaves it as it was.
func Run(ctx context.Context, c Config) error {
	m, err := newModel(c, nil)
	if err != nil {
		return err
	}
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	err = runProgram(ctx, m, !m.noMouse)
	for _, line := range m.close() {
		fmt.Fprintln(os.Stderr, line)
	}
	return err
}
