package presets

import (
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// pressAll presses keys on a run with those settings, and returns the last one's action or error.
func pressAll(t *testing.T, settings, keys string) (last string) {
	t.Helper()
	s := sim.Scenario{Settings: sim.Defaults()}
	for text := range strings.FieldsSeq(settings) {
		change, err := sim.ParseAction(text)
		if err != nil {
			t.Fatal(err)
		}
		s.Settings.Apply(change)
	}
	run, err := sim.NewRun(s)
	if err != nil {
		t.Fatal(err)
	}
	var k Keyboard
	for key := range strings.FieldsSeq(keys) {
		effect, err := k.Press(key, run.Pending())
		if err != nil {
			return err.Error()
		}
		if err := run.Queue(sim.Entry{Time: 1, Action: effect.Action}); err != nil {
			t.Fatal(err)
		}
		last = effect.String()
	}
	return last
}

func TestWhatAKeyDoesToARun(t *testing.T) {
	for _, c := range []struct{ settings, keys, want string }{
		{keys: "h", want: "hitch=120ms"},
		{keys: "S", want: "step-rate=120"},
		{keys: "p p", want: "resume"},
		{keys: ".", want: "press p first"},
		{keys: "b", want: "only the ahead loop"},
		{keys: "z", want: "does nothing"},
		{settings: "step-rate=50", keys: "o", want: "step-cost=25ms"},
		{settings: "step-cost=3ms", keys: "o S o", want: "step-cost=3ms"},
		{settings: "loop=variable", keys: "o", want: "never catches up"},
		// Ebitengine has no time scale.
		{settings: "loop=ebitengine step-rate=50 time-scale=2", keys: "o", want: "step-cost=25ms"},
	} {
		if got := pressAll(t, c.settings, c.keys); !strings.Contains(got, c.want) {
			t.Errorf("%s with %q: got %q, want %q", c.keys, c.settings, got, c.want)
		}
	}
}
