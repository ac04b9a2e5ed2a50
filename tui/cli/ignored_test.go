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
			if o != (outcome{0, want, "hitchlab: warning: " + name + " does not apply to the godot loop, which ignores it\n"}) {
				t.Errorf("%s--%s: exit %d, %q\n%s", line, flag, o.status, o.stderr, o.stdout)
			}
		}
	}
}

func TestWhichIgnoredSettingsAreNamed(t *testing.T) {
	for line, want := range map[string]string{
		"run godot":                                 "",
		"run godot --max-steps 3 --time-scale 2":    "",
		"run godot --at 1s:snap=2ms":                "snap godot",
		"run godot --vs snap=2ms":                   "snap godot",
		"run godot --snap 1ms --at 1s:snap=2ms":     "snap godot",
		"run godot --loop accumulator --snap 2ms":   "",
		"run godot --vs loop=variable --vs snap=2":  "",
		"run --vs loop=phaser --max-steps 3":        "max-steps phaser",
		"run ebitengine --time-scale 2":             "time-scale ebitengine",
		"run bevy --max-frame-delta 100ms":          "",
		"run --loop ahead --snap 2ms":               "",
		"sweep godot phaser --across max-steps=3,8": "max-steps phaser",
		"sweep --across loop=ahead,godot --snap 2":  "snap godot",
	} {
		if setting, loop, named := strings.Cut(want, " "); named {
			want = "hitchlab: warning: " + setting + " does not apply to the " + loop + " loop, which ignores it\n"
		}
		if o := call("", strings.Fields(line+" --frames 20")...); o.status != 0 || o.stderr != want {
			t.Errorf("%s: exit %d, %q", line, o.status, o.stderr)
		}
	}
	// The warning comes before these find that they have no terminal.
	for _, line := range []string{"godot --snap 2ms", "play godot --snap 2ms"} {
		expect(t, line, call("", strings.Fields(line)...).stderr, "snap does not apply to the godot loop")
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
