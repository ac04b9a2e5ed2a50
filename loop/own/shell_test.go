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
		if got := startedAs(path); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}
