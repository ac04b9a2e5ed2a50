package judge_test

import (
	"strings"
	"testing"
	"time"
)

func TestFindingsOfTheMachine(t *testing.T) {
	for words, want := range map[string]string{
		"frame-limit=30":                                       "",
		"frame-limit=45":                                       "uneven-cap (--frame-limit=off)",
		"frame-limit=45 variable-refresh":                      "",
		"frame-limit=45 vsync=false":                           "",
		"frame-limit=60 vsync=false sleep-resolution=15.625ms": "oversleep (--sleep-resolution=1ms)",
		"loop=ahead sleep-resolution=15.625ms":                 "oversleep (--sleep-resolution=1ms)",
		"display=144 variable-refresh draw-cost=10ms":          "",
		"1s:stall=5ms":                                         "",
		"1s:stall=30ms":                                        "stalls",
		"1s:stall=200ms":                                       "stalls (--max-steps=13)",
		"1s:stall=30ms 2s:hitch=120ms":                         "hitches (--max-steps=7) stalls",
		"loop=ahead 1s:stall=100ms":                            "stalls",
		"stall-every=1s stall-length=40ms":                     "stalls",
		"1s:stall-every=1s stall-length=40ms":                  "stalls",
	} {
		if got := summary(examine(t, scenario(t, words), 10*time.Second)); got != want {
			t.Errorf("%s: found %q, want %q", words, got, want)
		}
	}
}

func TestAdviceSpeaksAsTheEngine(t *testing.T) {
	for _, c := range []struct{ words, want, names string }{
		{"loop=godot max-steps=8 display=5", "step-limit (--max-steps=13)", "physics/common/max_physics_steps_per_frame"},
		{"loop=godot drawing=stepped jitter=2ms jitter-fix=0", "flutter (--jitter-fix=0.5)", "physics/common/physics_jitter_fix"},
		{"loop=ebitengine display=10", "step-limit (--step-rate=30)", "ebiten.SetTPS(30), and scale up"},
		{"loop=ebitengine display=144 drawing=stepped", "judder", "gives no alpha"},
		{"loop=phaser display=30", "short-clamp", "fps.smoothStep"},
		{"engine=bevy max-steps=off display=3", "short-clamp (--max-frame-delta=417ms)", "set_max_delta(Duration::from_secs_f64(0.417))"},
		{"engine=unity max-steps=off display=3", "short-clamp (--max-frame-delta=417ms)", "in seconds, to 0.417f"},
		{"engine=bevy display=144 drawing=stepped", "judder (--drawing=interpolated)", "blend them by Time<Fixed>::overstep_fraction()."},
		{"loop=phaser display=144 drawing=stepped", "judder", "physics.arcade.fixedStep"},
		{"engine=bevy jitter=2ms", "stutter", "noisy"},
		{"engine=unity step-rate=50 drawing=stepped", "judder (--drawing=interpolated)", "Rigidbody.interpolation"},
	} {
		r := examine(t, scenario(t, c.words), 10*time.Second)
		if got := summary(r); got != c.want {
			t.Errorf("%s: found %q, want %q", c.words, got, c.want)
		} else if !strings.Contains(r.Findings[0].Detail, c.names) {
			t.Errorf("%s: %q does not name %s", c.words, r.Findings[0].Detail, c.names)
		}
	}
}

func TestSmoothingIsNoFinding(t *testing.T) {
	for _, words := range []string{
		"loop=godot drawing=stepped jitter=2ms", "loop=godot time-scale=4 step-cost=10ms", "loop=ebitengine display=59.94 jitter=1ms",
		"loop=ebitengine time-scale=2", "loop=phaser display=144", "loop=phaser display=59.94", "loop=phaser jitter=1ms",
	} {
		if got := summary(examine(t, scenario(t, words), 5*time.Second)); got != "" {
			t.Errorf("%s: found %q", words, got)
		}
	}
}
