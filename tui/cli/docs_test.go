package cli_test

import (
	"flag"
	"os"
	"regexp"
	"testing"
)

// Each figure of the workshop has its command as its title. -update draws them again.
func TestDocsFiguresAreWhatDrawMakes(t *testing.T) {
	page, err := os.ReadFile("../../docs/workshop.md")
	if err != nil {
		t.Fatal(err)
	}
	figures := regexp.MustCompile(`\((figures/\S+\.svg) "hitchlab (draw [^"]+)"\)`).FindAllStringSubmatch(string(page), -1)
	if len(figures) == 0 {
		t.Fatal("the page has no figures")
	}
	for _, figure := range figures {
		path, want := "../../docs/"+figure[1], output(t, "", figure[2])
		if flag.Lookup("update").Value.String() == "true" {
			if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("%s is out of date (%v): run go test ./tui/cli -run Docs -update", figure[1], err)
		}
	}
}
