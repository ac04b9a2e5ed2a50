package tui

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// mouse uses a button on the last place where the screen has the text.
func (d *desk) mouse(button tea.MouseButton, text string) *desk {
	d.t.Helper()
	for y := d.height - 1; y >= 0; y-- {
		if before, _, found := strings.Cut(d.row(y), text); found {
			d.Update(tea.MouseMsg{X: ansi.StringWidth(before), Y: y, Button: button})
			d.Update(tea.MouseMsg{X: ansi.StringWidth(before), Y: y, Button: button, Action: tea.MouseActionRelease})
			return d
		}
	}
	d.t.Fatalf("no %q to point at:\n%s", text, d.screen())
	return d
}

func TestMouse(t *testing.T) {
	t.Parallel()
	const click, up, down = tea.MouseButtonLeft, tea.MouseButtonWheelUp, tea.MouseButtonWheelDown
	for _, c := range []struct {
		name, script string
		button       tea.MouseButton
		on, shows    string
	}{
		{"a tab", "", click, "stats", "ledger"},
		{"the wheel on a tab", "", down, "stats", "!ledger"},
		{"the right button", "", tea.MouseButtonRight, "stats", "!ledger"},
		{"a quick setting", "", click, "max fps", "▸ max fps"},
		{"the wheel up on it", "", up, "step rate", "step rate 120"},
		{"the wheel down on it", "", down, "144 Hz", "display 120 Hz"},
		{"the wheel past the last stop", "", up, "max fps", "its last stop"},
		{"a listed setting", "down", click, "  loop", "▸ loop"},
		{"the wheel on that", "down", up, "  time scale  ", "1× → 2×"},
		{"the wheel on the list", "down", down, "Steps per second", "▸ time scale"},
		{"while typing", "down enter 7", click, "max fps", "▸ step rate +7"},
		{"a row", "P", click, "hidden-tab", "▸ hidden-tab"},
		{"the selected row", "P hid", click, "hidden-tab", "hitchlab  hidden-tab"},
		{"the wheel on rows", "P", down, "hidden-tab", "▸ display-144"},
		{"no row", "P zzz", click, "No matches", "No matches"},
		{"the wheel on the help", "?", down, "overload", "!Cause trouble"},
	} {
		t.Run(c.name, func(t *testing.T) { sit(t, Config{}).play(c.script).mouse(c.button, c.on).shows(c.shows) })
	}
}

func TestTheWheelMovesASettingFarDownTheList(t *testing.T) {
	t.Parallel()
	sit(t, Config{}).pick("max-frame-delta").mouse(tea.MouseButtonWheelUp, "max frame delta").shows("250 ms → 1 s")
}

func TestAClickPicksAnAnswer(t *testing.T) {
	t.Parallel()
	d := openCard(t, everyKind(t), choiceCard).mouse(tea.MouseButtonLeft, "How many").shows("!Now press")
	d.mouse(tea.MouseButtonLeft, "Two").shows("(?s)▸ 2  Two.*Now press")
}

func TestAClickOnACodeCardPlaysARuleOrEdits(t *testing.T) {
	t.Parallel()
	d := sit(t, codeLesson(t)).checked()
	d.mouse(tea.MouseButtonLeft, "speed")
	if hz := d.runs.Pending().Settings.Display; hz != 30 {
		t.Errorf("it plays on %v Hz", hz)
	}
	d.mouse(tea.MouseButtonLeft, "last = now").shows("esc run it")
}

func TestAListOnItsSecondPageTakesClicks(t *testing.T) {
	t.Parallel()
	sit(t, Config{}).play("P up").mouse(tea.MouseButtonLeft, "unity").shows("▸ unity")
}
