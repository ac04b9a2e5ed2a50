package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestClassReadsWhatResultsPrints(t *testing.T) {
	const today = `\d{4}-\d\d-\d\d`
	state := t.TempDir()
	t.Setenv("XDG_STATE_HOME", state)
	t.Chdir(state)
	save := func(path, text string) {
		t.Helper()
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("hitchlab/progress.json", `{"format": 1, "lessons": [
		{"name": "gone", "finished": "1", "answers": {"2": {"answer": "Two", "right": false}}},
		{"file": "/moved/mine.toml", "at": "3", "answers": {"4": {"answer": "Four", "right": true}}}]}`)
	o := call("", "learn", "--results", "--name", "First\nStudent")
	expect(t, "results", o.stdout, "Name: First Student Date: "+today, "gone: done, 0 of 0 right earlier card, wrong: Two", "earlier card, right: Four")
	expect(t, "warnings", o.stderr, `without its cards: .*"gone"`, "mine.toml")
	save("in/a.txt", o.stdout)
	save("in/b.txt", "I forgot.")
	save("in/c.txt", output(t, "", "learn --results --format json"))

	o = call("", "class", "in/*.txt", "in/a.txt", "missing.txt")
	expect(t, "table", o.stdout, `skipped loop First Student `+today+` 1 1 of 2 \S+ \S+ 0 - c `+today+` 1 1 of 2 \S+ \S+ 0 - code and`)
	expect(t, "errors", o.stderr, "b.txt is left out: it holds nothing", "missing.txt is left out", "2 of 4 files")
	if o.status != 1 {
		t.Errorf("exit %d", o.status)
	}
	expect(t, "csv", output(t, "", "class in/c.txt --format csv"), "^student,file,", "c.txt,"+today+",1,1,2,")
	for _, line := range []string{"class", "learn --name A", "learn --results --name=", "learn --results --name " + strings.Repeat("a", 61)} {
		if o := call("", strings.Fields(line)...); o.status != 2 {
			t.Errorf("%s: %+v", line, o)
		}
	}
}

func TestClassChecksEachLoopItself(t *testing.T) {
	results := func(code string) string {
		return "Lessons done: 0 of 1. Right at the first try: 0 of 0.\n\nYour loop, as it passed card 4 of alpha:\n    " + strings.ReplaceAll(code, "\n", "\n    ")
	}
	inFolderWith(t, map[string]string{"a.txt": results(rightLoop), "b.txt": results("while True:\n    wait_for_frame()\n    update(1)\n    draw(0)"), "c.txt": results("import os")})
	expect(t, "the table", output(t, "", "class a.txt b.txt c.txt"), `a - .* passes \(alpha\) b - .* breaks speed \(alpha\) c - .* does not run`)
	expect(t, "the CSV", output(t, "", "class c.txt --format csv"), "loop_check,loop_fault", "does not run,.?line 1")
}

func TestClassJudgesALoopByTheLessonThatItPassed(t *testing.T) {
	const variableSteps = `
    last = clock()
    while True:
        now = wait_for_frame()
        draw(update(now - last))
        last = now`
	results := func(lesson string) string {
		return "Lessons done: 0 of 1. Cards right: 0 of 0.\n\nYour loop, as it passed card 4 of " + lesson + ":" + variableSteps
	}
	inFolderWith(t, map[string]string{"a.txt": results("two-clocks"), "b.txt": results("accumulator"), "c.txt": results("unknown")})
	expect(t, "the table", output(t, "", "class a.txt b.txt c.txt"), `passes \(two-clocks\) b .* breaks fixed \(accumulator\) c .* breaks fixed`)
}
