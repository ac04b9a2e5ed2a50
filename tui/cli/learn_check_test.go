package cli_test

import (
	"os"
	"path/filepath"
	"testing"
)

func TestCheckingALessonNamesTheFaultyCard(t *testing.T) {
	const lesson = `[[card]]
say = "Hello."
[[card]]
id = "limit"
ask = "How many?"
choices = [{ text = "Two\u001b", when = "frame.steps == 2" }, "Seven"]
answer = 2
key = "h"
until = "total.panics >= 1"
explain = "It ran {frame.steps}."
settings = { max-steps = 2 }
`
	file := filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(file, []byte(lesson), 0o600); err != nil {
		t.Fatal(err)
	}
	o := call("", "learn", file, "--check")
	if o.status != 3 || o.stderr != "" {
		t.Errorf("%+v", o)
	}
	expect(t, "the report", o.stdout, "mine: faults in 1 of 2 cards", `card 2 \(limit\): Choice 1, "Two.*is marked wrong`, "!\x1b")
}
