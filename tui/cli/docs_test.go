package cli_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
)

// keepTrue checks the part of a page between two markers, or with -update writes it.
func keepTrue(t *testing.T, path, name, want string) {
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
		t.Errorf("%s in %s is out of date: run go test ./tui/cli -run Docs -update", name, path)
	}
}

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

func TestDocsCompareTheEngines(t *testing.T) {
	const page, engines = "../../docs/engines.md", "godot bevy unity ebitengine phaser"
	const sweep = "sweep " + engines + " --at 3s:hitch=120ms"
	keepTrue(t, page, "sweep", "\n```\n$ hitchlab "+sweep+"\n"+output(t, "", sweep)+"```\n\n")
}

func TestDocsPrintTheCodeViewsLoop(t *testing.T) {
	defaults := sim.Defaults()
	script, err := defaults.Listing(false)
	if err != nil {
		t.Fatal(err)
	}
	keepTrue(t, "../../docs/timing.md", "loop", "\n```python\n"+script+"```\n\n")
}

func TestDocsListTheEnginesOwnSettings(t *testing.T) {
	var b strings.Builder
	b.WriteString("\n| Engine | In hitchlab | Its own setting |\n|---|---|---|\n")
	for _, engine := range []string{"loop=godot", "loop=ebitengine", "loop=phaser", "engine=bevy", "engine=unity"} {
		action, err := sim.ParseAction(engine)
		if err != nil {
			t.Fatal(err)
		}
		settings := sim.Defaults()
		settings.Apply(action)
		e := settings.Engine()
		name := e.Name
		for _, s := range sim.Table {
			if own, has := e.Settings[s.Name]; has {
				code, note, _ := strings.Cut(own, " ")
				fmt.Fprintf(&b, "| %s | `%s` | %s |\n", name, s.Name, strings.TrimSpace("`"+code+"` "+note))
				name = ""
			}
		}
	}
	keepTrue(t, "../../docs/engines.md", "names", b.String()+"\n")
}

func TestDocsListTheSettingsAndActions(t *testing.T) {
	var settings, actions strings.Builder
	defaults := sim.Defaults()
	settings.WriteString("\n| Name | Default | Meaning |\n|---|---|---|\n")
	for _, s := range sim.Table {
		help := s.Help
		// The page names a setting's choices, and leaves ranges to the help.
		if !s.IsSwitch() && !strings.ContainsAny(s.Allowed(), "0123456789") {
			help += " Takes " + s.Allowed() + "."
		}
		if s.AtStart {
			help += " Start only."
		}
		fmt.Fprintf(&settings, "| `%s` | %s | %s |\n", s.Name, s.Format(s.Value(&defaults)), help)
	}
	actions.WriteString("\n| Action | Takes | Meaning |\n|---|---|---|\n")
	for _, s := range sim.Actions {
		fmt.Fprintf(&actions, "| `%s` | %s | %s |\n", s.Name, s.Allowed(), s.Help)
	}
	keepTrue(t, "../../docs/settings.md", "settings", settings.String()+"\n")
	keepTrue(t, "../../docs/settings.md", "actions", actions.String()+"\n")
}

func TestDocsListTheFigures(t *testing.T) {
	names := map[string][]string{}
	for _, name := range presets.FigureNames() {
		group, name, _ := strings.Cut(name, ".")
		names[group] = append(names[group], "`"+name+"`")
	}
	keepTrue(t, "../../docs/lessons.md", "figures", fmt.Sprintf("\n| After | Names |\n|---|---|\n| `frame.` | %s |\n| `total.` | %s |\n| `setting.` | any [setting](settings.md) |\n\n",
		strings.Join(names["frame"], ", "), strings.Join(names["total"], ", ")))
}

func TestDocsExamplesWork(t *testing.T) {
	example := func(page string) *strings.Reader {
		data, err := os.ReadFile("../../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		return strings.NewReader(regexp.MustCompile("(?s)```toml\n(.*?)```").FindStringSubmatch(string(data))[1])
	}
	if _, err := presets.Read(example("scenarios.md")); err != nil {
		t.Error(err)
	}
	lesson, err := presets.ReadLesson(example("lessons.md"))
	if err != nil {
		t.Fatal(err)
	}
	if report := course.CheckCard(t.Context(), &lesson.Cards[0]); len(report.Faults) > 0 {
		t.Error(report.Faults)
	}
}

func TestDocsListTheFindings(t *testing.T) {
	page, err := os.ReadFile("../../docs/diagnosis.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range judge.IDs() {
		if !strings.Contains(string(page), "\n| `"+id+"` |") {
			t.Errorf("%s has no row", id)
		}
	}
}

// Each link between pages must reach a file, and a heading if it names one.
func TestDocsLinksLeadSomewhere(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	links := regexp.MustCompile(`\]\(([^:#) ]*)(?:#([^)]+))?[) ]`)
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range links.FindAllStringSubmatch(string(text), -1) {
			path, anchor := filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page))), link[2]
			target, err := os.ReadFile(path)
			heading := "(?mi)^#+ " + strings.ReplaceAll(anchor, "-", "[ -]") + "$"
			if err != nil || anchor != "" && !regexp.MustCompile(heading).Match(target) {
				t.Errorf("%s: %s#%s leads nowhere", page, path, anchor)
			}
		}
	}
}
