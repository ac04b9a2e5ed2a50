package course

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/presets"
)

func withID(id, card string) string { return card + fmt.Sprintf("id = %q\n", id) }

func reopened(t *testing.T, folder string) *Store {
	t.Helper()
	s := NewStore(folder)
	must(t, s.Load())
	return s
}

func TestAnIDKeepsAnAnswer(t *testing.T) {
	folder := t.TempDir()
	NewStore(folder).Answer(lesson(t, card("A?")), 0, "No", false)
	named := lesson(t, withID("a", card("A?")))
	stands(t, folder, named, Standing{Begun: true, Scored: 1, Answers: []Answer{{0, "No", false, presets.QuestionCard, Alone, "A?"}}})
	NewStore(folder).Visit(named, 0)

	// Another card now has the old words.
	reworded := lesson(t, withID("b", card("A?"))+withID("a", card("In other words?")))
	want := Standing{Begun: true, Card: 1, Scored: 2, Answers: []Answer{{1, "No", false, presets.QuestionCard, Alone, "In other words?"}}}
	stands(t, folder, reworded, want)
	NewStore(folder).Answer(reworded, 1, "Yes", true)
	NewStore(folder).Answer(reworded, 0, "Yes", true)
	want.Right, want.Answers = 1, slices.Insert(want.Answers, 0, Answer{0, "Yes", true, presets.QuestionCard, Alone, "A?"})
	stands(t, folder, reworded, want)
}

func TestACardIsSkippedUntilItIsAnswered(t *testing.T) {
	folder, cards := t.TempDir(), card("A?")+card("B?")+"[[card]]\nsay = 'So.'\n"
	l, s := lesson(t, cards), NewStore(folder)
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
			NewStore(folder).Helped(l, 0, help)
		}
		NewStore(folder).Pass(l, 0, "mine")
		NewStore(folder).Helped(l, 0, FromSolution)
		NewStore(folder).Pass(l, 0, "again")
		want := []Answer{{0, "", c.want != FromSolution, presets.CodeCard, c.want, "Mend it."}}
		if got := reopened(t, folder).Standing(l).Answers; !slices.Equal(got, want) {
			t.Errorf("%q: got %+v", c.taken, got)
		}
	}
}

func TestALoopIsCarriedFromTheCardBefore(t *testing.T) {
	folder, l := t.TempDir(), lesson(t, codeCard(0)+codeCard(1)+codeCard(2))
	opens := func(card int, want string) {
		t.Helper()
		if got := reopened(t, folder).StartingCode(l, card); !strings.Contains(got, want) {
			t.Errorf("card %d opens with %q, want %q", card, got, want)
		}
	}
	opens(1, "draw(1,")
	NewStore(folder).Pass(l, 0, "first")
	keep(t, NewStore(folder).CardHistory(l, 0), "broken since")
	opens(1, "first")
	opens(2, "draw(2,") // the card before it was skipped
	NewStore(folder).Pass(l, 2, "third")
	NewStore(folder).Pass(l, 0, "first again")
	if loop, _ := reopened(t, folder).Loop(l); loop.Code != "third" || loop.Card != 2 {
		t.Errorf("the loop is %+v", loop)
	}
}

func TestALoopIsCarriedThroughTheCourseAndIntoAFile(t *testing.T) {
	s, passed := NewStore(""), ""
	for _, name := range presets.LessonNames() {
		l, err := Open(name, "")
		must(t, err)
		for i := range l.Cards {
			if !l.Cards[i].Exercise.Carry {
				continue
			}
			if l.Cards[i].Exercise.Blank {
				continue // which loses nothing, though it is not passed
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

func TestABlankPageStartsBlankAndHandsItsLoopOn(t *testing.T) {
	blank := "[[card]]\ntask = 'Write it.'\nsolution = 'draw(0)'\nrules = ['speed']\ncarry = true\nexplain = 'So.'\n"
	s, l := NewStore(""), lesson(t, codeCard(0)+blank+codeCard(2))
	s.Pass(l, 0, "built")
	s.Pass(l, 1, "from memory")
	if page, next := s.StartingCode(l, 1), s.StartingCode(l, 2); page != presets.BlankPage || next != "from memory" {
		t.Errorf("the cards open with %q and %q", page, next)
	}
}

func TestTheSolutionNeverReplacesALoopOfOnesOwn(t *testing.T) {
	folder, l := t.TempDir(), lesson(t, codeCard(0))
	passes := func(code, want string) {
		t.Helper()
		NewStore(folder).Pass(l, 0, code)
		if loop, _ := reopened(t, folder).Loop(l); loop.Code != want {
			t.Errorf("after %q the loop is %q, want %q", code, loop.Code, want)
		}
	}
	passes("mine", "mine")
	passes("better", "better")
	passes(l.Cards[0].Exercise.Solution+"\n", "better")
	NewStore(folder).Helped(l, 0, FromSolution)
	passes(l.Cards[0].Exercise.Solution+" # read", "better")
}

func TestAnIDOnAnotherKindOfCardBringsNoAnswer(t *testing.T) {
	folder, code := t.TempDir(), lesson(t, withID("a", codeCard(0)))
	NewStore(folder).Answer(lesson(t, withID("a", card("A?"))), 0, "Yes", true)
	NewStore(folder).Visit(code, 0)
	stands(t, folder, code, Standing{Begun: true, Scored: 1, Earlier: []Answer{{-1, "Yes", true, presets.QuestionCard, Alone, "A?"}}})
}

// Drafts of built-in cards are kept by id alone.
func TestEveryBuiltInCardHasAnIDOfItsOwn(t *testing.T) {
	seen := map[string]bool{"": true}
	for _, name := range presets.LessonNames() {
		l, err := Open(name, "")
		must(t, err)
		for i, c := range l.Cards {
			if seen[c.ID] {
				t.Errorf("card %d of %s has the id %q", i+1, name, c.ID)
			}
			seen[c.ID] = true
		}
	}
}
