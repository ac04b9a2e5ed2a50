// Package tui is the live screen: a Bubble Tea program whose root routes ticks,
// keys and the mouse to the components under internal, and shares the screen
// among them.
package tui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/noquery"
)

// Bubble Tea's init has run by now.
func init() { noquery.Restore() }

const (
	// At 60 the renderer races a 60 Hz tick, and loses up to a third of the views.
	rendererFPS = 120
	// The heap is nearly all history, which stays in use: at the usual 100,
	// the program would take twice the memory that it uses.
	gcPercent = 30
	// restoreTimeout is how long a terminal gets to take the escapes that restore it.
	restoreTimeout = time.Second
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
	// LimitUnnamed says that the user named no step limit, so that a recording's replay shows no PANIC.
	LimitUnnamed bool
	// Play starts the game on the real clock, with space as its button.
	Play bool
	// NoMouse leaves the mouse to the terminal.
	NoMouse bool
	Theme   canvas.Theme
}

// Run takes over the terminal until the user quits, a signal comes or ctx
// ends, and leaves it as it was.
func Run(ctx context.Context, c Config) error {
	m, err := newModel(c, nil)
	if err != nil {
		return err
	}
	err = runProgram(ctx, m)
	for _, line := range m.close() {
		fmt.Fprintln(os.Stderr, line)
	}
	return err
}

func runProgram(ctx context.Context, m tea.Model) error {
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	// Ticks, updates and drawing take turns anyway. With more threads, each
	// hand-over wakes one, which costs more than the work handed over.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	// Bubble Tea's own handler misses SIGHUP, and beside this one it can hang.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	err := runOrAbandon(ctx, tea.NewProgram(m, tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithAltScreen(), tea.WithFPS(rendererFPS)))
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

// runOrAbandon returns soon after ctx ends, even if the program is stuck in a
// write to a terminal that is not reading.
func runOrAbandon(ctx context.Context, program *tea.Program) error {
	modes, modesErr := term.GetState(os.Stdout.Fd())
	done := make(chan error, 1)
	go func() {
		_, err := program.Run()
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(restoreTimeout):
	}
	if modesErr == nil {
		// This needs no write. A failure is not reported, since printing it would block too.
		_ = term.Restore(os.Stdout.Fd(), modes)
	}
	return ctx.Err()
}
