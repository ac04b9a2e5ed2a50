//go:build languages

// These tests run each starter in its real language, so they need more than Go.
// .ci/languages installs the rest, and runs them.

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

// install builds hitchlab into a folder on the PATH.
func install(t testing.TB) {
	t.Helper()
	folder := t.TempDir()
	if out, err := exec.Command("go", "build", "-o", folder, "github.com/hitchlab/hitchlab").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	t.Setenv("PATH", folder+string(os.PathListSeparator)+os.Getenv("PATH"))
}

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

// mend puts a right loop in place of the naive one.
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

func TestStartersBreakSpeedUntilMended(t *testing.T) {
	install(t)
	for _, extension := range own.StarterExtensions {
		t.Run(extension, func(t *testing.T) {
			folder, name := t.TempDir(), "my games/a kid's loop"+extension
			command := write(t, folder, name)
			if got := results(t, folder, command, 3); got["speed"] != "fail" {
				t.Errorf("the naive loop should break speed: %v", got)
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

func TestStartersKeepEveryDigitAndEndQuietly(t *testing.T) {
	for _, extension := range own.StarterExtensions[1:] { // a script has no stdin
		t.Run(extension, func(t *testing.T) {
			s, err := own.WriteStarter(filepath.Join(t.TempDir(), "loop"+extension))
			if err != nil {
				t.Fatal(err)
			}
			if s.Build != nil {
				if out, err := exec.Command(s.Build[0], s.Build[1:]...).CombinedOutput(); err != nil || len(out) > 0 {
					t.Fatalf("it should build with no warning: %v\n%s", err, out)
				}
			}
			cmd := exec.Command(s.Program[0], s.Program[1:]...)
			cmd.Env = append(os.Environ(), "LANG=de_DE.UTF-8")
			cmd.Stdin = strings.NewReader("0\n1\n")
			out, err := cmd.CombinedOutput()
			const want = `^wait_for_frame\npressed\nupdate 0\.016666666666666666 1\ndraw 0\.016666666666666666 ?(?i:nan)?\nwait_for_frame\n$`
			if err != nil || !regexp.MustCompile(want).Match(out) {
				t.Errorf("%v\n%s", err, out)
			}
		})
	}
}

func BenchmarkCheckNodeStarter(b *testing.B) {
	install(b)
	folder := b.TempDir()
	command := write(b, folder, "loop.js")
	mend(b, filepath.Join(folder, "loop.js"))
	for b.Loop() {
		paste(b, folder, command, 0)
	}
}
