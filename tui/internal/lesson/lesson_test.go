package lesson

import (
	"regexp"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
	"github.com/hitchlab/hitchlab/tui/internal/workbench"
)

// noSettings stands in for a list of settings that is never opened.
type noSettings struct{ Settings }

func (noSettings) Reset([]sim.Action) {}
func (noSettings) Picking() bool      { return false }

// openOn puts up a lesson's card, by its id, with no screen around it.
func openOn(t *testing.T, l *presets.Lesson, err error, id string) *Model {
	t.Helper()
	must(t, err)
	now := func() time.Time { return time.Unix(1e9, 0) }
	notices, focus, store := widget.NewNotices(now), &widget.Focus{}, course.NewStore("")
	runs := playback.NewSession(now, notices, false)
	must(t, runs.LoadSimulated(&presets.Scenario{Scenario: sim.Scenario{Settings: sim.Defaults()}}, nil))
	m := New(runs, workbench.New(now, runs, focus, notices, store, ""), focus, noSettings{}, notices, store)
	t.Cleanup(func() { runs.Close() })
	for i := range l.Cards {
		if l.Cards[i].ID == id {
			must(t, m.Start(course.Lesson{Lesson: l}, i))
		}
	}
	return m
}

func builtIn(t *testing.T, name, id string) *Model {
	t.Helper()
	l, err := presets.OpenLesson(name)
	return openOn(t, l, err, id)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// reads checks lines, joined by spaces, against a pattern.
func reads(t *testing.T, lines []canvas.Line, pattern string) {
	t.Helper()
	var words []string
	for _, line := range lines {
		words = append(words, strings.Fields(line.String())...)
	}
	if text := strings.Join(words, " "); !regexp.MustCompile(pattern).MatchString(text) {
		t.Errorf("%q does not match %q", text, pattern)
	}
}

func (m *Model) cardLines() []canvas.Line {
	m.Settle()
	return m.page(m.Phase(), 80, false).lines
}

func TestAWrongAnswersReasonStandsUnderIt(t *testing.T) {
	l, err := presets.ReadLesson(strings.NewReader("[[card]]\nask = 'Which?'\nchoices = [{ text = 'This', why = 'Not so.' }, 'That']\nanswer = 2\nexplain = 'Because.'"))
	for choice, want := range []string{`^✗ Your answer: This Not so\. The answer: That Because\.$`, `^✓ Right: That Because\.$`} {
		m := openOn(t, l, err, "")
		rows := m.page(course.Press, 80, false).lines
		must(t, m.answer(choice))
		reads(t, m.cardLines(), want)
		reads(t, rows, `^Which\? 1 This 2 That$`)
	}
}

func TestANumberMayBeASum(t *testing.T) {
	m := builtIn(t, "alpha", "blend")
	must(t, m.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("100 + 40 / 4")}))
	must(t, m.Update(tea.KeyMsg{Type: tea.KeyEnter}))
	reads(t, m.cardLines(), "^✓ Right: 110 ")
}

func TestEachSentenceOfTheWalkComesWithItsLine(t *testing.T) {
	m := builtIn(t, "accumulator", "walk")
	at := func(line, sentence string) {
		t.Helper()
		lane := &m.watched.Scene().Lanes[0]
		f := &lane.History.Back(0).Frame
		if got := f.Code(0)[lane.Beat.Line-1].Text; !strings.Contains(got, line) || f.Steps != 2 || len(scene.Lines(f)) != len(m.visit.Card().Walk) {
			t.Errorf("%q is lit in a frame of %d steps, want %q", got, f.Steps, line)
		}
		reads(t, m.cardLines(), sentence)
	}
	must(t, m.next())
	must(t, m.previous())
	reads(t, m.cardLines(), "a line at a time")
	must(t, m.next())
	at("wait_for_frame", "waits for a frame")
	for range len(m.visit.Card().Walk) - 1 {
		must(t, m.next())
	}
	at("draw(", "draws once")
	must(t, m.previous())
	at("while", "the while ends")
}

func TestTheFirstHintIsTheCauseOfTheCodeAsItIs(t *testing.T) {
	m := builtIn(t, "accumulator", "write-steps")
	hintFor := func(right, slip string) []canvas.Line {
		t.Helper()
		must(t, m.bench.Run(strings.Replace(m.visit.Card().Exercise.Solution, right, slip, 1)))
		if check := m.bench.Check(true); check != nil {
			m.bench.Receive(check())
		}
		must(t, m.showHint())
		return m.exerciseNote(80, 0)
	}
	reads(t, hintFor("while leftover", "if leftover"), "^Hint: a frame never runs more than one step")
	reads(t, hintFor("while leftover", "if leftover"), "^Hint 1/2 ")
	reads(t, hintFor("    last = now\n", ""), "^Hint: the last frame.s time is never moved on")
}

func TestABlankPageOpensOnAnEmptyLine(t *testing.T) {
	m := builtIn(t, "from-memory", "write-it-all")
	must(t, m.bench.Edit())
	must(t, m.bench.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("x = 1")}))
	must(t, m.bench.Update(tea.KeyMsg{Type: tea.KeyEsc}))
	if got := m.watched.Script(); got != "# Your loop:\nx = 1\n" {
		t.Errorf("the page has %q", got)
	}
}
