package tui

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words/pages"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
)

func TestDocsListTheKeys(t *testing.T) {
	var b strings.Builder
	groups := sit(t, Config{}).keys
	for _, g := range append(groups.free(), groups.card, groups.codeCard) {
		fmt.Fprintf(&b, "\n| %s | |\n|---|---|\n", g.Title)
		for _, k := range g.Bindings {
			fmt.Fprintf(&b, "| `%s` | %s |\n", strings.ReplaceAll(k.Help().Key, " ", "` `"), k.Help().Desc)
		}
	}
	pages.KeepTrue(t, "../docs/screen.md", "keys", b.String()+"\n")
}

// loopsThatIgnore names them, or the other loops if those are fewer.
func loopsThatIgnore(s *sim.Setting) string {
	var using, ignoring []string
	for _, loop := range append(sim.Loops(), sim.Own) {
		if s.AppliesTo(loop) {
			using = append(using, loop.String())
		} else {
			ignoring = append(ignoring, loop.String())
		}
	}
	if len(using) < len(ignoring) {
		return "all but " + strings.Join(using, ", ")
	}
	return strings.Join(ignoring, ", ")
}

func TestDocsListTheSettingsAndActions(t *testing.T) {
	var settings, actions strings.Builder
	defaults := sim.Defaults()
	settings.WriteString("\n| Name | Default | Takes | Meaning | Ignored by |\n|---|---|---|---|---|\n")
	for _, s := range sim.Table() {
		help := s.Help()
		if s.AtStart() {
			help += " Start only."
		}
		fmt.Fprintf(&settings, "| `%s` | %s | %s | %s | %s |\n", s.Name(), s.Format(s.Value(&defaults)), s.Allowed(), help, loopsThatIgnore(s))
	}
	actions.WriteString("\n| Action | Takes | Meaning |\n|---|---|---|\n")
	for _, s := range sim.Actions() {
		fmt.Fprintf(&actions, "| `%s` | %s | %s |\n", s.Name(), s.Allowed(), s.Help())
	}
	pages.KeepTrue(t, "../docs/settings.md", "settings", settings.String()+"\n")
	pages.KeepTrue(t, "../docs/settings.md", "actions", actions.String()+"\n")
}

func TestDocsListTheFigures(t *testing.T) {
	names := map[string][]string{}
	for _, name := range presets.FigureNames() {
		group, name, _ := strings.Cut(name, ".")
		names[group] = append(names[group], "`"+name+"`")
	}
	pages.KeepTrue(t, "../docs/lessons.md", "figures", fmt.Sprintf("\n| After | Names |\n|---|---|\n| `frame.` | %s |\n| `total.` | %s |\n| `setting.` | any [setting](settings.md) |\n\n",
		strings.Join(names["frame"], ", "), strings.Join(names["total"], ", ")))
}

func TestDocsExamplesWork(t *testing.T) {
	example := func(page string) *strings.Reader {
		data, err := os.ReadFile("../docs/" + page)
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
