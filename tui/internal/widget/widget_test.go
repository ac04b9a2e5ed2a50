package widget

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// floor is the bottom of a focus. It notes the keys that reach it.
type floor struct {
	keys string
	pass bool
}

func (*floor) Hints() []Hint { return nil }
func (*floor) Mode() Mode    { return Mode{} }

func (f *floor) Update(msg tea.Msg) error {
	if f.pass {
		return ErrPass
	}
	f.keys += fmt.Sprint(msg)
	return nil
}

var namedKeys = map[string]tea.KeyType{"enter": tea.KeyEnter, "esc": tea.KeyEsc, "up": tea.KeyUp, "down": tea.KeyDown, "end": tea.KeyEnd, "pgdown": tea.KeyPgDown}

// press sends keys down the focus, and returns the page on top, if any, in 40×10 cells.
func press(focus *Focus, keys string) (screen string, err error) {
	draw := func() string {
		var c canvas.Canvas
		c.Reset(40, 10)
		if page := focus.Top().Mode().Page; page != nil {
			page.Compose(canvas.Rect{W: 40, H: 10})
			page.Draw(&c)
		}
		return c.String()
	}
	for name := range strings.FieldsSeq(keys) {
		draw()
		key := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
		if kind, named := namedKeys[name]; named {
			key = tea.KeyMsg{Type: kind}
		}
		err = Offer(key, *focus...)
	}
	return draw(), err
}

func TestAKeyGoesDownUntilItIsTaken(t *testing.T) {
	bottom, middle := &floor{}, &floor{}
	focus := Focus{bottom, middle, &floor{pass: true}}
	_, _ = press(&focus, "a")
	focus.Push(bottom)
	if _, _ = press(&focus, "b"); middle.keys != "a" || bottom.keys != "b" || len(focus) != 3 {
		t.Errorf("the middle took %q, and the bottom %q, of %d", middle.keys, bottom.keys, len(focus))
	}
}

func TestAPromptKeepsTextThatIsRefused(t *testing.T) {
	focus := Focus{&floor{}}
	prompt := focus.Ask("go ", func(text string) error {
		if len(text) < 2 {
			return errors.New("too short")
		}
		return nil
	})
	if _, err := press(&focus, "1 enter"); err == nil || !focus.Has(prompt) || prompt.Value() != "1" {
		t.Errorf("after a refusal (%v) it holds %q", err, prompt.Value())
	}
	if _, err := press(&focus, "2 enter"); err != nil || focus.Has(prompt) {
		t.Errorf("it stays open (%v)", err)
	}
}

func TestPicker(t *testing.T) {
	for keys, want := range map[string]string{
		"":                 "▸ two",
		"up up":            "▸ nine",
		"end down":         "▸ one",
		"pgdown":           "8 of 9",
		"n":                "▸ nine", // before one and seven, which only contain it
		"zz down enter":    "No matches",
		"S down enter":     "chose seven",
		"down down esc up": "chose nothing",
	} {
		focus, chosen := Focus{&floor{}}, "nothing"
		var items []Item
		for name := range strings.FieldsSeq("one two three four five six seven eight nine") {
			items = append(items, Item{Name: name, Choose: func() error { chosen = name; return nil }})
		}
		focus.Pick(nil, "take", items, 1)
		screen, _ := press(&focus, keys)
		if len(focus) == 1 {
			screen = "chose " + chosen
		}
		if !strings.Contains(screen, want) {
			t.Errorf("after %q, want %q:\n%s", keys, want, screen)
		}
	}
}

func TestASheetScrollsToItsEndAndNoFurther(t *testing.T) {
	focus := Focus{&Sheet{
		Footer: func(int) canvas.Line { return plain("keys") },
		Text: func(int, int) (lines []canvas.Line) {
			for i := range 12 {
				lines = append(lines, plain(fmt.Sprint("row", i)))
			}
			return lines
		},
	}}
	screen, _ := press(&focus, "pgdown pgdown down")
	if got := strings.Fields(screen); len(got) != 10 || got[1] != "row4" || got[9] != "keys" {
		t.Error(screen)
	}
}

func TestTheLeastImportantHintsGoFirst(t *testing.T) {
	hints := WithHelpAndQuit(Hinted("a", "one", 1), Hinted("b", "two", 2))
	for width, want := range map[int]string{31: "a one   b two   ? help   q quit", 28: "a one  b two  ? help  q quit", 22: "a one  ? help  q quit", 3: "q quit"} {
		if got := HintLine(width, hints...).String(); got != want {
			t.Errorf("in %d columns: %q", width, got)
		}
	}
}

func TestANoticeStaysUntilItHasBeenRead(t *testing.T) {
	now := time.Unix(1e9, 0)
	n := NewNotices(func() time.Time { return now })
	n.Say("done")
	n.Refuse(ErrPass)
	now = now.Add(readingTime - 1)
	if n.Expire(); n.Line().String() != "done" {
		t.Errorf("it says %q", n.Line())
	}
	now = now.Add(1)
	if n.Expire(); n.Line() != nil || !n.Until().IsZero() {
		t.Errorf("it still says %q", n.Line())
	}
}
