package tui

import (
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// ask opens the stats view afresh, and returns the diagnosis that this starts.
func (d *desk) ask() tea.Cmd {
	d.view(panel.Diagram).runs.View = panel.Stats
	d.mustCompose = true
	d.refresh()
	return d.findings.watch(true)
}

func (d *desk) diagnosed() *desk {
	d.Update(d.ask()())
	return d
}

func atFullSpeed(t *testing.T, changes ...string) *desk {
	s := preset(t, "display-60", changes...)
	s.Watch = 1
	return sit(t, Config{Scenario: s})
}

func TestFindingsAreForTheRunSoFar(t *testing.T) {
	t.Parallel()
	d := atFullSpeed(t).play("3s").diagnosed().shows("Healthy so far", "!tries")
	d.play("R").shows("no remedy")
	d.play("h 3s").diagnosed().shows("!Healthy", "Hitches: one frame took 120 ms", "ledger")
	d.play("space N <").diagnosed().shows("Healthy")
}

func TestHealthyDoesNotStandBesideAHitch(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{Scenario: preset(t, "display-60")}).play("3s").diagnosed().shows("Healthy")
	if d.play("100ms space >").findings.due.IsZero() {
		t.Error("an ordinary frame should wait for its diagnosis")
	}
	if due := d.play("h >").findings.due; !due.IsZero() {
		t.Errorf("the hitch waits %s for its diagnosis", due.Sub(d.clock))
	}
}

func TestARemedyIsTriedAgainstTheSameTrouble(t *testing.T) {
	t.Parallel()
	d := atFullSpeed(t, "max-fps=45").play("R").shows("stats view").play("3s h 3s").diagnosed()
	d.size(40, 12).shows(`R +tries`).size(80, 23).shows(`R +tries --max-`).play("R").shows("B has --max-").play("2s")
	lanes := d.scene.Lanes
	if len(lanes) != 2 || lanes[0].Back(0).Tally.Panics != 1 || lanes[0].Pending.Settings == lanes[1].Pending.Settings {
		t.Errorf("the hitch should come again, and B should differ:\n%s", d.screen())
	}
	d.diagnosed().shows("B: ")
}

func TestATryKeepsTheSettingsThatTheLoopIgnores(t *testing.T) {
	t.Parallel()
	s := preset(t, "phaser", "max-fps=45")
	s.Watch = 1
	d := sit(t, Config{Scenario: s}).play("3s").diagnosed().play("R tab")
	if b := d.scene.Lanes[1].Pending.Settings; b.Loop != sim.Accumulator || b.MaxSteps != s.Settings.MaxSteps || b.MaxFrameDelta != s.Settings.MaxFrameDelta {
		t.Errorf("the next loop should have its guards: %+v", b)
	}
}

func TestDiagnosesAreRareAndNeverStale(t *testing.T) {
	t.Parallel()
	d := atFullSpeed(t, "max-fps=45").play("3s")
	if d.findings.watch(true) != nil {
		t.Error("the diagram view needs no diagnosis")
	}
	for _, script := range []string{"r", "h", "v"} {
		late := d.play("3s").ask()()
		d.play(script).Update(late)
		d.view(panel.Stats).shows("Looking at the run")
	}
	d.diagnosed().play("1s space")
	if due := d.findings.due; due.Sub(d.clock) != time.Second || !d.ticking() {
		t.Errorf("a held picture should be diagnosed in 1s, not %s", due.Sub(d.clock))
	}
	d.diagnosed().play("5s")
	if d.findings.watch(true) != nil || d.ticking() {
		t.Error("a picture that stands still needs one diagnosis")
	}
}

func TestLiveFindingsAreOfTheRealFrames(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{Scenario: preset(t, "display-60"), Live: true}).play("3s").diagnosed().shows("Healthy")
	d.clock = d.clock.Add(200 * time.Millisecond)
	d.play("1s").diagnosed().shows("!Healthy", "200 ms")
	d.play("25s").diagnosed().shows(`Healthy so far \(last 20s\)`)
}

func TestOnlyTheEndOfALongRunIsDiagnosed(t *testing.T) {
	t.Parallel()
	s := preset(t, "hitch")
	s.From, s.Repeat = time.Hour, 10*time.Second
	d := sit(t, Config{Scenario: s}).play("2s").diagnosed().shows(`\(last`, "!Healthy")
	if past := d.runs.Past(); past.Length > 6*time.Minute {
		t.Errorf("%s are played again", past.Length)
	}
}

func TestLessonsShowNoFindings(t *testing.T) {
	t.Parallel()
	if d := sit(t, Config{Lesson: everyKind(t)}).size(120, 40); d.ask() != nil || d.picture.layout.Area(panel.FindingsSlot).H != 0 {
		t.Error(d.screen())
	}
}
