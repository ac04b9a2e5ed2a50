package presets_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// word writes a frame as its steps, and a letter for each thing about it.
func word(f *sim.Frame) string {
	text := fmt.Sprint(f.Steps)
	for i, is := range []bool{!f.Render, f.Clamped, f.Panicked, f.Rollback > 0, f.Slept > 0, f.Paused, f.Snapped, f.Halved, f.Chores > 0, f.Stall > 0, f.Overslept > 0, lateByChoice(f)} {
		if is {
			text += "-CPRzpshxgol"[i : i+1]
		}
	}
	return text + " "
}

// lateByChoice reports a frame that variable refresh let come between two refreshes.
func lateByChoice(f *sim.Frame) bool {
	refreshes := f.Gap.Seconds() * f.Settings.Display
	return f.Settings.VariableRefresh && refreshes > 1.01 && refreshes < 1.99
}

// claims match the words of the frames that five to eight seconds at the
// watch speed show. The beats that the player adds to a frame are not counted.
var claims = map[string]string{
	"welcome":          `(0 1 0 1 0 1 0 0 1 0 1 0 ){2}`,
	"display-144":      `(0 1 0 1 0 1 0 0 1 0 1 0 ){2}`,
	"display-60":       `^(1 ){12,}$`,
	"display-30":       `^(2 ){6,}$`,
	"hitch":            `^(1 )+5P (1 )+$`,
	"hidden-tab":       `^(1 )+5CP (1 )*$`,
	"spiral":           `^1 2 4 8 15 28 `,
	"spiral-guarded":   `^1 2 4 (5P ){8,}$`,
	"slow-motion":      `(1 0 0 0 ){2}`,
	"fast-forward":     `^(8 ){4,}$`,
	"pause":            `^(1 )+(0p )+1p (0p )+(1 )+$`,
	"render-cap":       `(1- 0- 1- 0 ){5}`,
	"interpolation":    `(1 0 0 0 0 0 ){8}`,
	"flutter":          `0 (1 )*2 (1 )*0 (1 )*2 `,
	"snapping":         `(0 .*2 |2 .*0 ).*(1s ){18,}$`,
	"half-rate":        `(1 2 .*){3}(1-h 1h |2h ){40,}(1-h )?$`,
	"budget":           `1x 5P (1 )+(1x ){50}`,
	"sleep":            `^1 1 0z 1 1 0z `,
	"standard-loop":    `^(1z ){3,}$`,
	"slightly-behind":  `1z 1-R 1 1z `,
	"far-behind":       `1z 1-R (1- ){8}(1 )+1z `,
	"frame-skipping":   `1- 1 (1 )?1- 1 `,
	"gaffer":           `(1 2 2 ){4}`,
	"bevy":             `^(1 ){14}2 (1 ){14}2 $`,
	"unity":            `^(0 1 1 1 1 1 ){2}`,
	"lost-input":       `(0 0 1 0 ){20}`,
	"doubled-input":    `(1 2 ){20}`,
	"extrapolation":    `(1 0 0 0 0 0 ){8}`,
	"godot":            `^(1 ){14,}$`,
	"ebitengine":       `^(1 ){14,}$`,
	"phaser":           `^(1 ){14,}$`,
	"gc-stalls":        `1g 1 1g 2 `,
	"oversleep":        `^(1o )?(2o ){3,}.*o $`,
	"variable-refresh": `^(1 .*l |1l .*1 )[^0]*$`,
}

func watch(run *sim.Run, s *presets.Scenario, claim *regexp.Regexp) (story string, shown bool) {
	const least, most = 5*time.Second + time.Millisecond, 8*time.Second + time.Millisecond
	const longestWait = 2500 * time.Millisecond // the player hurries a long gap
	var watched time.Duration
	for f := run.Next(sim.Never); f != nil; f = run.Next(sim.Never) {
		if f.Time <= s.From {
			continue
		}
		watched += min(time.Duration(float64(min(f.Gap, f.Time-s.From))/s.Watch), longestWait)
		if watched > most || watched > least && claim.MatchString(story) {
			break
		}
		story += word(f)
	}
	return story, claim.MatchString(story)
}

func TestEachPresetShowsItsPointInEightSeconds(t *testing.T) {
	if len(claims) != len(presets.Names()) {
		t.Errorf("%d claims for %d presets", len(claims), len(presets.Names()))
	}
	for name, claim := range claims {
		s, err := presets.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		run, err := sim.NewRun(s.Scenario)
		if err != nil {
			t.Fatal(err)
		}
		if story, shown := watch(run, s, regexp.MustCompile(claim)); !shown || s.Title == "" || s.About == "" {
			t.Errorf("%s (%s) shows %s", name, s.About, story)
		}
	}
}

// The header seldom has room for a title, which then goes before the caption.
func TestEachPresetsCaptionIsOneLine(t *testing.T) {
	for _, name := range presets.Names() {
		s, err := presets.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		caption := s.Title + " · " + s.About
		if name == "welcome" { // its title is never shown
			caption = s.About
		}
		if width := utf8.RuneCountInString(caption); width > 78 {
			t.Errorf("%s takes %d columns: %s", name, width, caption)
		}
	}
}

func TestEnginePresetsInAHiddenTab(t *testing.T) {
	gap, err := sim.ParseEntry("1ms:hitch=5.01s")
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"gaffer": "25C 0.00", "bevy": "16C 0.00", "unity": "16C 0.67", "godot": "8P 0.60", "ebitengine": "5P 0.50", "phaser": "1C 0.00"} {
		s, err := presets.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		s.Entries = append(s.Entries, gap)
		run, err := sim.NewRun(s.Scenario)
		if err != nil {
			t.Fatal(err)
		}
		run.Next(0)
		f := run.Next(sim.Never)
		if got := fmt.Sprintf("%s%.2f", word(f), f.Alpha); got != want || !strings.Contains(strings.ToLower(s.About), "modelled") {
			t.Errorf("%s: steps and alpha are %s, want %s", name, got, want)
		}
	}
}

func TestTheLimiterOversleepsTo32(t *testing.T) {
	s, err := presets.Open("oversleep")
	if err != nil {
		t.Fatal(err)
	}
	run, err := sim.NewRun(s.Scenario)
	if err != nil {
		t.Fatal(err)
	}
	frames := 0
	for f := run.Next(time.Second); f != nil; f = run.Next(time.Second) {
		frames = f.Index
	}
	if frames != 32 {
		t.Errorf("%d frames came in a second", frames)
	}
}

func TestGlossary(t *testing.T) {
	terms, err := presets.Glossary()
	if err != nil {
		t.Fatal(err)
	}
	defaults := sim.Defaults()
	now := presets.Readings{{Frame: &sim.Frame{Settings: &defaults}, Totals: &sim.Totals{}}}
	for _, term := range terms {
		if value := term.Value.Fill(now); strings.Contains(value, "{") {
			t.Errorf("%s names an unknown figure: %s", term.Name, value)
		}
		if _, err := presets.Source(term.Preset); err != nil || term.Text == "" || term.Code == "" {
			t.Errorf("%s is incomplete: %v", term.Name, err)
		}
	}
	for _, name := range strings.Fields(`real-time game-time time-scale pause frame frame-rate step step-rate step-length leftover-time render
		render-cap alpha interpolation refresh-period snapping half-rate hitch clamp spiral-of-death panic dropped-time frame-budget
		sleep wake tick ahead rollback Leftover stall frame-limiter sleep-resolution oversleep variable-refresh jitter-fix smoothing cool-down`) {
		if _, err := presets.LookUp(name); err != nil {
			t.Error(err)
		}
	}
	for asked, want := range map[string]string{
		"delta time": "delta time", "deltaTime": "delta time", "lerp": "interpolation", "wall-clock time": "real time", "ring": "game time",
		"fixedFps": "step rate", "maxStepsPerFrame": "panic", "maxFrameDelta": "clamp", "maxFps": "render cap", "GameLoop.invalidate()": "wake",
	} {
		if term, err := presets.LookUp(asked); term.Name != want {
			t.Errorf("%s gives %q, want %q: %v", asked, term.Name, want, err)
		}
	}
	if _, err := presets.LookUp("alhpa"); err == nil || !strings.Contains(err.Error(), "did you mean alpha?") {
		t.Errorf("a typo: %v", err)
	}
}
