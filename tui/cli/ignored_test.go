package cli_test

import (
	"os"
	"strings"
	"testing"
)

func TestFlagsThatAnEngineIgnoresChangeNothingButStderr(t *testing.T) {
	for _, command := range []string{"run --format csv", "sweep --format csv", "draw"} {
		line := command + " godot --at 50ms:hitch=400ms --frames 9 "
		want := output(t, "", line)
		for _, flag := range []string{"max-frame-delta 100ms", "start-leftover 0.5", "panic-keeps half", "snap 2ms"} {
			name, _, _ := strings.Cut(flag, " ")
			o := call("", strings.Fields(line+"--"+flag)...)
			if o != (outcome{0, want, "hitchlab: warning: " + name + " is ignored: the godot loop has no " + strings.ReplaceAll(name, "-", " ") + "\n"}) {
				t.Errorf("%s--%s: exit %d, %q\n%s", line, flag, o.status, o.stderr, o.stdout)
			}
		}
	}
}

func TestEveryCommandSaysWhyASettingIsIgnored(t *testing.T) {
	for line, want := range map[string]string{
		"run godot --max-steps 3 --time-scale 2":           "",
		"run godot --at 1s:snap=2ms":                       "the godot loop has no snap",
		"run godot --vs snap=2ms":                          "the godot loop has no snap",
		"run godot --snap 1ms --at 1s:snap=2ms":            "the godot loop has no snap",
		"run godot --loop accumulator --snap 2ms":          "",
		"run godot --vs loop=variable --vs snap=2":         "",
		"run --vs loop=phaser --max-steps 3":               "the phaser loop has no max steps",
		"run ebitengine --time-scale 2":                    "the ebitengine loop has no time scale",
		"run bevy --max-frame-delta 100ms":                 "",
		"draw --loop ahead --snap 2ms":                     "the ahead loop has no snap",
		"sweep --loop ahead --across display=30,144":       "the ahead loop has no display",
		"sweep godot phaser --across max-steps=3,8":        "the phaser loop has no max steps",
		"sweep --across loop=variable,godot --snap 2":      "the godot loop has no snap",
		"run --variable-refresh --vsync=false":             "variable refresh needs vsync, which is off",
		"run --stall-length 40ms":                          "stall length needs stall every, which is off",
		"run --stall-length 40ms --at 1s:stall-every=1s":   "",
		"run --limiter deadline":                           "the limiter needs a frame limit, which is off",
		"run unity --frame-limit 30":                       "Unity ignores its frame limit while vsync is on",
		"run unity --frame-limit 30 --vsync=false":         "",
		"run godot --jitter-fix 1 --drawing interpolated":  "Godot has no jitter fix while its drawing is interpolated",
		"run --mistake early-alpha --max-steps 3":          "the accumulator has no step limit while it has a mistake",
		"run --max-steps off --panic-keeps fraction":       "nothing panics while max steps is off",
		"run --capture - --unit ms --jitter 2ms":           "a recording has its own frame times, so jitter does nothing",
		"sweep --capture - --unit ms --at 10ms:stall=20ms": "a recording has its own frame times, so stall does nothing",
	} {
		o := call(strings.Repeat("16.7\n", 30), strings.Fields(line+" --frames 20")...)
		if _, why, _ := strings.Cut(strings.TrimSpace(o.stderr), " is ignored: "); o.status != 0 || why != want || want == "" && o.stderr != "" {
			t.Errorf("%s: exit %d, %q", line, o.status, o.stderr)
		}
	}
	// The warning comes before these find that they have no terminal.
	for line, want := range map[string]string{
		"godot --snap 2ms":     "the godot loop has no snap",
		"play --vsync=false":   "the live clock's frames come with its ticks, so vsync does nothing",
		"--live --vsync=false": "the live clock's frames come with its ticks, so vsync does nothing",
	} {
		expect(t, line, call("", strings.Fields(line)...).stderr, want)
	}
}

// The first release printed the file as its godot preset, and wrote the rows.
func TestAFileSavedFromTheAccumulatorGodotPresetReplays(t *testing.T) {
	rows, err := os.ReadFile("testdata/godot-as-accumulator.csv")
	if err != nil {
		t.Fatal(err)
	}
	o := call("", strings.Fields("run testdata/godot-as-accumulator.toml --jitter 1ms --at 50ms:hitch=400ms --frames 16 --format csv")...)
	got, want := strings.Fields(o.stdout), strings.Fields(string(rows))
	if o.status != 0 || o.stderr != "" || len(got) != len(want) {
		t.Fatalf("exit %d, %q, %d rows", o.status, o.stderr, len(got))
	}
	for i := range want {
		// Columns may have been added at the end.
		if !strings.HasPrefix(got[i]+",", want[i]+",") {
			t.Errorf("got  %s\nwant %s", got[i], want[i])
		}
	}
}
