package own

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"

	"al.essio.dev/pkg/shellescape"
)

// ShellJoin writes a command, with quotes where its words need them.
func ShellJoin(words ...string) string {
	if runtime.GOOS == "windows" {
		return windowsJoin(words)
	}
	return shellescape.QuoteCommand(words)
}

// special matches what cmd or PowerShell would act on. It takes in the
// backslashes before it, since one that stood before a quote would escape it.
var special = regexp.MustCompile(`\\*[\s&|<>()[\]{}^;!',$#` + "`]+")

// windowsJoin writes for both cmd and PowerShell, which share only double quotes.
func windowsJoin(words []string) string {
	// To PowerShell, a line that starts with a quote is a string and no command.
	line := special.ReplaceAllString(words[0], `"$0"`)
	for _, word := range words[1:] {
		if word == "" || special.MatchString(word) {
			word = `"` + word + `"`
		}
		line += " " + word
	}
	return line
}

// SelfCommand writes a command that gives hitchlab these arguments, and starts it as the user did this time.
func SelfCommand(args ...string) string { return ShellJoin(append(startedAs(os.Args[0]), args...)...) }

// builtByGoRun matches where `go run` puts a program: a temporary folder, or Go's cache.
var builtByGoRun = regexp.MustCompile(`/(go-build\d+/b\d+/exe|[0-9a-f]{64}-d)/[^/]+$`)

func startedAs(path string) []string {
	if builtByGoRun.MatchString(filepath.ToSlash(path)) {
		return []string{"go", "run", "."}
	}
	return []string{path}
}
