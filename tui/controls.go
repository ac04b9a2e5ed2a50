package tui

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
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
