package sim_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop"
	"github.com/hitchlab/hitchlab/loop/sim"
)

func TestEachFieldOfSettingsHasOneRow(t *testing.T) {
	all := sim.Defaults()
	for _, s := range sim.Table {
		for _, stop := range s.Stops {
			if change, err := s.To(stop); err == nil && stop != 0 {
				all.Apply(change)
			}
		}
	}
	fields := reflect.ValueOf(all)
	if fields.NumField() != len(sim.Table) {
		t.Errorf("%d fields, and %d rows", fields.NumField(), len(sim.Table))
	}
	for i := range fields.NumField() {
		if fields.Field(i).IsZero() {
			t.Errorf("no row sets %s", fields.Type().Field(i).Name)
		}
	}
}

// machines give every setting something to do. A new setting may need one more.
var machines = []string{
	"cost-spread=0.5 jitter=1ms stall-every=300ms drawing=stepped 100ms:chores=40 200ms:hitch=300ms 600ms:press 700ms:press 700ms:press",
	"vsync=false frame-limit=70",
	"draw-cost=16ms cost-spread=0.2",
}

// seen is what a run shows of one frame.
type seen struct {
	loop.FrameSchedule
	time, work time.Duration
	presses    sim.Presses
	drawing    sim.Drawing
	engine     *sim.Engine
	clock      float64 // as a user's loop reads it
}

func outcome(t *testing.T, words string) (all []seen) {
	t.Helper()
	s := scenario(t, words)
	var clock float64
	s.Own = goLoop(func() func(*sim.Calls) error {
		frame := written{}.loop()()
		return func(c *sim.Calls) error {
			clock = c.Timestamp()
			return frame(c)
		}
	})
	const until = 2500 * time.Millisecond
	run := begin(t, s)
	for f := run.Next(until); f != nil; f = run.Next(until) {
		all = append(all, seen{f.FrameSchedule, f.Time, f.Work(), f.Presses, f.Settings.Drawn(), f.Settings.Engine(), clock})
	}
	return all
}

// A row cannot claim a loop that does not read it, and a loop that says it
// ignores a setting does.
func TestASettingChangesARunUnlessTheLoopSaysItIgnoresIt(t *testing.T) {
	for _, l := range append(sim.Loops(), sim.Own) {
		claimed, changed := map[string]bool{}, map[string]bool{}
		for _, machine := range machines {
			base := "loop=" + l.String() + " " + machine
			usual, chosen := outcome(t, base), scenario(t, base).Settings
			for _, s := range sim.Table[1:] {
				name, stops := s.Name, s.Stops
				claimed[name] = claimed[name] || s.WhyIgnored(&chosen, sim.SimulatedClock) == ""
				for _, stop := range []float64{stops[0], stops[1], stops[len(stops)-1]} {
					changed[name] = changed[name] || !slices.Equal(outcome(t, base+" "+name+"="+s.Format(stop)), usual)
				}
			}
		}
		if l == sim.Own {
			changed["step-rate"] = false // it is only the diagram's unit, until the loop has stepped
		}
		for name := range claimed {
			if claimed[name] != changed[name] {
				t.Errorf("the %s loop claims to read %s: %v. It changes the run: %v", l, name, claimed[name], changed[name])
			}
		}
	}
}

func TestAFrameSaysWhatIsKnownAboutIt(t *testing.T) {
	own := scenario(t, "").WithOwn(written{noAlpha: true}.loop())
	replayed, followed, logged := recorded(t, "", "10 10"), recorded(t, "", ""), recorded(t, "", "10 10")
	logged.Recording.Steps = []int32{1, 1}
	for want, s := range map[string]sim.Scenario{
		"rules alpha costs code":           scenario(t, ""),
		"rules costs code":                 scenario(t, "loop=variable"),
		"costs code editable":              own,
		"rules alpha code replay":          replayed,
		"rules alpha code replay followed": followed,
		"logged":                           logged.AsRecorded(),
	} {
		f := begin(t, s).Next(0)
		from := f.Source
		var got []string
		for i, is := range []bool{from.KnowsRules(), f.KnowsAlpha(), from.KnowsCosts(), from.KnowsCode(), from.Editable(), from.Predicted(), from.Followed(), from.Logged()} {
			if is {
				got = append(got, strings.Fields("rules alpha costs code editable replay followed logged")[i])
			}
		}
		if strings.Join(got, " ") != want || from != s.Source() {
			t.Errorf("got %v from %+v, want %s", got, from, want)
		}
	}
}
