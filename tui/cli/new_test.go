//go:build unix

package cli_test

import (
	"os"
	"testing"
)

func TestNewPrintsCommandsToPaste(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", "")
	for name, patterns := range map[string][]string{
		"loop.star":        {`Check it: \S+ check loop.star Watch it: \S+ loop.star$`, "!warning"},
		"-dash.star":       {`check \./-dash.star`},
		"a folder/loop.js": {`check -- node 'a folder/loop.js' `, `--loop own -- node 'a folder/loop.js'$`, "warning: node was not found"},
		"loop.c":           {`Check it: cc -o loop-c loop.c -lm && \S+ check -- \./loop-c Watch it: cc `},
	} {
		o := call("", "new", "--", name)
		if _, err := os.Stat(name); err != nil || o.status != 0 {
			t.Errorf("%s: exit %d: %v", name, o.status, err)
		}
		expect(t, name, o.stderr+o.stdout, patterns...)
	}
}

func TestMistakesWithAStarterAreExplained(t *testing.T) {
	t.Chdir(t.TempDir())
	const mine = "my work"
	if err := os.WriteFile("loop.py", []byte(mine), 0o600); err != nil {
		t.Fatal(err)
	}
	const extensions = ".star .py .js .lua .c .cpp .cs .go .java .rs"
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"new", "loop.py"}, 1, "already exists"},
		{[]string{"run", "loop.py"}, 1, "--loop own -- python3 loop.py"},
		{[]string{"check", "loop.py"}, 1, "check -- python3 loop.py"},
		{[]string{"new", "loop.rb"}, 2, extensions},
		{[]string{"new", "loop"}, 2, extensions},
		{[]string{"new", "--adapter", "unity"}, 2, "pygame"},
		{[]string{"new", "--adapter", "js", "game.js"}, 2, "not both"},
		{[]string{"new"}, 2, extensions},
	} {
		o := call("", c.args...)
		if o.status != c.status {
			t.Errorf("%v: exit %d, want %d", c.args, o.status, c.status)
		}
		expect(t, "the error", o.stderr, c.says)
	}
	kept, _ := os.ReadFile("loop.py")
	if files, _ := os.ReadDir("."); string(kept) != mine || len(files) != 1 {
		t.Errorf("the folder has %v, and loop.py has %q", files, kept)
	}
}

func TestNewWritesAnAdapterOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	for adapter, name := range map[string]string{"pygame": "hitchlab.py", "js": "hitchlab.js"} {
		expect(t, adapter, call("", "new", "--adapter", adapter).stdout, "Wrote "+name, `hitchlab\.draw`, `check -- \S+ game\.`)
		expect(t, adapter, call("", "new", "--adapter", adapter).stderr, name+" already exists")
	}
}

func TestAScriptsErrorNamesItsFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("mine.star", []byte("x = 1\ny = z\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{"check", "run"} {
		expect(t, command, call("", command, "mine.star").stderr, "hitchlab: mine.star: line 2: z has no value")
	}
}
