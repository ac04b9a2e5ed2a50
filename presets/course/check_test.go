package course

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/presets"
)

func read(t *testing.T, card string) *presets.Lesson {
	t.Helper()
	lesson, err := presets.ReadLesson(strings.NewReader("[[card]]\n" + card))
	if err != nil {
		t.Fatal(err)
	}
	return lesson
}

const (
	hitchQuestion = `ask = "How many?"
key = "h"
until = "total.panics >= 1"
explain = "It ran {frame.steps}."
settings = { max-steps = 2 }
`
	hitchGoal = `goal = "Lose nothing."
until = ["frame.raw_ms == 120", "frame.dropped_ms == 0"]
explain = "Done."
`
	naive = "'''\nwhile True:\n    wait_for_frame()\n    draw(update(1 / 60))\n'''\n"
	timed = "'''\nlast = clock()\nwhile True:\n    now = wait_for_frame()\n    draw(update(now - last))\n    last = now\n'''\n"
)

func exerciseCard(rule, code, solution string) string {
	return fmt.Sprintf("task = 't'\nexplain = 'e'\nrules = ['%s']\ncode = %ssolution = %s", rule, code, solution)
}

func TestEachFaultIsReported(t *testing.T) {
	const two, seven = `{ text = "Two", when = "frame.steps == 2" }`, `{ text = "Seven", when = "frame.steps == 7" }`
	choices := func(answer int, list ...string) string {
		return fmt.Sprintf("%sanswer = %d\nchoices = [%s]\n", hitchQuestion, answer, strings.Join(list, ", "))
	}
	fix := func(limit int) string { return fmt.Sprintf(`{ text = "%d", does = "max-steps=%[1]d" }`, limit) }
	fixes := func(list ...string) string {
		return strings.Replace(choices(1, list...), "total.panics >= 1", "frame.raw_ms == 120", 1) + "works = 'total.panics == 0'"
	}
	const wrongKey = `Choice 1, "Two", is marked wrong`
	for name, c := range map[string]struct{ card, want string }{
		"a sound question":        {choices(1, two, seven), ""},
		"a wrong key":             {choices(2, two, seven), wrongKey + `.*\nThe answer is 2, "Seven"`},
		"a wrong key, one when":   {choices(2, two, `"Seven"`), wrongKey},
		"a right key, no when":    {choices(1, `"Two"`, `"Seven"`), ""},
		"no true choice":          {choices(1, seven, `"Many"`), "does not bear it out. This frame's number of steps is 2, and must be 7"},
		"two true choices":        {choices(1, two, `{ text = "Few", when = "frame.steps < 3" }`), `Choice 2, "Few", is marked wrong`},
		"a false given":           {choices(1, two) + "given = 'setting.display == 144'", "given is false.*60 Hz, and must be 144 Hz"},
		"never met":               {strings.Replace(choices(1, two), ">= 1", ">= 2", 1), `never met.*\[total.panics >= 2\]`},
		"a refused key":           {strings.Replace(choices(1, two), `"h"`, `"b"`, 1), "key b is refused"},
		"a sound fix":             {fixes(fix(8), fix(3)), ""},
		"a fix that fails":        {fixes(fix(3), fix(4)), "does not bear it out"},
		"a second fix":            {fixes(fix(8), fix(9)), "marked wrong, but the run bears it out"},
		"a number that drifts":    {hitchQuestion + "number = 'frame.frame'\nmoving = true", "depends on when"},
		"a plain number":          {"ask = 'a'\nnumber = 110\nexplain = 'e'", ""},
		"a sound goal":            {hitchGoal + "solution = ['max-steps=8', 'hitch=120ms']", ""},
		"a bad solution":          {hitchGoal + "solution = ['max-steps=6', 'hitch=120ms']", "does not meet the goal. This frame's time dropped is"},
		"a solution against keep": {hitchGoal + "solution = ['max-steps=8', 'hitch=120ms']\nkeep = 'setting.max-steps < 8'", "does not meet.*max-steps is 8"},
		"a goal met already":      {"goal = 'g'\nexplain = 'e'\nuntil = 'total.panics == 0'", "met at the start"},
		"sound code":              {exerciseCard("speed", naive, timed), ""},
		"a failing solution":      {exerciseCard("speed", naive, naive), "does not hold the rule speed"},
		"an untried rule":         {exerciseCard("input", naive, timed), "does not hold the rule input"},
		"a broken solution":       {exerciseCard("speed", naive, "'x ='\n"), "solution does not run"},
		"nothing to mend":         {exerciseCard("speed", timed, timed), "starting code passes already"},
	} {
		got := strings.Join(CheckCard(t.Context(), &read(t, c.card).Cards[0]).Faults, "\n")
		if (got == "") != (c.want == "") || !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestEveryBuiltInCardPassesItsCheckWithNoNote(t *testing.T) {
	for _, name := range presets.LessonNames() {
		lesson, err := presets.OpenLesson(name)
		must(t, err)
		for _, card := range lesson.Cards {
			if found := CheckCard(t.Context(), &card); len(found.Faults)+len(found.Notes) > 0 {
				t.Errorf("%s, %s: %+v", name, card.ID, found)
			}
		}
	}
}
