package cli_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words/pages"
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

func TestDocsShowTheFirstCheck(t *testing.T) {
	page, err := filepath.Abs("../../docs/own-loop.md")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	t.Setenv("LC_ALL", "C.UTF-8")
	shown := "$ hitchlab new loop.star\n" + output(t, "", "new loop.star") + "\n$ hitchlab check loop.star\n" + call("", "check", "loop.star").stdout
	pages.KeepTrue(t, page, "first-check", "\n```\n"+strings.ReplaceAll(shown, own.SelfCommand(), "hitchlab")+"```\n\n")
}

func TestDocsCompareTheEngines(t *testing.T) {
	const page, engines = "../../docs/engines.md", "godot bevy unity ebitengine phaser"
	const sweep = "sweep " + engines + " --across display=60,144 --at 3s:hitch=120ms"
	pages.KeepTrue(t, page, "sweep", "\n```\n$ hitchlab "+sweep+"\n"+output(t, "", sweep)+"```\n\n")

	var models strings.Builder
	models.WriteString("\n| Engine | Checked against | Not modelled |\n|---|---|---|\n")
	for _, e := range sim.Engines() {
		fmt.Fprintf(&models, "| %s %s | %s | %s |\n", e.Name, e.Version, e.Checked, e.NotModelled)
	}
	pages.KeepTrue(t, page, "models", models.String()+"\n")
}

func TestDocsListTheEnginesOwnSettings(t *testing.T) {
	var b strings.Builder
	b.WriteString("\n| Engine | In hitchlab | Its own setting |\n|---|---|---|\n")
	for _, e := range sim.Engines() {
		name := e.Name
		for _, s := range sim.Table() {
			if own, has := e.Settings[s.Name()]; has {
				code, note, _ := strings.Cut(own, " ")
				fmt.Fprintf(&b, "| %s | `%s` | %s |\n", name, s.Name(), strings.TrimSpace("`"+code+"` "+note))
				name = ""
			}
		}
	}
	pages.KeepTrue(t, "../../docs/engines.md", "names", b.String()+"\n")
}
