package tui

import (
	"cmp"
	"errors"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

var (
	drawing, hitchLength = sim.Named("drawing"), sim.Named("hitch")
	// pickable are the settings, and the length of the hitch that h causes.
	pickable = append(sim.Grouped(), hitchLength)
)

// settings changes the loop, and causes it trouble. As a component it is the
// list of every setting, which is in the focus while one is picked.
type settings struct {
	*common
	keyboard  presets.Keyboard
	lastPress time.Time // of the game's button

	widget.Pane
	picked, top int            // the index in pickable, and the first line in view
	prompt      *widget.Prompt // for the picked one's value
	zones       widget.Zones[*sim.Setting]
}

// Reset forgets everything. If one of the actions is a hitch, h repeats it.
func (s *settings) Reset(actions []sim.Action) {
	s.Unpick()
	s.keyboard = presets.Keyboard{}
	s.keyboard.RememberHitch(actions...)
}

// offered reports whether the user may change the run. Of a lesson's cards, only a goal lets them.
func (s *settings) offered() bool {
	return !s.cards.Active() || s.cards.Visit().Card().Type == presets.GoalCard
}

func (s *settings) valueIn(setting *sim.Setting, in sim.Pending) float64 {
	if setting == hitchLength {
		return s.keyboard.Hitch().Value()
	}
	return setting.Value(&in.Settings)
}

func (s *settings) value(setting *sim.Setting) float64 { return s.valueIn(setting, s.runs.Pending()) }

// Shown returns a setting's value in the main run, as the screen writes it.
func (s *settings) Shown(setting *sim.Setting) string { return setting.Show(s.value(setting)) }

// shownThen is Shown at the moment on screen, which may have been walked back to.
func (s *settings) shownThen(setting *sim.Setting) string {
	return setting.Show(s.valueIn(setting, s.mainLane().Pending))
}

// ignored says why a change of the setting would do nothing, or returns nil.
func (s *settings) ignored(setting *sim.Setting) error {
	run := s.runs.Pending()
	if why := setting.WhyIgnored(&run.Chosen, run.Source.Clock); why != "" && !run.Source.Logged() {
		return errors.New(why)
	}
	if f := s.runs.Newest(); setting.Name == "display" && f != nil && f.NoVSync() {
		return errors.New("your loop keeps its own times, so the display has no part in them")
	}
	return cmp.Or(s.runs.Unchangeable(), s.runs.Shared(setting))
}

// nudge moves a setting to its next stop in that direction.
func (s *settings) nudge(setting *sim.Setting, direction int) error {
	change, err := presets.Nudge(setting, s.value(setting), direction > 0)
	if err := cmp.Or(s.ignored(setting), err); err != nil {
		return err
	}
	return s.change(change)
}

// Turn is nudge, but a setting with only two values goes to the other in either direction.
func (s *settings) Turn(setting *sim.Setting, direction int) error {
	if stops := setting.Stops; len(stops) == 2 {
		direction = cmp.Compare(stops[1]-s.value(setting), s.value(setting)-stops[0])
	}
	return s.nudge(setting, direction)
}

// change sets one setting of the main run, and acknowledges it at once.
func (s *settings) change(a sim.Action) error {
	setting := a.Setting()
	from := setting.Label() + " " + s.Shown(setting) + " → "
	if s.runs.Comparing() && setting != hitchLength {
		from = "B: " + from
	}
	say := func(when string) { s.notices.Stress(from, setting.Show(a.Value()), when) }
	switch {
	case setting == hitchLength:
		say(" for the next h")
		s.keyboard.RememberHitch(a)
		return nil
	case setting.AtStart:
		say(", started again")
		return s.runs.RestartWith(a)
	case s.runs.Status().Ended:
		say(": r plays the recording with it")
	default:
		say("")
	}
	return s.runs.Do(a, false)
}

// cycle sets a choice to the next that is allowed, going round. The present one always is.
func (s *settings) cycle(setting *sim.Setting, allowed func(value float64) bool) error {
	if err := s.ignored(setting); err != nil {
		return err
	}
	for value := s.value(setting); ; {
		next, err := setting.To(value + 1)
		if err != nil {
			next, _ = setting.To(0) // the first choice
		}
		value = next.Value()
		if allowed(value) || value == s.value(setting) {
			return s.change(next)
		}
	}
}

// nextLoop starts again with the next of the teaching loops that can run here, or with the user's.
func (s *settings) nextLoop() error {
	return s.cycle(sim.Named("loop"), func(value float64) bool {
		kind := sim.Loop(value).Kind()
		exists := kind.Teaching || kind.Steps == sim.UserSteps && s.runs.Scenario().Own != nil
		return exists && (kind.FollowsDisplay || !s.runs.Source().Recorded())
	})
}

func (s *settings) nextDrawing() error {
	return s.cycle(drawing, func(float64) bool { return true })
}

// applyTroubleKey does what a key of presets.Keyboard does, unless no loop has what it needs.
func (s *settings) applyTroubleKey(key string, needs *sim.Setting) error {
	first, main := s.runs.FirstPending(), s.runs.Pending()
	effect, err := s.keyboard.Press(key, first, main)
	switch {
	// The keyboard's own advice is about the loops that are built in.
	case !main.Source.KnowsRules() && !needs.AppliesTo(first.Settings.Loop) && !needs.AppliesTo(main.Settings.Loop):
		return s.ignored(needs)
	case key == "o" && !main.Source.KnowsCosts():
		return errors.New("a recording has its own frame times, so no step cost can overload it")
	case err != nil:
		return err
	case s.runs.Held() && !effect.ChangesSetting():
		s.notices.Say("Queued for the next frame: space plays on")
	case effect.Says != "":
		s.notices.Say(effect.Says)
	}
	return s.runs.Do(effect.Action, effect.EveryRun)
}

// pressButton pushes the game's button, in every run.
func (s *settings) pressButton() error {
	// Terminals send no key-up, so keys that come closer than this are one key held down.
	const keyRepeat = 100 * time.Millisecond
	since := s.now().Sub(s.lastPress)
	s.lastPress = s.now()
	if since < keyRepeat {
		return nil
	}
	return s.applyTroubleKey("j", sim.Named("press"))
}
