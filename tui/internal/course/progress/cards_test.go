package progress

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/presets"
)

func withID(id, card string) string { return card + fmt.Sprintf("id = %q\n", id) }

func reopened(t *testing.T, folder string) *Store {
	t.Helper()
	s := New(folder)
	must(t, s.Load())
	return s
}

func TestAnIDKeepsAnAnswer(t *testing.T) {
	folder := t.TempDir()
	New(folder).Answer(lesson(t, card("A?")), 0, "No", false)
	named := lesson(t, withID("a", card("A?")))
	stands(t, folder, named, Standing{Begun: true, Scored: 1, Answers: []Answer{{0, "No", false, Question, Alone, "A?"}}})
	New(folder).Visit(named, 0)

	// Another card now has the old words.
	reworded := lesson(t, withID("b", card("A?"))+withID("a", card("In other words?")))
	want := Standing{Begun: true, Card: 1, Scored: 2, Answers: []Answer{{1, "No", false, Question, Alone, "In other words?"}}}
	stands(t, folder, reworded, want)
	New(folder).Answer(reworded, 1, "Yes", true)
	New(folder).Answer(reworded, 0, "Yes", true)
	want.Right, want.Answers = 1, slices.Insert(want.Answers, 0, Answer{0, "Yes", true, Question, Alone, "A?"})
	stands(t, folder, reworded, want)
}

func TestACardIsSkippedUntilItIsAnswered(t *testing.T) {
	folder, cards := t.TempDir(), card("A?")+card("B?")+"[[card]]\nsay = 'So.'\n"
	l, s := lesson(t, cards), New(folder)
	skipped := func(l Lesson, want ...int) {
		t.Helper()
		if got := reopened(t, folder).Standing(l).Skipped; !slices.Equal(got, want) {
			t.Errorf("skipped %v, want %v", got, want)
		}
	}
	s.Skip(l, 0)
	s.Skip(l, 2)
	skipped(l, 0)
	s.Answer(l, 0, "Yes", true)
	s.Skip(l, 0)
	skipped(l)
	s.Finish(l)
	skipped(lesson(t, cards+card("Added since?")), 1)
}

// The release wrote this file. Never write it again.
func TestEveryAnswerOfTheReleaseIsKept(t *testing.T) {
	data, err := os.ReadFile("testdata/released-progress.json")
	must(t, err)
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, fileName), data, 0o600))
	var saved state
	must(t, json.Unmarshal(data, &saved))
	for _, was := range saved.Lessons {
		l, err := Open(was.Name, "")
		must(t, err)
		var want []string
		for _, a := range was.Answers {
			want = append(want, fmt.Sprint(a.Text, a.Right))
		}
		slices.Sort(want)
		for range 2 { // before and after this hitchlab has written
			s := reopened(t, folder).Standing(l)
			var got []string
			for _, a := range slices.Concat(s.Answers, s.Earlier) {
				got = append(got, fmt.Sprint(a.Text, a.Right))
				if a.Ask == "" || a.Kind == Code {
					t.Errorf("%s: %+v", was.Name, a)
				}
			}
			slices.Sort(got)
			if !slices.Equal(got, want) || s.Done != (was.Finished != "") || !s.Begun {
				t.Errorf("%s: got %+v, want %q", was.Name, s, want)
			}
			New(folder).Visit(l, 0)
		}
	}
}

func TestEachReleasedIDNamesACardOfItsKind(t *testing.T) {
	for name, cards := range released() {
		l, err := Open(name, "")
		must(t, err)
		for _, old := range cards {
			if old.ID != "" && !slices.ContainsFunc(l.Cards, func(c presets.Card) bool { return old.rewordedAs(&c) }) {
				t.Errorf("%s has no %s with the id %s", name, old.Kind, old.ID)
			}
		}
	}
}

func codeCard(given int) string {
	return fmt.Sprintf(`[[card]]
task = "Mend it."
code = "def frame(dt):\n    draw(%d, 0)"
solution = "def frame(dt):\n    draw(dt, 0)"
rules = ["speed"]
carry = true
explain = "So."
`, given)
}

func TestHelpCountsUntilTheFirstPass(t *testing.T) {
	l := lesson(t, codeCard(1))
	for _, c := range []struct {
		taken []Help
		want  Help
	}{{nil, Alone}, {[]Help{WithHints, Alone}, WithHints}, {[]Help{WithHints, FromSolution, WithHints}, FromSolution}} {
		folder := t.TempDir()
		for _, help := range c.taken {
			New(folder).Helped(l, 0, help)
		}
		New(folder).Pass(l, 0, "mine")
		New(folder).Helped(l, 0, FromSolution)
		New(folder).Pass(l, 0, "again")
		want := []Answer{{0, "", c.want != FromSolution, Code, c.want, "Mend it."}}
		if got := reopened(t, folder).Standing(l).Answers; !slices.Equal(got, want) {
			t.Errorf("%q: got %+v", c.taken, got)
		}
	}
}

func TestALoopIsCarriedFromTheCardBefore(t *testing.T) {
	folder, l := t.TempDir(), lesson(t, codeCard(0)+codeCard(1)+codeCard(2))
	opens := func(card int, want string) {
		t.Helper()
		if got := reopened(t, folder).Draft(l, card); !strings.Contains(got, want) {
			t.Errorf("card %d opens with %q, want %q", card, got, want)
		}
	}
	opens(1, "draw(1,")
	New(folder).Pass(l, 0, "first")
	New(folder).SaveDraft(l, 0, "broken since")
	opens(0, "broken since")
	opens(1, "first")
	opens(2, "draw(2,") // the card before it was skipped
	New(folder).Pass(l, 2, "third")
	New(folder).Pass(l, 0, "first again")
	if loop, _ := reopened(t, folder).Loop(l); loop.Code != "third" || loop.Card != 2 {
		t.Errorf("the loop is %+v", loop)
	}
	must(t, New(folder).Forget(l))
	opens(0, "draw(0,")
}

func TestALoopIsCarriedThroughTheCourseAndIntoAFile(t *testing.T) {
	s, passed := New(""), ""
	for _, name := range presets.LessonNames() {
		l, err := Open(name, "")
		must(t, err)
		for i := range l.Cards {
			if !l.Cards[i].Exercise.Carry {
				continue
			}
			if got := s.StartingCode(l, i); passed != "" && got != passed {
				t.Errorf("%s starts from %q, want %q", name, got, passed)
			}
			passed = fmt.Sprint(name, i)
			s.Pass(l, i, passed)
		}
	}
	if got := s.StartingCode(Lesson{lesson(t, codeCard(0)).Lesson, "/mine.toml"}, 0); got != passed {
		t.Errorf("a file starts from %q, want %q", got, passed)
	}
}

func TestDamagedNotesArePutAsideByReset(t *testing.T) {
	folder, l := t.TempDir(), lesson(t, card("A?"))
	New(folder).Answer(l, 0, "Yes", true)
	path := filepath.Join(folder, notesName)
	must(t, os.WriteFile(path, []byte("{"), 0o600))
	if New(folder).Load() == nil {
		t.Error("the damage went unseen")
	}
	_, err := Reset(folder)
	must(t, err)
	stands(t, folder, l, Standing{Scored: 1})
	_, err = os.Stat(path + ".unread-1")
	must(t, err)
}
