package diagram

import (
	"strings"
	"testing"
)

func TestOnlyTheLinesThatRanAreWalked(t *testing.T) {
	for words, want := range map[string]string{
		"display=60":                       "now delta delta if leftover while if previous leftover while alpha draw(previous",
		"display=144":                      "now delta delta if leftover while alpha draw(previous",
		"display=144 mistake=if-for-while": "now delta delta if leftover if alpha draw(previous",
		"display=30 max-steps=1":           "now delta delta if leftover while if previous leftover while if alpha draw(previous",
		"loop=lockstep frame-limit=30":     "now position draw(position)",
	} {
		f := &at(t, words, 1, Beat{}).History.Back(0).Frame
		var firstWords []string
		for _, beat := range Lines(f) {
			firstWords = append(firstWords, strings.Fields(f.Code(0)[beat.Line-1].Text)[0])
		}
		if got := strings.Join(firstWords, " "); got != want {
			t.Errorf("%s: %s", words, got)
		}
	}
}
