//go:build unix

package own

import (
	"strings"
	"testing"
)

func TestHitchlabIsNamedAsItWasStarted(t *testing.T) {
	for path, want := range map[string]string{
		"hitchlab":                           "hitchlab",
		"./my tools/hitchlab":                "'./my tools/hitchlab'",
		"/tmp/go-build123/b001/exe/hitchlab": "go run .",
		"/cache/ab/" + strings.Repeat("ab", 32) + "-d/hitchlab": "go run .",
	} {
		if got := ShellJoin(startedAs(path)...); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestCommandsForWindowsNeverStartWithAQuote(t *testing.T) {
	for want, words := range map[string][]string{
		`hitchlab check loop.star --display=59.94`:        {"hitchlab", "check", "loop.star", "--display=59.94"},
		`C:\Jo" "Li\hitchlab.exe check "my loop.star" ""`: {`C:\Jo Li\hitchlab.exe`, "check", "my loop.star", ""},
		`C:\a" ("x86")"\b"\("c.exe "#1.star" "a|b"`:       {`C:\a (x86)\b\(c.exe`, "#1.star", "a|b"},
	} {
		if got := windowsJoin(words); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
