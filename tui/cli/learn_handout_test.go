package cli_test

import (
	"html"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

const worksheetLesson = `format = 1
title = "<script>alert(1)</script>"
belief = "A belief."
recap = ["A recap."]

[[card]]
ask = "How many **steps** <i>run</i>?"
number = "frame.steps"
key = "h"
until = "frame.raw_ms >= 120"
explain = "It ran {frame.steps} steps."
show = ["ring", "clock"]

[[card]]
ask = "Which?"
choices = [{ text = "This", why = "Not this." }, "That"]
answer = 2
explain = "Because."

[[card]]
ask = "When?"
number = "frame.steps"
key = "h"
until = "frame.steps > 1000"
explain = "Never."

[[card]]
task = "Mend it."
rules = ["speed"]
hints = ["A nudge."]
explain = "Mended."
code = """
while True:
    wait_for_frame()
    draw(update(1 / 60))
"""
solution = """
last = clock()
while True:
    now = wait_for_frame()
    draw(update(now - last))
    last = now
"""
`

func TestOnlyTheTeachersCopyOfAWorksheetHasAnswers(t *testing.T) {
	file := filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(file, []byte(worksheetLesson), 0o600); err != nil {
		t.Fatal(err)
	}
	students, teachers := call("", "learn", file, "--handout"), call("", "learn", file, "--answers")
	for _, page := range []string{students.stdout, teachers.stdout} {
		expect(t, "either copy", page, "&lt;script&gt;", "<b>steps</b> &lt;i&gt;", "<svg", "real time<", `update\(1 / 60\)`, "!<script|<i>|href=|src=")
	}
	for _, answer := range []string{"Answer: 5", "It ran 5 steps", "Answer: That", "Not this", "Because", "now - last", "A nudge", "Mended", "A belief", "A recap", "could not be played"} {
		expect(t, "the students' copy", students.stdout, "!"+answer)
		expect(t, "the teacher's copy", teachers.stdout, answer)
	}
	expect(t, "the teacher's warnings", teachers.stderr, "card 3 could not be played: its until is never met")
	first, _, _ := strings.Cut(students.stdout, "</svg>")
	expect(t, "a picture of the ring and the clock", first, "!leftover|alpha|step due")
	if pictures := strings.Count(students.stdout, "<svg"); pictures != 2 {
		t.Errorf("there are %d pictures, but only two cards have one", pictures)
	}
}

func TestEveryBuiltInLessonHasAWholeTeachersCopy(t *testing.T) {
	for _, name := range presets.LessonNames() {
		expect(t, name, output(t, "", "learn "+name+" --answers"), "Teacher's copy", "!could not be played|NaN")
	}
}

func TestTheWorkshopsHandoutKeepsTheLoopForItsLastPage(t *testing.T) {
	sheets, home, _ := strings.Cut(html.UnescapeString(output(t, "", "learn --handout")), `<div class="home">`)
	defaults := sim.Defaults()
	if loop, err := defaults.Listing(false); err != nil || !strings.Contains(home, strings.TrimSpace(loop)) || !strings.Contains(home, "<svg") {
		t.Errorf("the last page lacks the loop or the picture (%v):\n%s", err, home)
	}
	for _, name := range presets.LessonNames() {
		lesson, err := presets.OpenLesson(name)
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(sheets, "<h1>"+lesson.Title+"</h1>") != lesson.Workshop {
			t.Errorf("%s has a star: %v", name, lesson.Workshop)
		}
	}
	expect(t, "the worksheets", sheets, `!update\(now - last\)`, "!leftover [-+]=", "!while leftover", `!\(current - previous\)`, `!min\(now`)
}
