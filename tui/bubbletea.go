package tui

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"

	"github.com/hitchlab/hitchlab/tui/internal/noquery"
)

// This file holds what works around Bubble Tea v1, so that a move to another
// version would change little else. The other pieces are its Windows half, and
// package noquery, which must be initialised before Bubble Tea is.

// Bubble Tea's init has run by now.
func init() { noquery.Restore() }

const (
	// At 60 the renderer races a 60 Hz tick, and loses up to a third of the views.
	rendererFPS = 120
	// restoreTimeout is how long a terminal gets to take the escapes that restore it.
	restoreTimeout = time.Second
)

// canSuspend is false where tea.Suspend does nothing.
var canSuspend = runtime.GOOS != "windows"

// runProgram returns soon after ctx ends or a signal comes, even if the program
// is stuck in a write to a terminal that is not reading.
func runProgram(ctx context.Context, m tea.Model, withMouse bool) error {
	// Ticks, updates and drawing take turns anyway. With more threads, each
	// hand-over wakes one, which costs more than the work handed over.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	// Bubble Tea's own handler misses SIGHUP, and beside this one it can hang.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	modes, modesErr := term.GetState(os.Stdout.Fd())
	takeKeysFromConsole()
	options := []tea.ProgramOption{tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithAltScreen(), tea.WithFPS(rendererFPS)}
	if withMouse {
		// Enabling it from Init would start a second reader on Windows, and lose a key.
		options = append(options, tea.WithMouseCellMotion())
	}
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		_, err = tea.NewProgram(m, options...).Run()
	}()
	select {
	case <-done:
		if !errors.Is(err, context.Canceled) {
			return err
		}
	case <-ctx.Done():
		select {
		case <-done:
		case <-time.After(restoreTimeout):
			if modesErr == nil {
				// This needs no write. A failure is not reported, since printing it would block too.
				_ = term.Restore(os.Stdout.Fd(), modes)
			}
		}
	}
	return nil
}

// enableMouse is needed after a suspension, since only the screen is restored then.
func (m *model) enableMouse() tea.Cmd {
	if m.noMouse {
		return nil
	}
	return tea.EnableMouseCellMotion
}

// wordKeys move and delete by words in the editor.
var wordKeys = []string{"alt+left", "alt+right", "alt+b", "alt+f", "alt+backspace"}

// keysPressed returns the keys that a message stands for.
func keysPressed(msg tea.KeyMsg, editing bool) (keys []tea.KeyMsg) {
	isText := msg.Type == tea.KeyRunes && !msg.Paste
	switch {
	case isText && len(msg.Runes) > 1: // keys that are typed fast come as one message
		for _, r := range msg.Runes {
			keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
		}
		return keys
	case isText && string(msg.Runes) == "\x00": // Windows reports a modifier that is pressed alone
		return nil
	case !msg.Alt, editing && slices.Contains(wordKeys, msg.String()):
		return []tea.KeyMsg{msg}
	}
	msg.Alt = false
	// Windows reports AltGr as alt, but no layout needs it for a to z.
	if isText && (msg.Runes[0] > unicode.MaxASCII || !unicode.IsLetter(msg.Runes[0])) {
		return []tea.KeyMsg{msg}
	}
	// Esc and a key just after it come as that key with alt.
	return []tea.KeyMsg{{Type: tea.KeyEsc}, msg}
}

// tickMsg is the number of a tick. A tick cannot be cancelled, so one that is no
// longer wanted is told by its number and ignored, or ticks would multiply. It
// has no time, which would be as old as the wait for its delivery.
type tickMsg int

// ticker aims each tea.Tick at the next deadline of a steady grid. Asking for
// a period each time would add every delay on, and give 49 to 57 of 60.
type ticker struct {
	number tickMsg
	// deadline is that of the tick which is awaited, or zero.
	deadline time.Time
	origin   time.Time // of the grid
}

// take reports whether the tick is the one that is awaited, and if so ends the wait.
func (t *ticker) take(msg tickMsg) bool {
	awaited := msg == t.number && !t.deadline.IsZero()
	if awaited {
		t.deadline = time.Time{}
	}
	return awaited
}

// schedule asks for a tick in every period and one at the alarm, each unless it
// is zero. It returns nil if the next is on its way already.
func (t *ticker) schedule(now time.Time, period time.Duration, alarm time.Time) tea.Cmd {
	next := alarm
	if period > 0 {
		t.origin = cmp.Or(t.origin, now)
		// Deadlines that were missed are skipped, never made up in a burst.
		next = earliest(alarm, now.Add(period-(now.Sub(t.origin)%period+period)%period))
	}
	if next.IsZero() {
		t.deadline = next
	}
	if earliest(t.deadline, next).Equal(t.deadline) {
		return nil
	}
	if next.Equal(alarm) {
		t.origin = alarm
	}
	number := t.number + 1
	t.number, t.deadline = number, next
	return tea.Tick(next.Sub(now), func(time.Time) tea.Msg { return number })
}

// earliest returns the first of the times that are not zero, or zero.
func earliest(times ...time.Time) (first time.Time) {
	for _, t := range times {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}
