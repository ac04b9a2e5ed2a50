package tui

import (
	"cmp"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"
	"github.com/muesli/termenv"
	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

func theme(t testing.TB, name string) canvas.Theme {
	t.Helper()
	theme, err := canvas.NewTheme(name, termenv.ANSI256)
	if err != nil {
		t.Fatal(err)
	}
	return theme
}

// Run with -update to write the screens again, and then read the difference.
func TestGoldenScreens(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, script string
		preset       string
		w, h         int
		theme        canvas.Theme
	}{
		{name: "steady", script: "1100ms"},
		{name: "wide", script: "500ms h 7s", w: 120, h: 40},
		{name: "smallest", script: "500ms h 7s", w: 40, h: 12},
		{name: "compare", script: "c down down down down down down right right right esc h 7s"},
		{name: "gc-stalls", preset: "gc-stalls", script: "6s"},
		{name: "oversleep", preset: "oversleep", script: "2s"},
		{name: "phaser", preset: "phaser", script: "500ms h 3500ms"},
		{name: "colours", script: "500ms H 8s", theme: theme(t, "default")},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := sit(t, Config{Theme: c.theme, Scenario: preset(t, cmp.Or(c.preset, "welcome"))})
			if c.w > 0 {
				d.size(c.w, c.h)
			}
			golden.RequireEqual(t, d.play(c.script).View()+"\n")
		})
	}
}

func TestEachStateIsNamed(t *testing.T) {
	t.Parallel()
	sit(t, Config{}).play("500ms p 2s").shows("PAUSED")
	sit(t, Config{Scenario: preset(t, "sleep")}).play("1s").shows("ASLEEP")
	sit(t, Config{Scenario: preset(t, "spiral")}).play("1s").shows("speed 56%", "OVERLOAD").play("1m").shows("FROZEN", "Press r")
}

func TestTabLeavesAnEngineWithTheGuardsOn(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{Scenario: preset(t, "ebitengine")}).shows("!ebitengine · ").play("tab").shows("· accumulator")
	d.play("H 8s").shows("CLAMP", "PANIC")
	for _, next := range []string{"ahead", "variable", "lockstep", "accumulator"} {
		d.play("tab").shows("· " + next)
	}
}

func TestGodotCanBeOverloadedAtAnyTimeScale(t *testing.T) {
	t.Parallel()
	for _, scale := range []string{"0", "0.5", "2"} {
		sit(t, Config{Scenario: preset(t, "godot", "time-scale="+scale)}).play("o 2s").shows("OVERLOAD")
	}
}

func TestTheWayOutShowsAtEveryWidth(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"", "space", "down", "L enter", "?"} {
		d := sit(t, Config{}).play(script)
		for width := 20; width <= 120; width++ {
			d.size(width, 23).shows("q quit|esc back", "!(?m)…\\z")
		}
	}
}

func TestEveryLayoutKeepsTheWords(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{}).play("H 8s")
	for width := 40; width <= 200; width += 8 {
		for height := 12; height <= 60; height += 3 {
			d.size(width, height).shows("game time", "real time", "leftover", "alpha", "PANIC", "CLAMP", "panics 1", "clamps 1",
				"step rate 60", "time scale 1", "max fps off", "q quit")
		}
	}
}

const hostile = "\x1b]0;owned\a\x1b[2J\u009b31m\r\b\u202e漢字e\u0301👩‍🚀"

func TestTextFromFilesStaysText(t *testing.T) {
	t.Parallel()
	s := preset(t, "hitch")
	s.Name, s.About = hostile, hostile
	lesson := fromTheChoice(t)
	card := &lesson.Cards[0]
	lesson.Title, card.Text, card.Press, card.Hint, card.Choices[0].Text = hostile, hostile, hostile, hostile, hostile
	for _, d := range []*desk{sit(t, Config{Scenario: s}), sit(t, Config{Lesson: lesson}).play("a 1"), sit(t, Config{Lesson: lesson}).play("1 h 5s")} {
		// With no theme, no escape at all is the program's own.
		// The joiner is part of the emoji's spelling.
		view := strings.ReplaceAll(d.View(), "👩\u200d🚀", "")
		if strings.ContainsFunc(view, func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Cf) }) {
			t.Errorf("%q", view)
		}
		d.shows(`\]0;owned`, "漢字e\u0301")
	}
}

func TestNoKeyClickPasteOrSizeBreaksTheScreen(t *testing.T) {
	t.Chdir(t.TempDir()) // for w
	keys := strings.Fields("space enter esc tab backspace up down left right pgdown 12 0.5 漢 / z hhh")
	groups := sit(t, Config{}).keys
	for _, g := range append(groups.free(), groups.card) {
		for _, b := range g.Bindings {
			if b.Do != nil && len(b.Keys[0]) == 1 && b.Keys[0] != " " {
				keys = append(keys, b.Keys...)
			}
		}
	}
	rapid.Check(t, func(r *rapid.T) {
		s := preset(t, rapid.SampledFrom(presets.Names()).Draw(r, "preset"))
		s.About += hostile
		if s.Settings.Loop == 0 && rapid.IntRange(0, 4).Draw(r, "capture") == 0 {
			s.Recording, s.From = &sim.Recording{Gaps: []time.Duration{16e6, 0, 300e6, 16e6}}, 0
		}
		c := Config{Scenario: s, Theme: theme(t, rapid.SampledFrom(canvas.ThemeNames()).Draw(r, "theme")), PickLesson: rapid.Bool().Draw(r, "lessons")}
		c.Theme.ASCII = rapid.Bool().Draw(r, "ascii")
		d := sit(t, c)
		for range 30 {
			switch kind := rapid.IntRange(0, 13).Draw(r, "kind"); kind {
			case 0:
				d.size(rapid.IntRange(0, 300).Draw(r, "width"), rapid.IntRange(0, 100).Draw(r, "height"))
			case 1:
				d.size(rapid.IntRange(15, 130).Draw(r, "width"), rapid.IntRange(5, 45).Draw(r, "height"))
			case 2:
				d.Update(tea.KeyMsg{Type: tea.KeyRunes, Paste: true, Runes: []rune(rapid.String().Draw(r, "paste"))})
			case 3, 4:
				d.wait(time.Duration(rapid.IntRange(1, 1500).Draw(r, "wait")) * time.Millisecond)
			case 5, 6:
				button := rapid.SampledFrom([]tea.MouseButton{tea.MouseButtonLeft, tea.MouseButtonWheelUp, tea.MouseButtonWheelDown}).Draw(r, "button")
				d.Update(tea.MouseMsg{Button: button, X: rapid.IntRange(-1, d.width).Draw(r, "x"), Y: d.height - rapid.IntRange(0, d.height+1).Draw(r, "y")})
			default:
				d.Update(keyMsg(keys[rapid.Uint32().Draw(r, "key")*2654435761>>8%uint32(len(keys))])) // evenly, where rapid prefers the first
			}
			lines := strings.Split(d.View(), "\n")
			if len(lines) > max(d.height, 1) {
				r.Fatalf("%d lines in %d", len(lines), d.height)
			}
			for _, line := range lines {
				if ansi.StringWidth(line) > d.width || c.Theme.ASCII && strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) {
					r.Fatalf("in %d columns: %q", d.width, line)
				}
			}
		}
	})
}

func TestEveryOwnGlyphHasAnASCIIForm(t *testing.T) {
	t.Parallel()
	scripts := []string{"b H 4s", "v x 1s", "v v v down 1s", "v v v v space", "? pgdown", "L", "L enter 3 D 6s"}
	for i, name := range presets.Names() {
		for _, script := range []string{"4s", scripts[i%len(scripts)]} {
			fancy := sit(t, Config{Scenario: preset(t, name)}).play(script).View()
			plain := sit(t, Config{Scenario: preset(t, name), Theme: canvas.Theme{ASCII: true}}).play(script).View()
			if strings.Count(plain, "?") != strings.Count(fancy, "?") {
				t.Fatalf("%s, after %s:\n%s", name, script, plain)
			}
		}
	}
}

func benchmarks(t testing.TB) map[string]Config {
	compared := preset(t, "hitch")
	compared.Vs = &presets.Versus{}
	replayed := preset(t, "display-60")
	replayed.Watch, replayed.Recording = 1, &sim.Recording{Gaps: make([]time.Duration, 1e6)}
	for i := range replayed.Recording.Gaps {
		replayed.Recording.Gaps[i] = time.Duration(10+i%13) * time.Millisecond
	}
	look := theme(t, "default")
	return map[string]Config{
		"simulated": {Theme: look},
		"live":      {Theme: look, Scenario: preset(t, "display-60"), Live: true},
		"compare":   {Theme: look, Scenario: compared},
		"capture":   {Theme: look, Scenario: replayed},
	}
}

func BenchmarkUpdateAndView(b *testing.B) {
	for name, c := range benchmarks(b) {
		b.Run(name, func(b *testing.B) {
			d := sit(b, c).size(120, 40).play("3s")
			b.ReportAllocs()
			for b.Loop() {
				d.tick()
				d.View()
			}
		})
	}
}
