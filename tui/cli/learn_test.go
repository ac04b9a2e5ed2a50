package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
)

// No test may reach the user's own progress.
func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "hitchlab")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if err := os.Setenv("XDG_STATE_HOME", folder); err != nil {
		panic(err)
	}
	m.Run()
}

func TestLearnsWrongCalls(t *testing.T) {
	name := presets.LessonNames()[0]
	for line, want := range map[string]string{
		"--card 1": "needs a lesson", "--print": "needs a lesson", "--format json": "goes with --results",
		"--results --reset": "none of the others", name + " --card 0": "from 1", name + " --card 999": "the last card",
	} {
		if o := call("", strings.Fields("learn "+line)...); o.status != 2 || !strings.Contains(o.stderr, want) {
			t.Errorf("%s: %+v", line, o)
		}
	}
}

func TestPrintResultsAndReset(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	name := presets.LessonNames()[0]
	file := name + ".toml"
	expect(t, "print", output(t, "", "learn --print "+name), `\[\[card\]\]`)
	check(os.WriteFile(file, []byte("[[card]]\nask = 'A?'\nchoices = ['a', 'b']\nanswer = 1\nkey = 'h'\nuntil = 'total.frames >= 1'\nexplain = 'So.'"), 0o600))
	l, err := presets.OpenLesson(file)
	check(err)
	folder, err := course.Folder()
	check(err)
	store, mine := course.NewStore(folder), course.FromFile(l, file)
	store.Answer(mine, 0, "<a>\x1b[2J", true)
	store.Finish(mine)
	expect(t, "text", output(t, "", "learn --results"), "done: 1 of", file+": done, 1 of 1 right card 1, right: <a>", "!\x1b", "Not begun: "+name)
	expect(t, "json", output(t, "", "learn --results --format json "+file), `"status": "done"`, `"ask": "A\?", "answer": "<a>`)
	output(t, "", "learn --reset "+name)
	expect(t, "another's reset", output(t, "", "learn --results"), "done: 1 of")
	if o := call("", "learn", "--reset"); !strings.Contains(o.stderr, filepath.Join(folder, "old-1")) {
		t.Errorf("it does not say where the old progress is: %+v", o)
	}
	expect(t, "reset", output(t, "", "learn --results"), "done: 0 of")
	check(os.WriteFile(filepath.Join(folder, "progress.json"), []byte("{"), 0o600))
	if o := call("", "learn", "--results"); o.status != 1 || !strings.Contains(o.stderr, "damaged") {
		t.Errorf("%+v", o)
	}
}

func TestResultsInJSONEscapeControls(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	path := filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(path, []byte(`title = "a\u009b\u202e\u007f"`+"\n[[card]]\nsay = 's'"), 0o600); err != nil {
		t.Fatal(err)
	}
	if o := call("", "learn", path, "--results", "--format", "json"); !strings.Contains(o.stdout, `"a\u009b\u202e\u007f"`) {
		t.Errorf("%+v", o)
	}
}
