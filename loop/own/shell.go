package own

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"al.essio.dev/pkg/shellescape"
)

// ShellJoin writes a command, with quotes around each word that needs them.
func ShellJoin(words ...string) string {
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

// SelfCommand returns the command that starts hitchlab as the user started it this time.
func SelfCommand() string { return startedAs(os.Args[0]) }

// builtByGoRun matches where `go run` puts a program: a temporary folder, or Go's cache.
var builtByGoRun = regexp.MustCompile(`/(go-build\d+/b\d+/exe|[0-9a-f]{64}-d)/[^/]+$`)

func startedAs(path string) string {
	if builtByGoRun.MatchString(filepath.ToSlash(path)) {
		return "go run ."
	}
	return ShellJoin(path)
}
