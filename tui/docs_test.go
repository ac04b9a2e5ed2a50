package tui

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestDocsListTheKeys(t *testing.T) {
	t.Parallel()
	var b strings.Builder
	groups := sit(t, Config{}).keys
	for _, g := range append(groups.free(), groups.card, groups.codeCard) {
		fmt.Fprintf(&b, "\n| %s | |\n|---|---|\n", g.Title)
		for _, k := range g.Bindings {
			fmt.Fprintf(&b, "| `%s` | %s |\n", strings.ReplaceAll(k.Shown, " ", "` `"), k.Help)
		}
	}
	page, err := os.ReadFile("../docs/screen.md")
	if want := "<!-- generated: keys -->\n" + b.String() + "\n<!-- end -->"; err != nil || !strings.Contains(string(page), want) {
		t.Errorf("docs/screen.md should hold this (%v):\n%s", err, want)
	}
}
