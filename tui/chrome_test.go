package tui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
)

func TestHeader(t *testing.T) {
	t.Parallel()
	const tabs = "diagram +timeline +code +game +stats"
	for _, c := range []struct {
		preset, script string
		width          int
		want           string
	}{
		{"welcome", "", 80, `^ hitchlab +` + tabs + ` +watch 1/\d+×$`},
		{"welcome", "space", 80, tabs + ` +frame \d+  HELD$`},
		{"welcome", "space", 120, `frame \d+  HELD$`},
		{"welcome", "l", 80, "real time$"},
		{"welcome", "H 1s", 80, "fast-forward$"},
		{"welcome", "o", 80, tabs + " +speed 80%"},
		{"welcome", "o space", 80, "speed 80%  HELD$"},
		{"welcome", "o o", 80, "!speed"},
		{"welcome", "tab", 80, "welcome · ahead +" + tabs},
		{"welcome", "v", 40, `^ hitchlab +timeline +watch 1/\d+×$`},
		{"welcome", "tab tab tab", 40, "lockstep +diagram"},
		{"spiral", "", 120, `speed 56%  watch`},
		{"slightly-behind", "", 80, "slightly-behind · ahead +(" + tabs + ")"},
	} {
		t.Run(fmt.Sprint(c.preset, "/", c.script, "/", c.width), func(t *testing.T) {
			d := sit(t, Config{Scenario: preset(t, c.preset)}).size(c.width, 24).play(c.script)
			d.check(d.row(0), []string{c.want})
		})
	}
}

func TestTheTabsKeepStill(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{})
	want := strings.Index(d.row(0), "diagram")
	for _, script := range []string{"space", "space o", "o H 1s", "v", "l"} {
		if got := strings.Index(d.play(script).row(0), "diagram"); got != want {
			t.Errorf("after %s they are at %d, and were at %d", script, got, want)
		}
	}
}

func TestFooter(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		script    string
		width     int
		bar, keys string
	}{
		{"", 120, "s/S step rate 60 +t/T time scale 1× +m/M max fps off +d/D display 144 Hz", `h hitch   space hold   v view   L lessons   \? help   q quit`},
		{"", 80, "display 144 Hz", "h hitch .* L lessons .* q quit"},
		{"P display-60 enter", 80, "display 60 Hz", "h hitch +o overload"},
		{"", 40, "step rate 60 time scale 1× max fps off", "h hitch.*q quit"},
		{"S", 40, "step rate 120 time scale 1× max fps off", "q quit"},
		{"tab", 80, "!display", "b rollback"},
		{"space", 80, "step rate 60", "← → one move +< > frame"},
		{"v v space", 80, "step rate 60", "← → one line"},
		{"down", 80, "step rate 60", "← → change"},
		{"v v b", 40, "only the ahead loop", "switches loops"},
	} {
		t.Run(fmt.Sprint(c.script, "/", c.width), func(t *testing.T) {
			d := sit(t, Config{}).size(c.width, 12).play(c.script)
			d.check(d.row(-2), []string{c.bar}).check(d.row(-1), []string{c.keys})
		})
	}
}

func TestHeaderAndFooterUseFewWords(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{80, 24}, {120, 40}} {
		d := sit(t, Config{}).size(size[0], size[1])
		if used := wordsOf(d.row(0) + d.row(-2) + d.row(-1)); len(used) > 36 {
			t.Errorf("%d words at %v: %v", len(used), size, used)
		}
	}
}

func TestCaption(t *testing.T) {
	t.Parallel()
	s := preset(t, "welcome")
	s.About = "All about it."
	for script, want := range map[string]string{
		"":           "^ {33}All about it.$",
		"h":          "All about it",
		"H":          "All about it",
		"space h":    "Queued",
		"S":          "^ +step rate 60 → 120$",
		"S 5s":       "!→",
		"space S 5s": "!→",
		"v v z":      "z does nothing",
	} {
		d := sit(t, Config{Scenario: s}).play(script)
		area := d.picture.layout.Area(panel.CaptionSlot)
		if d.check(d.row(area.Y), []string{want}); area.H != 1 {
			t.Errorf("after %q it has %d rows", script, area.H)
		}
	}
}

func TestTheListOfSettings(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{40, 12}, {80, 23}, {120, 20}, {120, 40}} {
		d := sit(t, Config{}).size(size[0], size[1]).shows("!▸ step rate")
		d.play("down").shows("▸ step rate +60", `0.1\s+to\s+10000`, "Steps per second", "step due")
		for _, s := range sim.Grouped()[2:] {
			d.play("down").shows("▸ " + s.Label())
		}
		d.play("down").shows("▸ hitch").play("esc").shows("!▸ hitch")
	}
}

func TestTheListsAreGrouped(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{}).play("down").shows("(?s)Everyday settings.*loop.*step rate.*time scale.*max fps.*display", "!max steps")
	d.play("down down down down").shows("(?s)The loop's guards.*▸ max frame delta")
	d.play("esc P").shows("First steps +▸ welcome", "Hitches and slow machines +hitch ")
}

func TestTheHelpListsOnlyTheKeysOfUse(t *testing.T) {
	t.Parallel()
	for script, want := range map[string][]string{
		"":        {"hitch: one", "display down", "!chores", "!roll the", "!wake", "!while paused", "!walk moves", "!capture's", "!remedy", "!loop fails"},
		"tab":     {"roll the", "!display down"},
		"p 1s":    {"while paused"},
		"space":   {"walk moves"},
		"v v v l": {"game's button", "!watch slower"},
	} {
		sit(t, Config{}).size(120, 60).play(script + " ?").shows(want...)
	}
	sit(t, Config{Scenario: recordingOf(collecting(1))}).size(120, 60).play("?").shows("worst frame", "!Cause trouble", "!step rate down")
}

func TestALoopWithNoVSyncIsOfferedNoDisplay(t *testing.T) {
	t.Parallel()
	s := preset(t, "display-60", "loop=own")
	s.Script = "while True:\n    draw(update(1 / 60))\n    sleep(1 / 60)\n"
	s.AttachScript(true)
	sit(t, Config{Scenario: s}).play("3s").shows("!d/D").play("d").shows("keeps its own times")
}
