// Package pages lets tests keep the generated parts of the docs true.
package pages

import (
	"flag"
	"os"
	"strings"
	"testing"
)

// KeepTrue checks the part of a page between two markers, or with -update writes it.
func KeepTrue(t *testing.T, path, name, want string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	opening, closing := "<!-- generated: "+name+" -->\n", "<!-- end -->"
	before, rest, _ := strings.Cut(string(data), opening)
	got, after, found := strings.Cut(rest, closing)
	switch {
	case !found:
		t.Errorf("%s has no place for %s", path, name)
	case flag.Lookup("update").Value.String() == "true":
		if err := os.WriteFile(path, []byte(before+opening+want+closing+after), 0o600); err != nil {
			t.Fatal(err)
		}
	case got != want:
		t.Errorf("%s in %s is out of date: run go test ./tui ./tui/cli -run Docs -update", name, path)
	}
}
