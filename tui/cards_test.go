package tui

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
)

const (
	// longestWatch is how long a learner may have to wait for an explanation: a
	// clamp and a panic in beats, and then the ahead loop's catching up.
	longestWatch = 15 * time.Second
	mostWords    = 90
	// A code card has a whole loop and its rules on screen too.
	mostWordsWithCode = 180
)

var thinkingTimes = []time.Duration{0, 1130 * time.Millisecond, 7700 * time.Millisecond}

// everyKind is a lesson with a card of each kind.
func everyKind(t *testing.T) *presets.Lesson {
	t.Helper()
	data, err := os.ReadFile("testdata/kinds.toml")
	if err != nil {
		t.Fatal(err)
	}
	lesson, err := presets.ReadLesson(strings.NewReader(string(data)))
	if err != nil {
		t.Fatal(err)
	}
	lesson.Name = "kinds"
	return lesson
}

// eachCard runs a subtest, named for the lesson and the card, on every built-in card.
func eachCard(t *testing.T, test func(*testing.T, *presets.Lesson, int)) {
	lessons := []*presets.Lesson{everyKind(t)}
	for _, name := range presets.LessonNames() {
		if lesson, err := presets.OpenLesson(name); err != nil {
			t.Errorf("%s: %v", name, err)
		} else {
			lessons = append(lessons, lesson)
		}
	}
	for _, lesson := range lessons {
		for i := range lesson.Cards {
			t.Run(fmt.Sprintf("%s/card-%d", lesson.Name, i+1), func(t *testing.T) {
				t.Parallel()
				test(t, lesson, i)
			})
		}
	}
}

// visit is a learner at one card.
type visit struct {
	*desk
	card *presets.Card
	// look is called on each screen that the learner reads, with the texts that it must hold.
	look func(texts ...string)
}

func openCard(t *testing.T, lesson *presets.Lesson, index int) *visit {
	t.Helper()
	d := sit(t, Config{})
	if err := d.cards.Start(course.Lesson{Lesson: lesson}, index); err != nil {
		t.Fatal(err)
	}
	for d.size(80, 23); d.runs.Status().Seeking; {
		d.tick()
	}
	return &visit{d, &lesson.Cards[index], func(...string) {}}
}

func (v *visit) fail(format string, args ...any) {
	v.t.Helper()
	v.t.Errorf("%s\n%s", fmt.Sprintf(format, args...), v.screen())
}

func (v *visit) readings() presets.Readings { return v.cards.Visit().Readings() }

// watch reports whether the explanation comes in that time.
func (v *visit) watch(longest time.Duration) bool {
	const glance = 250 * time.Millisecond
	for ; longest > 0 && v.cards.Phase() != course.Explain; longest -= glance {
		if longest%time.Second == 0 {
			v.look()
		}
		v.wait(glance)
	}
	return v.cards.Phase() == course.Explain
}

func (v *visit) finish() *course.Visit {
	v.t.Helper()
	if !v.watch(longestWatch) {
		v.fail("not done after %v, with the answer %q", longestWatch, v.cards.Visit().Answer())
		v.t.FailNow()
	}
	return v.cards.Visit()
}

// answer types the keys of an answer, presses the card's key and watches.
func (v *visit) answer(keys string) *course.Visit {
	v.t.Helper()
	if v.card.Plain() {
		return v.play(keys).cards.Visit()
	}
	v.play(keys).says("Now press " + strings.Replace(v.card.Key, presets.PlayKey, "enter", 1) + " to " + v.card.Press)
	v.look(v.card.Text)
	v.play(v.card.Key)
	return v.finish()
}

func (v *visit) pick(choice int) *course.Visit {
	v.t.Helper()
	return v.answer(strconv.Itoa(choice + 1))
}

func (v *visit) guess(number string) *course.Visit {
	v.t.Helper()
	return v.answer(strings.Join(strings.Split(number, ""), " ") + " enter")
}

func (v *visit) apply(actions []sim.Action) *visit {
	v.t.Helper()
	for _, a := range actions {
		var err error
		if a.Setting().AtStart {
			err = v.runs.RestartWith(a)
		} else {
			err = v.runs.Do(a, !a.ChangesSetting())
		}
		if err != nil {
			v.fail("the solution is refused: %v", err)
		}
	}
	v.size(v.width, v.height)
	return v
}

// wrongNumber is an answer that no card has.
const wrongNumber = "-98765"

// rightNumber plays a number card, and returns the answer as the screen gives it.
func rightNumber(t *testing.T, lesson *presets.Lesson, index int) string {
	t.Helper()
	v := openCard(t, lesson, index)
	v.guess(wrongNumber)
	return strings.Fields(v.card.Number.Truth(v.readings()))[0]
}

func TestEveryCardWaitsOnItsOpeningMoment(t *testing.T) {
	t.Parallel()
	eachCard(t, func(t *testing.T, lesson *presets.Lesson, index int) {
		v := openCard(t, lesson, index)
		still, before := v.card.Type != presets.GoalCard && v.card.Type != presets.CodeCard && !v.card.Moving, v.screen()
		if v.runs.Held() != still {
			v.fail("held: %v", v.runs.Held())
		}
		if v.wait(5*time.Second).screen() != before && still {
			v.fail("the picture has changed from\n%s\nto", before)
		}
	})
}

func TestThinkingTimeChangesNoAnswer(t *testing.T) {
	t.Parallel()
	eachCard(t, func(t *testing.T, lesson *presets.Lesson, index int) {
		card := &lesson.Cards[index]
		if card.Type != presets.QuestionCard {
			return
		}
		answer := func(v *visit) *course.Visit { return v.pick(card.Answer) }
		if card.Number != nil {
			truth := rightNumber(t, lesson, index)
			answer = func(v *visit) *course.Visit { return v.guess(truth) }
		}
		first := ""
		for _, thinking := range thinkingTimes {
			v := openCard(t, lesson, index)
			v.wait(thinking)
			done := answer(v)
			if thinking == 0 {
				first = done.Explanation
			}
			// A moving card is pressed on another frame, so only its verdict must stand.
			if !done.Right() || !card.Moving && done.Explanation != first {
				v.fail("after %v of thought the outcome differs from %q", thinking, first)
			}
		}
	})
}

// An action that changes nothing starts the count, so this tests the conditions themselves.
func TestNoQuestionIsDoneByWaiting(t *testing.T) {
	t.Parallel()
	eachCard(t, func(t *testing.T, lesson *presets.Lesson, index int) {
		// Where the choices act, until only says how long to watch: works is the test.
		v := openCard(t, lesson, index)
		if v.card.Type != presets.QuestionCard || v.card.Plain() || len(v.card.Works) > 0 {
			return
		}
		// A key that only lets the held picture go on has nothing else to wait for.
		if does := v.card.Does; len(does) == 1 && does[0].Setting().Name == "resume" {
			return
		}
		resume, err := sim.ParseAction("resume")
		if err := errors.Join(err, v.runs.Do(resume, true), v.runs.Hold(false)); err != nil {
			t.Fatal(err)
		}
		if v.size(80, 23); v.watch(2 * longestWatch) {
			v.fail("done without its key")
		}
	})
}

func screenWords(screen string) (words int) {
	for _, token := range strings.Fields(screen) {
		words += btoi(strings.ContainsFunc(token, unicode.IsLetter))
	}
	return words
}

var markup = regexp.MustCompile("```\\w*|\\*\\*")

// whole checks that the texts, and what the view is about, are all on the screen.
func (v *visit) whole(texts []string) {
	v.t.Helper()
	for _, text := range texts {
		if !strings.Contains(flat(markup.ReplaceAllString(v.screen(), "")), flat(markup.ReplaceAllString(text, ""))) {
			v.fail("%q is cut off or missing", text)
		}
	}
	if strings.Count(v.card.Exercise.Solution, "\n") > 20 && (v.cards.Phase() == course.Explain || strings.Contains(v.screen(), "Hint ")) {
		return // with these words, the whole course's loop fills the screen
	}
	tab := panel.TabOf(v.runs.View)
	var needed []string
	if tab == panel.Code || tab == panel.Timeline {
		needed = append(needed, tab)
	}
	if tab != panel.Game && tab != panel.Stats && v.runs.View != panel.Player && v.runs.Failure() == nil && !v.picture.showing.NoPicture() {
		needed = append(needed, panel.PictureSlot)
	}
	for _, name := range needed {
		if v.picture.layout.Area(name).H == 0 {
			v.fail("the card leaves no room for the %s", name)
		}
	}
	if shown := v.shownPanels(); (tab == panel.Game || tab == panel.Stats) && (shown == "" || shown == panel.CaptionSlot) {
		v.fail("the view has no panel")
	}
}

func TestEveryCardIsShortAndWhole(t *testing.T) {
	t.Parallel()
	eachCard(t, func(t *testing.T, lesson *presets.Lesson, index int) {
		most, wordiest := 0, ""
		open := func() *visit {
			v := openCard(t, lesson, index)
			v.look = func(texts ...string) {
				if !t.Failed() { // one screen tells enough
					v.whole(texts)
				}
				if screen := v.size(80, 24).screen(); screenWords(screen) > most {
					most, wordiest = screenWords(screen), screen
				}
				v.size(80, 23)
			}
			return v
		}
		readEveryPhase(t, lesson, index, open)
		limit := mostWords
		if lesson.Cards[index].Type == presets.CodeCard {
			limit = mostWordsWithCode
		}
		if lesson.Cards[index].Scenario.View == panel.Code {
			limit += 10 // a script that really runs has more names than a picture has labels
		}
		if most > limit {
			t.Errorf("%d words, and the limit is %d:\n%s", most, limit, wordiest)
		}
	})
}

func readEveryPhase(t *testing.T, lesson *presets.Lesson, index int, open func() *visit) {
	v := open()
	card := v.card
	opening := []string{card.Text}
	for _, choice := range card.Choices {
		opening = append(opening, choice.Text)
	}
	v.look(opening...)
	if card.Hint != "" {
		v.play(map[bool]string{true: "tab", false: "a"}[card.Number != nil])
		v.look(append(opening, card.Hint)...)
	}
	switch {
	case len(card.Choices) > 0:
		for i, choice := range card.Choices {
			v = open()
			texts := []string{v.pick(i).Explanation, card.Choices[card.Answer].Text, ""}
			if i != card.Answer {
				texts[2] = choice.Why.Fill(v.readings())
			}
			if i != card.Answer && len(card.Works) > 0 {
				texts[0] = "r to try again"
			}
			v.look(texts...)
		}
	case card.Number != nil:
		for _, number := range []string{wrongNumber, rightNumber(t, lesson, index)} {
			v = open()
			v.look(v.guess(number).Explanation, card.Number.Truth(v.readings()))
		}
	case card.Type == presets.GoalCard:
		v = open()
		v.watch(2 * time.Second)
		v.look(v.apply(card.Solution).finish().Explanation)
	case card.Type == presets.CodeCard:
		if lesson.Workshop && !card.Exercise.Blind { // a check is slow, and a blind card shows nothing of it
			v.checked()
		}
		v.wait(time.Second)
		v.look(card.Text)
		if broken := v.workbench.Checklist.Broken(); len(broken) > 0 && broken[0].Advice.Text != "" && !card.Exercise.Blind {
			v.play("a")
			v.look(card.Text, strings.TrimPrefix(broken[0].Advice.Text, "Usual cause: "))
		}
		for _, hint := range card.Exercise.Hints {
			v.play("a")
			v.look(card.Text, hint)
		}
		v.play("a a").passed().play("5s")
		v.look("Your loop passes", card.Explain.Fill(v.runs.Readings()))
	case card.Type == presets.NarrationCard:
		for range 8 * btoi(card.Moving) {
			v.wait(250 * time.Millisecond)
			v.look(card.Text)
		}
		for _, line := range card.Walk {
			v.play("enter 100ms")
			v.look(line)
		}
	}
}

var (
	codeBlock   = regexp.MustCompile("(?s)```.*?```")
	sentenceEnd = regexp.MustCompile(`[.?!]["')*]*(\s|$)`)
)

func sentences(text string) (count int) {
	for _, part := range sentenceEnd.Split(codeBlock.ReplaceAllString(text, " "), -1) {
		count += btoi(strings.TrimSpace(part) != "")
	}
	return count
}

func TestEveryCardKeepsToAFewSentences(t *testing.T) {
	t.Parallel()
	eachCard(t, func(t *testing.T, lesson *presets.Lesson, index int) {
		v := openCard(t, lesson, index)
		if n := sentences(v.card.Text); n > 2 && v.card.Type == presets.QuestionCard {
			v.fail("ask has %d sentences, and the limit is 2", n)
		}
		if explain := v.card.Explain.Fill(v.readings()); sentences(explain) > 3 {
			v.fail("explain has %d sentences, and the limit is 3: %s", sentences(explain), explain)
		}
		for i, choice := range v.card.Choices {
			if i != v.card.Answer && choice.Why.Fill(v.readings()) == "" {
				v.fail("the wrong choice %q has no why", choice.Text)
			}
		}
	})
}
