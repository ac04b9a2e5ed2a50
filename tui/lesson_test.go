package tui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/presets"
)

// The cards of testdata/kinds.toml.
const (
	narrationCard = iota
	choiceCard
	numberCard
	fixCard
	goalCard
	loopGoalCard
	movingCard
)

func fromTheChoice(t *testing.T) *presets.Lesson {
	t.Helper()
	lesson := everyKind(t)
	lesson.Cards = lesson.Cards[choiceCard:]
	return lesson
}

func flat(text string) string { return strings.Join(strings.Fields(text), " ") }

func (d *desk) says(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if !strings.Contains(flat(d.screen()), flat(text)) {
			d.t.Errorf("%q is cut off or missing:\n%s", text, d.screen())
		}
	}
}

func TestMovingThroughALesson(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{Lesson: everyKind(t)}).shows("Every kind +● ○ ○", "HELD", "!timeline", `!\*\*`)
	d.play("1").shows("no question").play("enter enter").shows("● ● ○", "not done yet").play("1")
	room := d.picture.layout.Area(panel.PictureSlot)
	d.play("enter").shows("Watch what", "Your answer: One", "!Three", "!How many").play("9s")
	if d.shows(`(?s)✗ Your answer: One.*forgets the 10 ms.*The answer: Two.*paid for 2`, "HELD"); d.picture.layout.Area(panel.PictureSlot) != room || room.H < 6 {
		t.Errorf("the screen was shared as %+v, and now as %+v", room, d.picture.layout.Area(panel.PictureSlot))
	}
	d.play("r").shows("Three", "!▸")
	d.play("backspace").shows("● ○ ○").play("enter enter enter enter enter").shows("Which limit")
	d.play("k esc").shows("lessons", "!skip")
}

func TestNoKeyMovesThePictureOffTheQuestion(t *testing.T) {
	t.Parallel()
	v := openCard(t, everyKind(t), choiceCard)
	before := v.panel(panel.PictureSlot)
	for _, key := range strings.Fields("space > < left right n N") {
		if v.play(key+" 1s").shows("waits here").panel(panel.PictureSlot) != before {
			v.fail("%s moved the picture", key)
		}
	}
}

func TestACardShowsOnlyWhatItNames(t *testing.T) {
	t.Parallel()
	v := openCard(t, everyKind(t), narrationCard)
	v.shows("real time", "!leftover", "!alpha", "!ahead", "!step rate")
	if v.scene.Lanes[0].Pointed != scene.PartsNamed("ring") {
		v.fail("it does not point at the ring")
	}
	for index, want := range map[int]string{narrationCard: "picture", numberCard: "picture, caption", fixCard: "code", movingCard: "picture, history"} {
		if v := openCard(t, everyKind(t), index); v.shownPanels() != want {
			v.fail("card %d has the panels %q, want %q", index+1, v.shownPanels(), want)
		}
	}
	openCard(t, everyKind(t), movingCard).shows("step rate", "!HELD")
}

func TestTheNumberFieldTakesEveryKey(t *testing.T) {
	t.Parallel()
	open := func() *desk { return openCard(t, everyKind(t), numberCard).desk }
	d := open().play("q ? h r k L g").shows(`Your answer: q\?hrkLg`, "HELD", "!quit")
	d.play("enter").shows("is not a number", `Your answer: q\?hrkLg`)
	d.play(strings.Repeat("backspace ", 9)+"tab").shows("● ● ● ○", "Hint: A step")
	d.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("2,5 ms"), Paste: true})
	d.play("enter").shows("Your answer: 2.5 ms", "Now press").play("g 9s").shows("Right: 2.5 ms")
	d.play("r 3 enter g 9s").shows("✗ Your answer: 3 ms", "The answer: 2.5 ms")
	if open().press(keyMsg("q")) != nil || open().press(keyMsg("ctrl+c")) == nil {
		t.Error("only ctrl+c should quit from the field")
	}
	open().play("2 esc").shows("lessons")
}

func TestAChoiceThatActsIsJudgedByTheRun(t *testing.T) {
	t.Parallel()
	d := openCard(t, everyKind(t), fixCard).shows(`\n {3}while leftover >= step: *\n {7}if steps == limit`, "!```")
	d.play("g").shows("first pick one", "HELD")
	d.play("1 g 9s").shows("The answer: limit = 8", "Only 2 steps ran", "try again", "!All . steps")
	d.play("r 2 g 9s").shows("Right: limit = 8", "All 7 steps ran")
}

func TestAGoalLeavesEveryControlFree(t *testing.T) {
	t.Parallel()
	d := openCard(t, everyKind(t), goalCard).shows("step rate", "k skip", "!HELD")
	d.play("enter enter h 15s").shows("lose nothing", "!Goal met")
	d.pick("max-steps").play("enter 9 enter h 15s").shows("Goal met", "HELD")
	d.play("enter").shows("too fast")
	for range 5 {
		d.play("tab 9s")
	}
	d.shows("Goal met").play("r").shows("too fast").play("down k").shows("This one runs")
}

func TestALessonRecordsEachAnswer(t *testing.T) {
	t.Parallel()
	c := Config{Lesson: everyKind(t), ProgressFolder: t.TempDir()}
	d := sit(t, c).play("enter 1 h 9s enter 2 . 5 enter enter 9s enter k").pick("max-steps").play("right h 15s")
	var got []string
	for _, a := range d.standing(c).Answers {
		got = append(got, fmt.Sprint(a.Text, " ", a.Right))
	}
	if want := []string{"One false", "2.5 ms true", " true"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACardTakesOnlyItsOwnKeys(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{Lesson: fromTheChoice(t)})
	before := d.runs.Pending().Settings
	for _, key := range strings.Fields("d D s tab c P e w l v") {
		d.play(key).shows("does nothing here")
	}
	if d.runs.Pending().Settings != before || d.press(tea.KeyMsg{Type: tea.KeyCtrlZ}) != nil {
		t.Error("a key of the free screen worked")
	}
	d.size(120, 40).play("?").shows("skip the card", "backspace previous card", "!display down", "!presets", "!edit").play("esc")
	d.play("esc").shows("lessons", "type to filter").play("esc").shows("hitchlab +diagram", "Press h")
}

func TestAScenariosTitleIsShown(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{Scenario: preset(t, "hitch")}).shows("A 120 ms gap")
	d.size(120, 40).shows("hitchlab +hitch +One long frame")
}

func longestLesson(t *testing.T) *presets.Lesson {
	t.Helper()
	lesson := fromTheChoice(t)
	text := func(length int, last string) string { return strings.Repeat("word ", length/5-1) + last }
	card := &lesson.Cards[0]
	card.Text, card.Press, card.Choices = text(600, "asked"), text(200, "press"), nil
	card.Hint, card.Show = text(200, "hint."), nil
	for i := range 5 {
		card.Choices = append(card.Choices, presets.Choice{Text: text(70, fmt.Sprint("last", i))})
	}
	return lesson
}

func TestTheLongestCardIsWholeAt80By23(t *testing.T) {
	t.Parallel()
	lesson := longestLesson(t)
	card := lesson.Cards[0]
	sit(t, Config{Lesson: lesson}).play("1 a").says(card.Text, card.Choices[4].Text, card.Hint, card.Press)
}

func TestOnASmallScreenTheCardAndThePictureTakeTurns(t *testing.T) {
	t.Parallel()
	d := openCard(t, everyKind(t), choiceCard).size(40, 12).shows("The next frame", "Three")
	d.play("1 h").shows("real time", "Watch what", "!The next frame").play("9s").says(d.cards.Visit().Explanation)
	openCard(t, everyKind(t), goalCard).size(40, 12).shows("lose nothing", "step rate", "k skip").play("h").shows("lose nothing", braille)

	d = sit(t, Config{Lesson: longestLesson(t)}).size(40, 12).shows("↑ ↓ more", "!asked")
	d.play(strings.Repeat("down ", 9)).shows("asked").play("1").shows("Now press")
}

func TestALessonThatIsLeftHoldsNothing(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"", "2", "2 h", "2 h 1s", "2 h 2s", "2 h 15s"} {
		openCard(t, everyKind(t), choiceCard).play(script+" esc 15s").shows("!HELD", "alpha")
	}
}

func TestUsersTextIsShownAsWritten(t *testing.T) {
	t.Parallel()
	const text = "👩\u200d🚀 می\u200cخواهم"
	s := preset(t, "hitch")
	s.Name, s.About = text, "about "+text
	sit(t, Config{Scenario: s}).says("hitchlab "+text, s.About)

	lesson := fromTheChoice(t)
	card := &lesson.Cards[0]
	lesson.Title, card.Text, card.Hint, card.Press = "title "+text, "ask "+text, "hint "+text, "press "+text
	card.Choices[0].Text, card.Choices[1].Text = strings.Repeat("漢", 69)+"終", "choice "+text
	d := sit(t, Config{Lesson: lesson}).play("1 a")
	d.says(lesson.Title, card.Text, card.Hint, card.Press, card.Choices[1].Text)
	for _, script := range []string{"", "h 15s"} {
		if screen := d.play(script).screen(); strings.Count(screen, "漢") != 69 || !strings.Contains(screen, "終") {
			t.Errorf("the choice is cut short:\n%s", screen)
		}
	}
}

func TestAPlainQuestionIsExplainedAtOnce(t *testing.T) {
	t.Parallel()
	lesson := readLesson(t, `title = "Plain"
[[card]]
ask = "Which?"
choices = [{ text = "This", why = "Not so." }, "That"]
answer = 2
explain = "Because."
[[card]]
ask = "How many?"
number = 110
explain = "Count them."`)
	d := sit(t, Config{Lesson: lesson}).shows("Which", "!"+braille, "!clock", "!HELD")
	d.play("1").shows("The answer: That", "Not so", "Because", "!Now press").play("2").shows("your answer is in")
	d.play("enter 1 1 0 enter").shows("Right: 110", "Count them")
}

func TestAGoalHasItsSettingInViewAndSaysWhatIsMissing(t *testing.T) {
	t.Parallel()
	lesson := readLesson(t, `title = "Goal"
[[card]]
goal = "Lose nothing."
setting = "max-steps"
solution = ["max-steps=8", "hitch=120ms"]
until = [{ when = "frame.raw_ms == 120", unmet = "No hitch has come." }, { when = "total.dropped_ms == 0", unmet = "Time was dropped." }]
routes = [{ when = "setting.max-steps > 5", explain = "You raised the limit." }]
explain = "All ran."
from = "3s"`)
	d := sit(t, Config{Lesson: lesson}).shows("max steps +← +5 +→", "!Not yet")
	d.play("h 15s").shows("Not yet: Time was dropped").play("down").shows("▸ max steps").play("esc right 2s").shows("Not yet: No hitch", "!← +5 ")
	d.play("h 15s").shows("Goal met", "You raised the limit. All ran", "!Not yet")
}

func TestAGoalTakesATypedValueAndSaysWhatItWaitsFor(t *testing.T) {
	t.Parallel()
	lesson := readLesson(t, `title = "Goal"
[[card]]
goal = "Raise it."
setting = "max-steps"
until = ["setting.max-steps > 5", "total.real_ms >= 3000"]
explain = "So."
watch = "1"`)
	d := sit(t, Config{Lesson: lesson}).play("enter 8 enter 1s").shows("Not yet: The time watched")
	d.play("9s").shows("Goal met")
}

func TestEnterShowsAVerdictThatOnlyWaitsForThePicture(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{Lesson: fromTheChoice(t)}).play("2 h")
	for i := 0; i < 500 && !d.cards.Visit().Done(); i++ {
		d.play("20ms")
	}
	d.shows("Watch what").play("enter").shows("Right: Two", "!not done yet")
}

func TestARightAnswerCountsThoughItsCardIsSkipped(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]bool{"2 k": true, "2 h enter enter": true, "1 k": false, "k": false} {
		c := Config{Lesson: fromTheChoice(t)}
		if counted := sit(t, c).play(keys).standing(c).Right > 0; counted != want {
			t.Errorf("after %q, counted as right: %v", keys, counted)
		}
	}
}

func TestEitherArrowChangesAGoalsSettingOfTwoValues(t *testing.T) {
	t.Parallel()
	lesson := readLesson(t, "title = 'T'\n[[card]]\ngoal = 'Go.'\nsetting = 'read-input'\nuntil = 'total.presses > 0'\nexplain = 'So.'")
	sit(t, Config{Lesson: lesson}).play("right 1s").shows("← +per-frame").play("right 1s").shows("← +latched")
}

func TestAQuestionThatNeverEndsCanBeLeft(t *testing.T) {
	t.Parallel()
	lesson := readLesson(t, "[[card]]\nask = 'So?'\nnumber = 2\nkey = 'h'\nuntil = 'total.panics >= 2'\nexplain = 'So.'\n[[card]]\nsay = 'Next.'")
	sit(t, Config{Lesson: lesson}).play("2 enter h 30s").shows("k skip").play("enter").shows("enter again skips").play("enter").shows("Next")
}
