package tui

import (
	"regexp"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// desk is the program on a fake clock, which delivers the ticks that it asks for.
type desk struct {
	*model
	t     testing.TB
	clock time.Time
	// late is how long after its deadline each tick comes.
	late  time.Duration
	ticks int
}

// preset opens one, with changes such as "display=60".
func preset(t testing.TB, name string, changes ...string) *presets.Scenario {
	t.Helper()
	s, err := presets.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range changes {
		change, err := sim.ParseAction(text)
		if err != nil {
			t.Fatal(err)
		}
		s.Settings.Apply(change)
	}
	return s
}

func sit(t testing.TB, c Config) *desk {
	t.Helper()
	d := &desk{t: t, clock: time.Unix(1e9, 0)}
	if c.Scenario == nil {
		c.Scenario = preset(t, "welcome")
	}
	var err error
	d.model, err = newModel(c, func() time.Time { return d.clock })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { d.close() })
	d.keys = d.keyGroups(true) // so that the docs and golden screens are the same on every system
	d.Init()
	d.View() // Bubble Tea asks before it knows the size
	return d.size(80, 23)
}

func (d *desk) size(w, h int) *desk {
	d.Update(tea.WindowSizeMsg{Width: w, Height: h})
	return d
}

func (d *desk) wait(length time.Duration) *desk {
	end := d.clock.Add(length)
	for d.ticking() && !d.ticker.deadline.Add(d.late).After(end) {
		d.tick()
	}
	d.clock = end
	return d
}

func (d *desk) ticking() bool { return !d.ticker.deadline.IsZero() }

func (d *desk) tick() {
	if due := d.ticker.deadline.Add(d.late); due.After(d.clock) {
		d.clock = due
	}
	d.ticks++
	d.Update(d.ticker.number)
}

var namedKeys = map[string]tea.KeyType{
	"space": tea.KeySpace, "enter": tea.KeyEnter, "esc": tea.KeyEsc, "tab": tea.KeyTab, "backspace": tea.KeyBackspace,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "pgdown": tea.KeyPgDown, "ctrl+c": tea.KeyCtrlC,
}

func keyMsg(name string) tea.KeyMsg {
	if kind, named := namedKeys[name]; named && kind == tea.KeySpace {
		return tea.KeyMsg{Type: kind, Runes: []rune(" ")}
	} else if named {
		return tea.KeyMsg{Type: kind}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}

// play presses keys and waits, as in "h 3s space". "=" marks text that would read as a wait.
func (d *desk) play(script string) *desk {
	for _, word := range strings.Fields(script) {
		if length, err := time.ParseDuration(word); err == nil && word != "0" {
			d.wait(length)
		} else if len(word) > 1 {
			d.Update(keyMsg(strings.TrimPrefix(word, "=")))
		} else {
			d.Update(keyMsg(word))
		}
		d.View()
		if d.workbench.Editing() { // or it would be a paste
			d.clock = d.clock.Add(100 * time.Millisecond)
		}
	}
	return d
}

// pick opens the list of settings, and goes down to one.
func (d *desk) pick(name string) *desk {
	d.play("down")
	for pickable[d.settings.picked] != sim.Named(name) {
		d.play("down")
	}
	return d
}

func (d *desk) screen() string { return ansi.Strip(d.View()) }

// shows checks the screen against patterns. One that starts with ! must not match.
func (d *desk) shows(patterns ...string) *desk {
	d.t.Helper()
	return d.check(d.screen(), patterns)
}

// tells is shows for the screen and the stats view together.
func (d *desk) tells(patterns ...string) *desk {
	d.t.Helper()
	screen, view := d.screen(), d.runs.View
	screen += "\n" + d.view("stats").screen()
	return d.view(view).check(screen, patterns)
}

func (d *desk) view(name string) *desk {
	d.runs.View = name
	return d.size(d.width, d.height)
}

// row returns a row of the screen. -1 is the last.
func (d *desk) row(y int) string { return strings.Split(d.screen(), "\n")[(y+d.height)%d.height] }

// panel returns the rows of the screen that a panel has.
func (d *desk) panel(name string) string {
	area := d.picture.layout.Area(name)
	return strings.Join(strings.Split(d.screen(), "\n")[area.Y:area.Y+area.H], "\n")
}

// braille matches a cell of a curve.
const braille = `[\x{2801}-\x{28ff}]`

func (d *desk) check(screen string, patterns []string) *desk {
	d.t.Helper()
	for _, pattern := range patterns {
		pattern, absent := strings.CutPrefix(pattern, "!")
		if regexp.MustCompile(pattern).MatchString(screen) == absent {
			d.t.Errorf("%q should be there: %v\n%s", pattern, !absent, screen)
		}
	}
	return d
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}
