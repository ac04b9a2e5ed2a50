package tui

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

const (
	defaultHitch = 120 * time.Millisecond
	// overloadFactor is a step's cost, in step lengths, under overload.
	overloadFactor = 1.25
	unpicked       = -1
)

var (
	loopSetting = setting("loop")
	hitchLength = setting("hitch")
	stepCost    = setting("step-cost")
	// pickable are the settings, and the length of the hitch that h causes.
	pickable = append(sim.Table(), hitchLength)

	watchStops = []float64{1.0 / 200, 1.0 / 100, 1.0 / 50, 1.0 / 20, 1.0 / 10, 1.0 / 5, 1.0 / 2, 1, 2, 5, 10}
)

// setting is for names written in this package, so a miss is a bug.
func setting(name string) *sim.Setting {
	s, err := sim.Lookup(name)
	if err != nil {
		panic(err)
	}
	return s
}

// controls is what the keys remember.
type controls struct {
	picked     int // an index of pickable, or unpicked
	hitch      float64
	overloaded bool
	usualCost  float64
}

func newControls() controls { return controls{picked: unpicked, hitch: float64(defaultHitch)} }

func label(s *sim.Setting) string { return strings.ReplaceAll(s.Name(), "-", " ") }

func (m *model) value(s *sim.Setting) float64 {
	if s == hitchLength {
		return m.controls.hitch
	}
	settings := m.player.Pending().Settings
	return s.Value(&settings)
}

// ignored says why the run takes no notice of a setting, or returns nil.
func (m *model) ignored(s *sim.Setting) error {
	loop := m.player.Pending().Settings.Loop
	switch name := s.Name(); {
	case m.live && name == "display":
		return nil
	case !s.AppliesTo(loop):
		return fmt.Errorf("the %s loop has no %s: tab switches loops", loop, label(s))
	case m.replaying() && (name == "display" || name == "vsync" || name == "jitter"):
		return fmt.Errorf("a recording has its own frame times, so %s does nothing", name)
	case m.live && name == "vsync":
		return errors.New("the live clock's frames come with its ticks, so vsync does nothing")
	}
	return nil
}

func (m *model) nudge(s *sim.Setting, up bool) error {
	if err := m.ignored(s); err != nil {
		return err
	}
	change, ok := s.Nudge(m.value(s), up)
	if !ok {
		return fmt.Errorf("%s is %s, its last stop; ↑ ↓ and enter type any value", label(s), s.Show(m.value(s)))
	}
	return m.change(change)
}

// change sets one setting of the main run, and acknowledges it at once.
func (m *model) change(a sim.Action) error {
	s := a.Setting()
	words := fmt.Sprintf("%s %s → %s", label(s), s.Show(m.value(s)), bold.Render(s.Show(a.Value())))
	if m.comparing() && s != hitchLength {
		words = "B: " + words
	}
	switch {
	case s == hitchLength:
		m.controls.hitch = a.Value()
		m.say(words + " for the next h")
		return nil
	case s.AtStart():
		m.say(words + ", started again")
		return m.restartWith(a)
	}
	m.say(words + " next frame")
	return m.do(a, false)
}

func (m *model) do(a sim.Action, everyRun bool) error {
	if m.player.Status().Ended {
		return errors.New("the run is over: r starts it again")
	}
	if m.tutor != nil {
		m.tutor.Acted(false)
	}
	return m.player.Do(a, everyRun)
}

// act does an action to every run.
func (m *model) act(text, notice string) error {
	a, err := sim.ParseAction(text)
	if err != nil {
		return err
	}
	if m.player.Status().Held {
		notice += " (queued: space plays on)"
	}
	m.say(notice)
	return m.do(a, true)
}

// anyRun reports whether the settings of either run pass the test.
func (m *model) anyRun(test func(sim.Settings) bool) bool {
	return test(m.player.Settings(0)) || test(m.player.Pending().Settings)
}

func (m *model) hitch() error {
	length := m.controls.hitch
	return m.act("hitch="+hitchLength.Format(length), "A hitch of "+hitchLength.Show(length)+": one long gap between frames")
}

func (m *model) chores() error {
	m.pacing = true
	return m.act("chores=400", "400 chores of 0.5 ms each")
}

func (m *model) rollback() error {
	if !m.anyRun(func(s sim.Settings) bool { return s.Loop == sim.Ahead }) {
		return errors.New("only the ahead loop can roll back: tab switches loops")
	}
	return m.act("rollback=6", "Rollback: the game goes back 6 steps")
}

func (m *model) input() error {
	if !m.anyRun(func(s sim.Settings) bool { return s.OnDemand && s.Loop != sim.Ahead }) {
		return errors.New("input wakes a loop that sleeps: turn on demand on (↑ ↓), or pick sleep (P)")
	}
	return m.act("input", "Input: there is something to draw")
}

func (m *model) togglePause() error {
	if m.player.Pending().Paused {
		return m.act("resume", "Resumed: the paused time is not made up")
	}
	return m.act("pause", "Paused: frames go on. Press . for one step, p to resume")
}

func (m *model) singleStep() error {
	if pending := m.player.Pending(); !pending.Paused && pending.Settings.TimeScale > 0 {
		return errors.New("a single step is for a paused game: press p first")
	}
	return m.act("step=1", "One single step")
}

func (m *model) toggleOverload() error {
	a, b := m.player.Settings(0), m.player.Pending().Settings
	cost := min(math.Round(overloadFactor*float64(b.StepLength())), float64(10*time.Second))
	notice := "Overload: a step costs %s, more than it covers. o again ends it"
	if m.controls.overloaded {
		cost, notice = m.controls.usualCost, "Overload over: a step costs %s"
	}
	change, err := stepCost.To(cost)
	if err != nil {
		return err
	}
	m.say(fmt.Sprintf(notice, stepCost.Show(float64(time.Duration(cost).Round(10*time.Microsecond)))))
	// It hits both runs, unless that would undo the difference between them.
	if err := m.do(change, a.StepCost == b.StepCost); err != nil {
		return err
	}
	m.controls.overloaded, m.controls.usualCost = !m.controls.overloaded, float64(b.StepCost)
	return nil
}

func (m *model) nudgeWatch(up bool) error {
	if m.live {
		return errors.New("the live clock runs in real time: l goes back to the simulated one")
	}
	i, onStop := slices.BinarySearch(watchStops, m.player.Watch)
	if !up {
		i--
	} else if onStop {
		i++
	}
	if i < 0 || i == len(watchStops) {
		return errors.New("the watch speed goes from 1/200 to 10")
	}
	m.player.Watch = watchStops[i]
	m.say("Watch speed " + bold.Render(presets.FormatWatch(watchStops[i])) + ": it changes how fast you see the run, not the run")
	return nil
}

func (m *model) pick(by int) error {
	c := &m.controls
	if c.picked == unpicked {
		c.picked = min(by, 0) + 1 // down begins at the step rate, and up at the loop
		return nil
	}
	c.picked = (c.picked + by + len(pickable)) % len(pickable)
	return nil
}

// sideways moves the picked setting, or with none picked, walks the frames.
func (m *model) sideways(right bool) error {
	switch {
	case m.controls.picked != unpicked:
		return m.nudge(pickable[m.controls.picked], right)
	case !m.player.Status().Held:
		return errors.New("← → walk the frames once space holds them, or move a setting picked with ↑ ↓")
	case right:
		return m.player.Forward()
	}
	return m.player.Back()
}

func (m *model) toggleHold() error {
	m.controls.picked = unpicked
	return m.player.Hold(!m.player.Status().Held)
}

func (m *model) jump(direction int) error {
	m.controls.picked = unpicked
	return m.player.Jump(direction, m.replaying())
}

func (m *model) nextView() error {
	views, shown := presets.Views(), m.layout(m.player.Scene()).views
	// Panels that are on the screen anyway are passed over.
	at := slices.Index(views, m.view)
	next := (at + 1) % len(views)
	for next != 0 && shown[next] > 0 {
		next = (next + 1) % len(views)
	}
	m.view = views[next]
	m.say("View: " + bold.Render(m.view) + ", " + viewHelp[m.view])
	return nil
}

var viewHelp = map[string]string{
	"history": "a column a frame, the newest on the right",
	"motion":  "one ball drawn three ways, with the error of each",
	"ledger":  "where the time went",
	"jump":    "a toy game whose jump depends on the step length",
}
