package tui

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/workbench"
)

func readLesson(t testing.TB, text string) *presets.Lesson {
	t.Helper()
	l, err := presets.ReadLesson(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	l.Name = "mine"
	return l
}

var keepsTime = strings.Replace(oneStepAtMost, "if leftover", "while leftover", 1)

func codeCard(task, code, more string) string {
	return "\n[[card]]\ntask = '" + task + "'\ncode = '''\n" + code + "'''\nsolution = '''\n" + keepsTime + "'''\nexplain = 'So it goes.'\n" + more
}

// codeLesson is two carry cards. Nothing mends the second but a call of pressed.
func codeLesson(t *testing.T) Config {
	t.Helper()
	text := "title = 'Code'" +
		codeCard("Keep time.", oneStepAtMost, "carry = true\nrules = ['speed', 'fixed']\nhints = ['A nudge.', 'The line.']") +
		codeCard("Jump.", keepsTime+"# given\n", "carry = true\nrules = ['input']")
	return Config{Lesson: readLesson(t, text), LessonFile: "/mine.toml", ProgressFolder: t.TempDir()}
}

func (d *desk) standing(c Config) course.Standing {
	return d.library.store.Standing(course.Lesson{Lesson: c.Lesson, File: c.LessonFile})
}

func TestACodeCardTellsWhatIsBrokenAndPassesOnceItIsMended(t *testing.T) {
	t.Chdir(t.TempDir())
	c := codeLesson(t)
	d := sit(t, c).shows("Keep time", "checking").checked().wait(1e9)
	d.shows("✗ speed", "50%", "✓ fixed", braille, "a see why", "!never runs more", "!So it goes")
	d.play("enter enter").shows("not passed yet", "Keep time")
	d.play("a").shows("never runs more than one step", "!A nudge")
	d.play("a").shows("A nudge", "!The line").play("a E").shows("The line").play(mend+" esc").shows("Running your new code", "!loop passes")
	d.checked().play("5s").shows("✓ Your loop passes", "So it goes", "w save your loop")
	if a := d.standing(c).Answers; len(a) != 1 || !a[0].Right || a[0].Help != course.WithHints {
		t.Errorf("it is recorded as %+v", a)
	}
	d.play("w w").says("check loop-1.star")
	holds(t, "loop-1.star", keepsTime)
	d.play("enter").checked().shows("✗ input", "never", "!loop passes")
	d.play("k w").shows("Code: its last card is still to do", "1 skipped", "Your loop is in loop-1.star", "check loop-1.star")
	if told := d.close(); len(told) != 1 || !strings.Contains(told[0], "check loop-1.star") {
		t.Errorf("on quitting it says %q", told)
	}
}

func TestTheLearnersOwnCodeCarriesOverUnlessTheySkipped(t *testing.T) {
	t.Parallel()
	c := codeLesson(t)
	sit(t, c).play("k").size(80, 40).shows("# given")
	c.Card = 1
	sit(t, c).play("E #mine enter " + mend + " esc").passed().shows("loop passes").close()
	c.Card = 2
	sit(t, c).size(80, 40).shows("#mine", "!# given")
}

func TestTheSolutionComesAfterTheHintsAndIsRecorded(t *testing.T) {
	t.Parallel()
	c := codeLesson(t)
	d := sit(t, c).play("E #mine enter esc a a a").shows("to take the solution", "!loop passes")
	d.play("a").passed().shows("loop passes", "!#mine")
	if a := d.standing(c).Answers; len(a) != 1 || a[0].Right || a[0].Help != course.FromSolution {
		t.Errorf("it is recorded as %+v", a)
	}
	sit(t, c).shows("#mine")
	d.play("u").checked().shows("#mine", "!loop passes")
}

func TestEditsOnACodeCardAreNeverLost(t *testing.T) {
	for name, then := range map[string]string{
		"quitting in the editor": "", "an error": "( esc", "leaving": "esc L", "skipping": "esc k",
		"starting again": "esc r", "another lesson": "esc L enter",
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			c := codeLesson(t)
			c.Card = 1
			sit(t, c).play("E #mine enter " + then).close()
			sit(t, c).shows("#mine").play("r").shows("!#mine").play("u").shows("#mine")

			c.ProgressFolder = filepath.Join(c.ProgressFolder, "progress.json", "no folder")
			sit(t, c).play("E #mine enter " + then).close()
			holds(t, "mine-1.star", "#mine")
		})
	}
}

func TestAnErrorOnACodeCardPointsAtItsLine(t *testing.T) {
	t.Parallel()
	d := sit(t, codeLesson(t)).play("E x esc").checked().shows("✗ +6 ", "line 6", "Keep time")
	d.play("E").size(40, 12).shows("line 6").size(20, 7).play("esc a a").size(80, 23).shows("The line")
}

func TestABlindCardNamesNoRule(t *testing.T) {
	lesson := readLesson(t, "title = 'Test'"+codeCard("Find it.", oneStepAtMost, "blind = true\nrules = ['speed']"))
	d := sit(t, Config{Lesson: lesson}).checked()
	for _, key := range strings.Fields("1 2 3 4 5 6 7 8") {
		d.play(key+" 1s").shows("!passes", "▸"+key, "![✗✓] speed", "!A player", "!see why")
	}
	t.Chdir(t.TempDir())
	d.play("3 E "+mend+" esc").passed().shows("loop passes", "▸3 30 Hz").close()
}

func TestALongLineIsCutOnlyByTheScreen(t *testing.T) {
	t.Parallel()
	const long = "    draw(previous + (current - previous) * alpha, alpha)  # blend the two"
	code := strings.Replace(oneStepAtMost, "    draw(previous + (current - previous) * alpha)", long, 1)
	d := sit(t, Config{Lesson: readLesson(t, "title = 'T'"+codeCard("Go.", code, "rules = ['speed']"))}).checked()
	d.says(long, "50% on 30 Hz")
	d.play("E").says(long, "50% on 30 Hz")
}

// retype replaces all that the code card has.
func (d *desk) retype(code string) *desk {
	d.play("E")
	for range 40 {
		d.Update(tea.KeyMsg{Type: tea.KeyCtrlX})
	}
	d.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(strings.TrimSuffix(code, "\n")), Paste: true})
	return d.play("esc")
}

// The program is started afresh for each lesson. The learner's code is each
// solution under other names, so it is seen to be theirs that carries over.
// Package course checks each solution, so only the last loop is checked here.
func TestTheCourseEndsWithALoopThatPassesTheCheck(t *testing.T) {
	t.Chdir(t.TempDir())
	c, theirs := Config{PickLesson: true, ProgressFolder: t.TempDir()}, strings.NewReplacer("last", "earlier")
	var d *desk
	for _, name := range presets.LessonNames() {
		lesson, err := presets.OpenLesson(name)
		if err != nil {
			t.Fatal(err)
		}
		if !lesson.Core {
			continue
		}
		carried := d != nil
		d = sit(t, c).shows("▸ " + name).play("enter")
		for _, card := range lesson.Cards {
			if len(card.Choices) > 0 { // or a lesson that ends on a question would not be done
				d.play(strconv.Itoa(card.Answer + 1))
			}
			if card.Type != presets.CodeCard {
				if err := d.cards.Skip(); err != nil {
					t.Fatal(err)
				}
				d.size(80, 23)
				continue
			}
			if script := d.runs.Script(); carried && card.Exercise.Carry && !card.Exercise.Blank && !strings.Contains(script, "earlier") {
				t.Fatalf("%s starts from code that is not the learner's:\n%s", name, script)
			}
			d.retype(theirs.Replace(card.Exercise.Solution)).passed().shows("loop passes").play("enter")
		}
	}
	d.play("w").says("check loop-1.star")
	d.play("enter").shows("extras +▸ picture") // the whole core is done
	saved, err := os.ReadFile("loop-1.star")
	if err != nil || !strings.Contains(string(saved), "earlier") {
		t.Fatalf("the saved loop is %q (%v)", saved, err)
	}
	if report, err := new(judge.Demands).Run(t.Context(), own.Script{Source: string(saved)}); err != nil || !report.Holds() {
		t.Errorf("it does not pass: %+v (%v)", report, err)
	}
}

func TestLongCodeLosesItsSetUpBeforeThePictureGoes(t *testing.T) {
	t.Parallel()
	lesson := readLesson(t, "title = 'T'"+codeCard("Mend it.", strings.Repeat("first = 1\n", 6)+oneStepAtMost, "rules = ['speed']"))
	d := sit(t, Config{Lesson: lesson}).checked().play("2s").shows("! 1 first", "while True", "draw", "step due")
	d.play("E").shows(" 1 first", "!step due")
}

func TestUGoesBackThroughEveryVersionAfterARestart(t *testing.T) {
	t.Parallel()
	c := codeLesson(t)
	d := sit(t, c).play("E #first enter esc esc esc").shows("Keep time", "#first")
	d.play("p r e v i o u s").shows("!#first").close() // typed with the editor closed
	d = sit(t, c).size(80, 40).shows("viousnow")
	d.play("u").shows("#first", "!viousnow").play("u").shows("no earlier code")
}

func TestTwoCopiesOnOneCardKeepBothVersions(t *testing.T) {
	t.Parallel()
	c := codeLesson(t)
	one, two := sit(t, c), sit(t, c)
	one.play("E #one enter esc")
	two.play("E #two enter esc")
	sit(t, c).shows("#two").play("u").shows("#one")
}

func TestSteadyTypingIsSavedAsOneVersion(t *testing.T) {
	t.Parallel()
	c := codeLesson(t)
	d := sit(t, c).play("E #stood")
	d.Update(workbench.JotMsg{})
	sit(t, c).shows("#stood")
	d.play("2s")
	for typed := "#stoodxy"; len(typed) < 14; typed += "xy" {
		if !d.workbench.Editing() || d.workbench.AwaitJot() != nil {
			t.Fatal("no save is on its way")
		}
		d.play("x 1s y 1s").Update(workbench.JotMsg{})
		sit(t, c).shows(typed) // as after a kill
	}
	sit(t, c).play("u").shows("#stood", "!#stoodx")
}

func TestTheSolutionNeverReplacesALoopThatPassed(t *testing.T) {
	t.Parallel()
	c := codeLesson(t)
	d := sit(t, c).play("E #mine enter " + mend + " esc").passed().shows("loop passes")
	d.play("r a a a a").passed().shows("This is the solution")
	if loop, _ := d.library.store.Loop(course.Lesson{Lesson: c.Lesson, File: c.LessonFile}); !strings.Contains(loop.Code, "#mine") {
		t.Errorf("the learner's loop is now\n%s", loop.Code)
	}
}
