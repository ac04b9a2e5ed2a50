package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"github.com/hitchlab/hitchlab/tui/cli"
)

type outcome struct {
	status         int
	stdout, stderr string
}

func call(stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := cli.Main(args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func output(t testing.TB, stdin, line string) string {
	t.Helper()
	o := call(stdin, strings.Fields(line)...)
	if o.status != 0 {
		t.Fatalf("%s: exit %d: %s", line, o.status, o.stderr)
	}
	return o.stdout
}

// expect checks text, with its lines joined, against patterns. One that starts
// with ! must not match.
func expect(t *testing.T, what, text string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		pattern, absent := strings.CutPrefix(pattern, "!")
		if regexp.MustCompile(pattern).MatchString(strings.Join(strings.Fields(text), " ")) == absent {
			t.Errorf("%s: %q should be there: %v\n%s", what, pattern, !absent, text)
		}
	}
}

// Scripts rely on these names and this order. Add to them, and change none.
func TestGoldenOutput(t *testing.T) {
	for _, format := range []string{"csv", "json", "text"} {
		t.Run(format, func(t *testing.T) {
			golden.RequireEqual(t, output(t, "", "run --at 20ms:hitch=5s --frames 12 --format "+format))
		})
	}
}

func TestCommands(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	for line, patterns := range map[string][]string{
		"run --format json":                                           {`"frames": 601,`, `"real_ms": 10000,`},
		"run --for 0 --format json":                                   {`"frames": 1,`, `"refresh_ms": null`, `"steps_per_frame": {}`},
		"run --frames 1000 --format json":                             {`"frames": 1000,`},
		"run hitch --display 30 --vsync=false --half-rate":            {"One long frame", "--half-rate=true --display=30 --vsync=false"},
		"run flutter --drawing stepped --vs snap=2ms --vs jitter=1ms": {"Run A .*Flutter.* Run B: --snap=2ms --jitter=1ms .*Side by side"},
		"draw standard-loop":                                          {"1. Cycle 1 It sleeps 11.7 ms", "8. Cycle 2 It draws", "!9\\. "},
		"draw far-behind":                                             {"1. Cycle 2 A rollback", "Cycle 10 The draw is skipped", "Cycle 11 It draws, which"},
		"draw --from 1s --frames 1 --ascii --vs display=30":           {"A, Frame 60 ", "B, Frame 30 ", "![^ -~]"},
		"draw hitch --format svg":                                     {"^<svg", "dropped 36.7 ms"},
		"presets":                                                     {"^welcome A game", "godot Godot 4 "},
		"learn --list":                                                {`^two-clocks Two clocks \* fixed-steps .* from-memory From memory \* spiral`},
		"explain":                                                     {"^real-time ", " rollback "},
		"explain Spiral of Death":                                     {"^spiral of death", "In code: ", "hitchlab spiral", "a step costs 30 ms"},
		"--help":                                                      {"Examples:", "--step-rate VALUE Steps per second"},
		"--version":                                                   {"^hitchlab version \\S+$"},
		"completion zsh":                                              {"compdef"},
		"__complete spi":                                              {"^spiral spiral-guarded :"},
		"__complete learn al":                                         {"^alpha :"},
		"__complete explain step-":                                    {"^step-rate step-length"},
		"__complete run --loop a":                                     {"accumulator ahead"},
	} {
		expect(t, line, output(t, "", line), patterns...)
	}
}

func TestTheLocaleChoosesASCII(t *testing.T) {
	for locale, ascii := range map[string]bool{"de_DE.ISO-8859-1": true, "en_GB.utf8": false, "en_US.UTF-8@euro": false, "C": false} {
		t.Setenv("LC_ALL", locale)
		if got := glyphsOf(output(t, "", "draw")) == "ascii"; got != ascii {
			t.Errorf("%s: ASCII is %v", locale, got)
		}
	}
}

// glyphsOf names the set that a picture was drawn with.
func glyphsOf(picture string) string {
	switch {
	case regexp.MustCompile(`[\x{2800}-\x{28ff}]`).MatchString(picture):
		return "braille"
	case regexp.MustCompile(`[^[:ascii:]]`).MatchString(picture):
		return "blocks"
	default:
		return "ascii"
	}
}

func TestGlyphs(t *testing.T) {
	t.Setenv("LC_ALL", "C.UTF-8")
	for _, c := range []struct{ term, flags, want string }{
		{"xterm", "", "braille"},
		{"xterm", "--glyphs blocks", "blocks"},
		{"xterm", "--glyphs ascii", "ascii"},
		{"xterm", "--ascii", "ascii"},
		{"linux", "", "blocks"},
		{"linux", "--glyphs braille", "braille"},
		{"linux", "--ascii", "ascii"},
	} {
		t.Setenv("TERM", c.term)
		if got := glyphsOf(output(t, "", "draw hitch "+c.flags)); got != c.want {
			t.Errorf("TERM=%s and %q draw with %s, want %s", c.term, c.flags, got, c.want)
		}
	}
}

func TestVersusAddsTheSecondRunsTotals(t *testing.T) {
	type totals struct {
		Panics int
		Vs     *totals
	}
	var got totals
	if err := json.Unmarshal([]byte(output(t, "", "run --at 1s:hitch=120ms --vs max-steps=off --format json")), &got); err != nil {
		t.Fatal(err)
	}
	if got.Panics != 1 || got.Vs == nil || got.Vs.Panics != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestAPrintedPresetRunsAsTheSameScenario(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("mine.toml", []byte(output(t, "", "presets budget")), 0o600); err != nil {
		t.Fatal(err)
	}
	if output(t, "", "run mine.toml --format csv") != output(t, "", "run budget --format csv") {
		t.Error("the file gives other frames")
	}
}

func TestOwnCSVReplaysAsACapture(t *testing.T) {
	first := output(t, "", "run --vsync=false --draw-cost 9ms --cost-spread 1 --at 1s:hitch=400ms --for 2s --format csv")
	again := output(t, first, "run --capture - --draw-cost 9ms --cost-spread 1 --format csv")
	if first != again {
		t.Errorf("the replay differs:\n%.600s\n%.600s", first, again)
	}
}

func TestErrors(t *testing.T) {
	bad := filepath.Join(t.TempDir(), "bad.toml")
	if err := os.WriteFile(bad, []byte("[settings]\ndisplay = 0"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"", 1, "needs a terminal.*hitchlab run"},
		{"learn", 1, "needs a terminal"},
		{"rnu", 2, "did you mean run"},
		{"completion nope", 2, "nope"},
		{"run spirl", 2, "did you mean spiral"},
		{"run a b", 2, "too many names"},
		{"run --step-rat 5", 2, "did you mean --step-rate"},
		{"run --hitch 5", 2, "--at 1s:hitch"},
		{"run --step-rate 0", 2, `^hitchlab: step-rate cannot be "0": it takes 0.1 to 10000$`},
		{"run --vsync false", 2, "--vsync=false"},
		{"run --frames 0", 2, "--frames: .* from 1"},
		{"run --for soon", 2, `--for: "soon" is not a time`},
		{"run --format jsn", 2, "did you mean json"},
		{"run --at 1s:rollback=2", 2, "--loop ahead"},
		{"run --vs hitch=5", 2, "is an action"},
		{"run --vs display=30 --format csv", 2, "csv holds one run"},
		{"run --unit ms", 2, "need --capture"},
		{"run --capture - --unit days", 2, "s, ms, us or ns"},
		{"run --capture - --vs loop=ahead", 2, "ahead loop cannot replay"},
		{"run --capture -", 1, "stdin: it is empty"},
		{"run --capture missing.csv", 1, "missing.csv"},
		{"run missing.csv", 1, "--capture missing.csv"},
		{"run " + bad, 1, "bad.toml: line 2: display cannot be"},
		{"--watch 11", 2, "1/200 to 10"},
		{"--theme drak", 2, "theme"},
		{"--glyphs brail", 2, "did you mean braille"},
		{"--live --capture x", 2, "--watch 1"},
		{"draw --frames 999", 2, "from 1 to 200"},
		{"draw --animate", 2, "needs --format svg"},
		{"draw --animate --format svg --panel 1", 2, "only one of them"},
		{"draw --animate --format svg --frames 200", 2, "the limit is 120"},
		{"draw hitch --panel 99", 2, "there is no panel 99"},
		{"draw --from 9999h", 2, "too far: it may be up to frame 100000000"},
		{"draw --on-demand --from 9", 2, "last frame is 2"},
		{"learn alfa", 2, "did you mean alpha"},
		{"explain panik", 2, "did you mean panic"},
	} {
		o := call("", strings.Fields(c.args)...)
		if expect(t, c.args, o.stderr, c.want); o.status != c.status || o.stdout != "" {
			t.Errorf("%s: exit %d with output %q, want %d and none", c.args, o.status, o.stdout, c.status)
		}
	}
}

func TestControlCharactersNeverReachTheOutput(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("s.toml", []byte(`title = "\u001b[2J\u009b"`), 0o600); err != nil {
		t.Fatal(err)
	}
	const recording = "Application,FrameTime\n\x1b[2Jg\u009b,16\n\x1b[2Jg\u009b,NA\n\x1b[1Jother,5\n"
	for _, line := range []string{"run s.toml --capture -", "run --capture - --format json", "run --capture - --process x", "draw s.toml", "run \x1b[2J.toml"} {
		o := call(recording, strings.Fields(line)...)
		if all := o.stdout + o.stderr; strings.ContainsAny(all, "\x1b\u009b") || !strings.Contains(all, "[2J") {
			t.Errorf("%q gives %q", line, all)
		}
	}
}
