package tui

import (
	"os"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

func TestDocsNameEveryKey(t *testing.T) {
	t.Parallel()
	read := func(page string) string {
		text, err := os.ReadFile("../docs/" + page)
		must(t, err)
		return string(text)
	}
	expect := func(pages string, groups ...widget.KeyGroup) {
		for _, g := range groups {
			for _, binding := range g.Bindings {
				for key := range strings.FieldsSeq(binding.Shown) {
					if !strings.Contains(pages, "`"+key+"`") {
						t.Errorf("the docs do not name the key %s: %s", key, binding.Help)
					}
				}
			}
		}
	}
	keys := sit(t, Config{}).keys
	expect(read("watch.md")+read("screen.md"), keys.free()...)
	expect(read("learn.md"), keys.card, keys.codeCard)
}
