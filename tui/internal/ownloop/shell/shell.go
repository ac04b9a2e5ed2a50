// Package shell writes commands that work when the user pastes them.
package shell

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"al.essio.dev/pkg/shellescape"
)

// Join writes a command, with quotes around each word that needs them.
func Join(words ...string) string {
	if runtime.GOOS != "windows" {
		return shellescape.QuoteCommand(words)
	}
	// Only double quotes are understood by both cmd and PowerShell.
	var quoted []string
	for _, word := range words {
		if word == "" || strings.ContainsAny(word, " \t&()[]{}^;!'`,$") {
			word = `"` + word + `"`
		}
		quoted = append(quoted, word)
	}
	return strings.Join(quoted, " ")
}

// Self returns the command that starts hitchlab as the user started it this time.
func Self() string { return startedAs(os.Args[0]) }

// builtByGoRun matches where `go run` puts a program: a temporary folder, or Go's cache.
var builtByGoRun = regexp.MustCompile(`/(go-build\d+/b\d+/exe|[0-9a-f]{64}-d)/[^/]+$`)

func startedAs(path string) string {
	if builtByGoRun.MatchString(filepath.ToSlash(path)) {
		return "go run ."
	}
	return Join(path)
}
