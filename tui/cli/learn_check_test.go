package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/presets"
)

func TestEveryBuiltInLessonPassesItsCheckWithNoNote(t *testing.T) {
	o := call("", "learn", "--check")
	lessons := len(presets.LessonNames())
	if o.status != 0 || strings.Count(o.stdout, "no fault") != lessons || strings.Count(o.stdout, "\n") != lessons {
		t.Errorf("status %d:\n%s%s", o.status, o.stdout, o.stderr)
	}
}

func TestCheckingALessonNamesTheFaultyCard(t *testing.T) {
	const lesson = `[[card]]
say = "Hello."
[[card]]
id = "limit"
ask = "How many?"
choices = ["Two", "Seven\u001b"]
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
	expect(t, "the report", o.stdout, "mine: faults in 1 of 2 cards", `card 2 \(limit\): The answer is 2.*the run shows 1, "Two"`, "!\x1b")
}
