package tui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/presets"
)

// shownPanels lists the panels that have rows, from the top down.
func (d *desk) shownPanels() string {
	names := strings.Split("findings,picture,player,history,timeline,code,runner,presses,motion,jump,wall,clocks,rates,ledger,caption", ",")
	names = slices.DeleteFunc(names, func(name string) bool { return d.picture.layout.Area(name).H == 0 })
	slices.SortFunc(names, func(a, b string) int { return d.picture.layout.Area(a).Y - d.picture.layout.Area(b).Y })
	return strings.Join(names, ", ")
}

func TestEveryViewNameOpensItsPanels(t *testing.T) {
	t.Parallel()
	const stats = "findings, rates, ledger, caption"
	want := map[string]string{
		"diagram":  "picture, caption, player",
		"history":  "picture, caption, history",
		"timeline": "picture, timeline, caption",
		"code":     "picture, code, caption",
		"game":     "runner, presses, caption",
		"motion":   "motion, caption",
		"jump":     "jump, caption",
		"wall":     "wall, caption",
		"stats":    stats,
		"ledger":   stats,
		"player":   "player, caption",
		"clocks":   "clocks, caption",
	}
	want["frames"] = want["diagram"] // there is no recording
	for _, name := range panel.Names() {
		s := preset(t, "welcome")
		s.View = name
		if got := sit(t, Config{Scenario: s}).shownPanels(); got != want[name] {
			t.Errorf("%s shows %s, want %s", name, got, want[name])
		}
	}
}

func TestPanelsFollowTheRoomAndTheRuns(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		script        string
		width, height int
		want          string
	}{
		{"", 120, 40, "picture, caption, player, timeline"},
		{"", 80, 32, "picture, caption, player, timeline"},
		{"", 80, 31, "picture, caption, player"},
		{"", 40, 12, "picture, caption, history"},
		{"", 60, 40, "picture, caption, history"},
		{"c", 80, 23, "picture, caption, player"},
		{"c v", 80, 23, "picture, timeline, caption"},
		{"c", 40, 12, "picture"},
		{"v v", 40, 12, "picture, code"},
		{"v v v v v", 80, 23, "picture, caption, player"},
	} {
		if got := sit(t, Config{}).size(c.width, c.height).play(c.script).shownPanels(); got != c.want {
			t.Errorf("%q at %d×%d shows %s, want %s", c.script, c.width, c.height, got, c.want)
		}
	}
}

func TestPanelsGetTheirRows(t *testing.T) {
	t.Parallel()
	s := preset(t, "display-60")
	s.Title = "" // with it the caption takes a second row
	for _, c := range []struct {
		view, script, panel string
		height, want        int
	}{
		{"diagram", "", "picture", 24, 12},
		{"diagram", "", "picture", 40, 22},
		{"diagram", "", "player", 24, 5},
		{"diagram", "", "player", 40, 5},
		{"diagram", "o", "picture", 24, 12},
		{"history", "", "picture", 24, 14},
		{"history", "", "history", 24, 3},
		{"history", "o", "history", 24, 3},
		{"history", "o", "picture", 24, 14},
	} {
		if got := sit(t, Config{Scenario: s}).view(c.view).size(80, c.height).play(c.script).picture.layout.Area(c.panel).H; got != c.want {
			t.Errorf("%s, after %q in %d rows: %s has %d, want %d", c.view, c.script, c.height, c.panel, got, c.want)
		}
	}
}

func TestTheViewIsSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	sit(t, Config{}).play("v v w")
	if saved, err := presets.Open("welcome-1.toml"); err != nil || saved.View != "code" {
		t.Errorf("got %+v, %v", saved, err)
	}
}

func TestViewChangesNothing(t *testing.T) {
	t.Parallel()
	seen, unseen := sit(t, Config{}), sit(t, Config{})
	for _, name := range strings.Fields("h v S down ? pgdown esc esc L down enter 1") {
		seen.play(name + " 300ms")
		unseen.Update(keyMsg(name))
		unseen.wait(300 * time.Millisecond)
	}
	if a, b := seen.View(), unseen.View(); a != b {
		t.Errorf("with views between:\n%s\nwithout:\n%s", a, b)
	}
}

func TestACardCanShowTheRunnerWithoutItsPresses(t *testing.T) {
	t.Parallel()
	for show, want := range map[string]string{"[]": "runner, presses", "['runner']": "runner"} {
		lesson, err := presets.ReadLesson(strings.NewReader("[[card]]\nsay = 'Look.'\nview = 'game'\nshow = " + show))
		if err != nil {
			t.Fatal(err)
		}
		if got := openCard(t, lesson, 0).shownPanels(); got != want {
			t.Errorf("show = %s gives %s, want %s", show, got, want)
		}
	}
}
