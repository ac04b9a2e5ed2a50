package tui

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/panels"
	"github.com/hitchlab/hitchlab/tui/internal/tutor"
)

// longestWatch is how long a learner may have to wait for an explanation: a
// clamp and a panic in beats, and then the ahead loop's catching up.
const longestWatch = 15 * time.Second

func flat(text string) string { return strings.Join(strings.Fields(text), " ") }

func (d *desk) says(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if !strings.Contains(flat(d.screen()), flat(text)) {
			d.t.Errorf("%q is cut off or missing:\n%s", text, d.screen())
		}
	}
}

func TestEveryLessonPlaysWithItsStatedKeys(t *testing.T) {
	starred := 0
	for _, name := range presets.LessonNames() {
		lesson, err := presets.OpenLesson(name)
		if err != nil {
			t.Fatal(err)
		}
		starred += btoi(lesson.Workshop)
		// How long the learner thinks must not change the outcome.
		for _, thinking := range []time.Duration{0, 1130 * time.Millisecond, 7700 * time.Millisecond} {
			t.Run(fmt.Sprint(name, "/", thinking), func(t *testing.T) {
				d := sit(t, Config{Lesson: lesson})
				for i := range lesson.Cards {
					playCard(t, d, i, thinking)
				}
				d.shows(regexp.QuoteMeta(lesson.Title) + " is done")
			})
		}
	}
	if len(presets.LessonNames()) != 12 || starred != 5 {
		t.Errorf("%d lessons, %d starred", len(presets.LessonNames()), starred)
	}
}

func playCard(t *testing.T, d *desk, index int, thinking time.Duration) {
	card := d.lesson.Tutor().Card()
	if d.wait(thinking); d.lesson.Tutor().Index != index || d.lesson.Tutor().Phase() != tutor.Predict {
		t.Fatalf("card %d does not start undone:\n%s", index+1, d.screen())
	}
	room := d.regions
	d.play("a").says(card.Ask, card.Hint, card.Choices[len(card.Choices)-1].Text)
	d.play(fmt.Sprint(card.Answer + 1)).says("Now press " + card.Key + " to " + card.Press)
	if d.play(card.Key).wait(longestWatch); d.lesson.Tutor().Phase() != tutor.Explain {
		t.Fatalf("card %d is not done:\n%s", index+1, d.screen())
	}
	for i, choice := range card.Choices {
		if len(choice.When) == 0 || choice.When.Hold(d.lesson.Tutor().Readings()) != (i == card.Answer) {
			t.Errorf("card %d: the run disagrees about %q: %s", index+1, choice.Text, d.lesson.Tutor().Explanation)
		}
	}
	if d.regions != room || room.Body.H < 12 {
		t.Errorf("card %d: the screen was shared as %+v, and now as %+v", index+1, room, d.regions)
	}
	d.showsThePicture()
	d.says("Right: "+card.Choices[card.Answer].Text, d.lesson.Tutor().Explanation)
	t.Log(d.lesson.Tutor().Explanation)
	d.play("enter")
}

// showsThePicture checks that a card leaves room for what its view is about.
func (d *desk) showsThePicture() {
	d.t.Helper()
	switch panels.TabOf(d.runs.View) {
	case panels.Game, panels.Stats:
		if shown := d.shownPanels(); shown == "" || shown == panels.Caption {
			d.t.Errorf("the view has no panel:\n%s", d.screen())
		}
	default:
		d.check(d.panel(panels.Picture), []string{`ahead [+-]\d`, "clock", braille})
	}
}

// An action that changes nothing starts the count, so this tests the conditions themselves.
func TestNoCardIsDoneByWaiting(t *testing.T) {
	for _, name := range presets.LessonNames() {
		lesson, err := presets.OpenLesson(name)
		if err != nil {
			t.Fatal(err)
		}
		d := sit(t, Config{Lesson: lesson})
		for i := range lesson.Cards {
			if err := d.controls.Act("resume", ""); err != nil || d.wait(2*longestWatch).lesson.Phase() != tutor.Predict {
				t.Errorf("%s, card %d: done without its key (%v)", name, i+1, err)
			}
			d.play("enter enter")
		}
	}
}

func TestMovingThroughALesson(t *testing.T) {
	d := sit(t, Config{PickLesson: true}).play("hitches enter").shows("Hitches +● ○ ○ ○", "!timeline")
	d.play("2 enter").shows("● ○ ○ ○", "not done yet")
	d.play("h 1200ms").shows("Watch what", "!The answer").play("9s").shows(`Not "About 33 ms". The answer: None`, "HELD")
	d.play("1m").shows("● ○ ○ ○").play("enter").shows("● ● ○ ○", "!HELD").play("backspace").shows("● ○ ○ ○", "1-2 answer")
	d.play("d").shows("not this card's key").play("r").shows("!not this card's key")
	d.play("enter enter enter enter enter enter enter enter").shows("▸ spiral")
	d.play("enter esc").shows("left the lesson", "!answer", "timeline")
	sit(t, Config{PickLesson: true}).play("enter").size(40, 12).says("What will the game do", "Run slower")
}

func TestTheVerdictFollowsTheRun(t *testing.T) {
	d := sit(t, Config{PickLesson: true}).play("hitches enter enter enter")
	d.play("down down down down down right esc 1 h 9s").shows("Right: They run anyway")
}

func longestLesson(t *testing.T) *presets.Lesson {
	t.Helper()
	lesson, err := presets.OpenLesson("hitches")
	if err != nil {
		t.Fatal(err)
	}
	text := func(length int, last string) string { return strings.Repeat("word ", length/5-1) + last }
	card := &lesson.Cards[0]
	card.Ask, card.Press, card.Choices = text(600, "asked"), text(200, "press"), nil
	card.Hint = text(200, "hint.")
	for i := range 5 {
		card.Choices = append(card.Choices, presets.Choice{Text: text(70, fmt.Sprint("last", i))})
	}
	return lesson
}

func TestTheLongestCardIsWholeAt80By23(t *testing.T) {
	lesson := longestLesson(t)
	card := lesson.Cards[0]
	sit(t, Config{Lesson: lesson}).play("a 1").says(card.Ask, card.Choices[4].Text, card.Hint, card.Press)
}

func TestOnASmallScreenTheCardAndThePictureTakeTurns(t *testing.T) {
	d := sit(t, Config{PickLesson: true}).play("hitches enter").size(40, 12).shows("A hitch is", "!ahead")
	d.play("1 h").shows("ahead", "Watch what", "!A hitch is").play("9s").says(d.lesson.Tutor().Explanation)

	d = sit(t, Config{Lesson: longestLesson(t)}).size(40, 12).shows("↑ ↓ more", "!asked")
	d.play(strings.Repeat("down ", 9)).shows("asked").play("1").shows("Now press")
}

func TestALessonThatIsLeftHoldsNothing(t *testing.T) {
	for _, watched := range []string{"", "1s", "2s", "15s"} {
		sit(t, Config{}).play("L accumulator enter 2 h " + watched + " esc 15s").shows("!HELD")
	}
}

func TestUsersTextIsShownAsWritten(t *testing.T) {
	const text = "👩\u200d🚀 می\u200cخواهم"
	s := preset(t, "hitch")
	s.Name, s.About = text, "about "+text
	sit(t, Config{Scenario: s}).says("hitchlab "+text, s.About)

	lesson, err := presets.OpenLesson("hitches")
	if err != nil {
		t.Fatal(err)
	}
	card := &lesson.Cards[0]
	lesson.Title, card.Ask, card.Hint, card.Press = "title "+text, "ask "+text, "hint "+text, "press "+text
	card.Choices[0].Text, card.Choices[1].Text = strings.Repeat("漢", 69)+"終", "choice "+text
	d := sit(t, Config{Lesson: lesson}).play("a 1")
	d.says(lesson.Title, card.Ask, card.Hint, card.Press, card.Choices[1].Text)
	for _, script := range []string{"", "h 15s"} {
		if screen := d.play(script).screen(); strings.Count(screen, "漢") != 69 || !strings.Contains(screen, "終") {
			t.Errorf("the choice is cut short:\n%s", screen)
		}
	}
}
