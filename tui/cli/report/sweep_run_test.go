package report

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

func TestALongSweepShowsProgressAndCanBeStopped(t *testing.T) {
	s := &presets.Scenario{Scenario: sim.Scenario{Settings: sim.Defaults()}}
	plan := Plan{Subjects: []SweepSubject{{Name: "endless", Job: Job{Scenario: s, Span: judge.Span{For: sim.Horizon}}}}}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var screen strings.Builder
	meter := Meter{To: &screen, Total: 1}
	progress := func(done int) {
		meter.Show(done)
		cancel()
	}
	err := plan.Run(ctx, time.After(time.Millisecond), progress, func(*Row) error { return nil })
	meter.Clear()
	if want := "\rsweeping: 0 of 1\r" + strings.Repeat(" ", 17) + "\r"; !errors.Is(err, context.Canceled) || screen.String() != want {
		t.Errorf("%v, %q", err, screen.String())
	}
}
