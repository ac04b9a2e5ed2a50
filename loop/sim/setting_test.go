package sim_test

import (
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

func TestValuesAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"hitch=120":                  "hitch=120ms",
		"hitch=1.5 s":                "hitch=1.5s",
		"hitch=1m30s":                "hitch=90s",
		"hitch=250us":                "hitch=0.25ms",
		"Display=59.94 Hz":           "display=59.94",
		"max_fps=30fps":              "max-fps=30",
		"max-fps=0":                  "max-fps=off",
		"max-frame-delta=333.3334ms": "max-frame-delta=333.3334ms",
		"time-scale=2x":              "time-scale=2",
		"time-scale=-0":              "time-scale=0",
		"jitter=off":                 "jitter=0",
		"vsync=OFF":                  "vsync=false",
		"half-rate":                  "half-rate=true",
		"loop=Ahead":                 "loop=ahead",
		"step":                       "step=1",
		"pause":                      "pause",
	} {
		if a, err := sim.ParseAction(text); err != nil || a.String() != want {
			t.Errorf("%q reads as %q (%v), want %q", text, a, err, want)
		}
	}
}

func TestBadEntriesSayWhatIsAllowed(t *testing.T) {
	for text, want := range map[string]string{
		"1s:step-rate=0":        "step-rate cannot be \"0\": it takes 0.1 to 10000",
		"1s:step-rate=off":      "0.1 to 10000",
		"1s:step-rate=NaN":      "step-rate",
		"1s:display=Inf":        "1 to 1000",
		"1s:display=0x10":       "display",
		"1s:max-steps=2.5":      "a whole number from 1 to 1000000, or off",
		"1s:max-frame-delta=.5": "1ms to 1h, or off",
		"1s:hitch=1 5s":         "hitch",
		"1s:hitch=1e300":        "hitch",
		"1s:hitch":              "hitch needs a value",
		"1s:hich=1":             "did you mean hitch?",
		"1s:panic-keeps=halve":  "it takes half or fraction",
		"1s:pause=no":           "no value",
		"1s:seed=2":             "only at the start",
		"-1s:pause":             "not a time",
		"pause":                 "TIME:WHAT",
	} {
		if _, err := sim.ParseEntry(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestEveryStopReadsBackAndRuns(t *testing.T) {
	for _, s := range sim.Table {
		stops := s.Stops
		for i, stop := range stops {
			a, err := s.Parse(s.Format(stop))
			settings := sim.Defaults()
			if settings.Apply(a); err != nil || s.Value(&settings) != stop {
				t.Errorf("%s=%s: %v", s.Name, s.Format(stop), err)
			}
			if begin(t, sim.Scenario{Settings: settings}).Next(sim.Never) == nil {
				t.Errorf("%s gives no frame", a)
			}
			if up, ok := s.Nudge(stop, true); ok != (i+1 < len(stops)) || ok && up.Value() != stops[i+1] {
				t.Errorf("up from %s is %q", a, up)
			}
		}
	}
}

func TestBadScenariosAreRefused(t *testing.T) {
	dense, recorded, odd := scenario(t, "0:input"), scenario(t, "loop=ahead"), scenario(t, "")
	dense.Repeat, dense.Entries[0].Once = time.Nanosecond, false
	recorded.Recording, odd.Settings.Loop = &sim.Recording{Gaps: []time.Duration{ms}}, 9
	for want, s := range map[string]sim.Scenario{"repeat": dense, "capture": recorded, "loop": odd, "step-rate": {}} {
		if _, err := sim.NewRun(s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %s", err, want)
		}
	}
}
