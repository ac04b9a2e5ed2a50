package playback

import (
	"slices"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

func TestOverloadLeavesOutATimeScaleThatTheLoopIgnores(t *testing.T) {
	overloadAt := func(timeScale float64) canvas.Line {
		loop, err := sim.ParseAction("loop=ebitengine")
		if err != nil {
			t.Fatal(err)
		}
		s := &presets.Scenario{Scenario: sim.Scenario{Settings: sim.Defaults()}}
		s.Settings.Apply(loop)
		s.Settings.TimeScale = timeScale
		now := func() time.Time { return time.Unix(0, 0) }
		m := NewSession(now, widget.NewNotices(now), false)
		if err := m.Load(s, nil); err != nil {
			t.Fatal(err)
		}
		if err := m.ToggleOverload(); err != nil {
			t.Fatal(err)
		}
		return m.notices.Line()
	}
	for _, timeScale := range []float64{0.5, 2} {
		if got, want := overloadAt(timeScale), overloadAt(1); !slices.Equal(got, want) {
			t.Errorf("time scale %v: got %v, want %v", timeScale, got, want)
		}
	}
}
