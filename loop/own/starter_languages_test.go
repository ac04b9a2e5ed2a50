//go:build languages

// These tests run each starter in its real language, so they need more than Go.
// .ci/languages installs the rest, puts hitchlab on the PATH, and runs them.

package own_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/own"
)

// paste gives a command to a shell, and wants it to end with that status.
func paste(t testing.TB, folder, command string, status int) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command("sh", "-c", command)
	cmd.Dir, cmd.Stderr = folder, &stderr
	stdout, err := cmd.Output()
	if cmd.ProcessState.ExitCode() != status {
		t.Fatalf("%s: %v, want status %d\n%s%s", command, err, status, stdout, &stderr)
	}
	return string(stdout)
}

// write runs `hitchlab new`, and returns the command that it prints for checking.
func write(t testing.TB, folder, name string) string {
	t.Helper()
	printed := paste(t, folder, `hitchlab new "`+name+`"`, 0)
	match := regexp.MustCompile(`Check it: +(.*)`).FindStringSubmatch(printed)
	if match == nil {
		t.Fatalf("no command in:\n%s", printed)
	}
	return match[1]
}

// mend puts a right loop that sleeps in place of the naive one.
func mend(t testing.TB, path string) {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	loop, err := os.ReadFile("testdata/mended" + filepath.Ext(path) + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	calls, _, found := bytes.Cut(source, []byte("Your loop."))
	if !found {
		t.Fatal("the starter does not say where its loop begins")
	}
	if err := os.WriteFile(path, bytes.Join([][]byte{calls, loop}, []byte("\n")), 0o600); err != nil {
		t.Fatal(err)
	}
}

// results runs a check, and returns the result of each rule.
func results(t *testing.T, folder, command string, status int) map[string]string {
	t.Helper()
	printed := paste(t, folder, strings.Replace(command, "hitchlab check", "hitchlab check --format json", 1), status)
	var loops []struct{ Rules []struct{ ID, Result string } }
	if err := json.Unmarshal([]byte(printed), &loops); err != nil || len(loops) != 1 {
		t.Fatalf("%v: %s", err, printed)
	}
	byRule := map[string]string{}
	for _, rule := range loops[0].Rules {
		byRule[rule.ID] = rule.Result
	}
	return byRule
}

func TestLanguagesStartersPassOnceMended(t *testing.T) {
	t.Parallel()
	for _, extension := range own.StarterExtensions {
		t.Run(extension, func(t *testing.T) {
			t.Parallel()
			folder, name := t.TempDir(), "my games/a kid's loop"+extension
			command := write(t, folder, name)
			if extension != ".star" { // a script has no stdin
				keepsEveryDigit(t, folder, command)
			}
			mend(t, filepath.Join(folder, name))
			got := results(t, folder, command, 0)
			for _, rule := range []string{"speed", "fixed", "smooth", "gap", "overload", "input", "uptime"} {
				if got[rule] != "pass" {
					t.Errorf("the mended loop should pass %s: %v", rule, got)
				}
			}
		})
	}
}

// keepsEveryDigit answers a starter by hand. It must build with no warning, and end quietly.
func keepsEveryDigit(t *testing.T, folder, check string) {
	t.Helper()
	command := strings.Replace(check, "hitchlab check --", `printf '0\n1\n' | LANG=de_DE.UTF-8`, 1)
	const want = `^wait_for_frame\npressed\nupdate 0\.016666666666666666 1\ndraw 0\.016666666666666666 ?(?i:nan)?\nwait_for_frame\n$`
	if out := paste(t, folder, "exec 2>&1; "+command, 0); !regexp.MustCompile(want).MatchString(out) {
		t.Error(out)
	}
}

func TestLanguagesNodeSurvivesABurstAfterALog(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	write(t, folder, "loop.js")
	// Nothing reads at first, so the pipe fills.
	const burst = `sed -i 's|const step = 1 / 60;|&console.log("hi"); for (let i = 0; i < 9000; i++) update(step); return;|' loop.js
		node loop.js | (read first; sleep 0.5; grep -c update)`
	if got := paste(t, folder, burst, 0); got != "9000\n" {
		t.Errorf("%s updates came", got)
	}
}

func BenchmarkCheckNodeStarter(b *testing.B) {
	folder := b.TempDir()
	command := write(b, folder, "loop.js")
	mend(b, filepath.Join(folder, "loop.js"))
	for b.Loop() {
		paste(b, folder, command, 0)
	}
}
