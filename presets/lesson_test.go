package presets_test

import (
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

const smallLesson = `title = "Mine"
[[card]]
ask = "How many?"
choices = ["One", { text = "Five", when = "frame.steps == 5" }]
answer = 2
key = "h"
until = ["total.panics >= 1", "setting.max-frame-delta == 250ms", "frame.owed > a.frame.steps"]
explain = "{frame.steps} ran at {frame.alpha:3}, {{not} {frame.dropped_ms} at {setting.display}."
`

func TestConditionsAndFiguresComeFromTheRun(t *testing.T) {
	lesson, err := presets.ReadLesson(strings.NewReader(smallLesson + `at = [{ time = 20, hitch = 120 }]`))
	if err != nil {
		t.Fatal(err)
	}
	card := lesson.Cards[0]
	run, err := sim.NewRun(card.Scenario.Scenario)
	if err != nil {
		t.Fatal(err)
	}
	for index := range 4 {
		now := presets.Readings{{Frame: run.Next(time.Second), Totals: run.Totals()}}
		if card.Until.Hold(now) != (index == 2) {
			t.Errorf("frame %d: done is %v", index, card.Until.Hold(now))
		}
		if got := card.Explain.Fill(now); index == 2 && got != "5 ran at 0.500, {not} 36.7 at 60 Hz." {
			t.Errorf("got %q", got)
		}
	}
}

func TestBracesInAnExplanation(t *testing.T) {
	defaults := sim.Defaults()
	for text, want := range map[string]string{
		"{{x}}":               "{x}",
		"{{x} {{y}}":          "{x} {y}",
		"{{frame.steps}}":     "{frame.steps}",
		"{{{frame.steps}}}":   "{0}",
		"{{{frame.steps}}":    "{0}",
		"{{a {{b}} c}}":       "{a {b} c}",
		"{{a {{b}}":           "{a {b}}",
		"}} { {frame.steps}}": "}} { 0}",
	} {
		head, _, _ := strings.Cut(smallLesson, "explain =")
		lesson, err := presets.ReadLesson(strings.NewReader(head + "explain = '" + text + "'"))
		if err != nil {
			t.Fatal(err)
		}
		if got := lesson.Cards[0].Explain.Fill(presets.Readings{{Frame: &sim.Frame{Settings: &defaults}}}); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestBadLessonsGiveTheLineAndTheCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"answer = 2", "answer = 3", "line 5: answer cannot be \"3\""},
		{"ask =", "#", "line 2: this card has no ask"},
		{"total.panics >=", "total.panic >=", `line 7: unknown figure "total.panic"; did you mean total.panics?`},
		{">= 1", "is 1", "line 7: \"total.panics is 1\" is not a figure"},
		{"250ms", "soon", "line 7: max-frame-delta cannot be"},
		{"{frame.steps}", "{frame.stepz}", "line 8: unknown figure"},
		{`key = "h"`, `key = "q"`, "line 6: key cannot be"},
		{`key = "h"`, "", "give this card a does"},
		{`key = "h"`, `does = "loop=ahead"`, "line 6: loop cannot be timed"},
		{"How many?", strings.Repeat("x", 601), "line 3: the text has 601 characters"},
		{`"One",`, `"1", "2", "3", "4", "5",`, "line 4: there may be at most 5 choices"},
		{smallLesson, "title = 'x'", "at least one [[card]]"},
	} {
		if _, err := presets.ReadLesson(strings.NewReader(strings.Replace(smallLesson, c.old, c.new, 1))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %.30q: got %v, want %q", c.new, err, c.want)
		}
	}
}

func FuzzReadLesson(f *testing.F) {
	f.Add(smallLesson)
	f.Fuzz(func(t *testing.T, text string) {
		lesson, err := presets.ReadLesson(strings.NewReader(text))
		if err != nil {
			return
		}
		for _, card := range lesson.Cards {
			unanswerable := len(card.Choices) > 0 && card.Answer >= len(card.Choices)
			if err := card.Scenario.Validate(); err != nil || unanswerable || card.Type == presets.GoalCard && len(card.Until) == 0 {
				t.Errorf("accepted %+v (%v)", card, err)
			}
		}
	})
}
