package lessoncheck

import (
	"errors"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/component/controls"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

const (
	// longestWait is how much of a run is played before a condition is given up.
	longestWait = 2 * time.Minute
	// mostFrames ends the wait sooner at very high rates.
	mostFrames = 100_000
	tick       = 100 * time.Millisecond
)

// learner is one visit to a card, with the screen's runs and controls but no screen.
type learner struct {
	*cardstate.Visit
	runs     *playback.Session
	controls *controls.Model
	// late says that the card was overdue at some moment of the wait.
	late bool
}

// open returns a learner at the card's opening moment. Its runs must be closed.
func open(lesson *presets.Lesson, index int) (*learner, error) {
	now := func() time.Time { return time.Time{} }
	notices := widget.NewNotices(now)
	l := &learner{Visit: cardstate.New(lesson, index), runs: playback.NewSession(now, notices, false)}
	l.controls = controls.New(l.runs, &widget.Focus{}, notices)
	l.controls.Reset(slices.Concat(l.Card().Does, l.Card().Solution))
	scenario := l.Card().Scenario
	if err := l.runs.LoadSimulated(&scenario, l.Visit); err != nil {
		return nil, err
	}
	for l.runs.Status().Seeking {
		l.runs.Tick(0)
	}
	if err := l.runs.Failure(); err != nil {
		l.runs.Close()
		return nil, err
	}
	return l, nil
}

// wait plays that much more of the run, and reports whether the card is done.
func (l *learner) wait(length time.Duration) bool {
	const fastest = 10
	first := l.runs.Totals().Frames
	for ; length > 0 && l.runs.Totals().Frames-first < mostFrames; length -= fastest * tick {
		l.runs.Watch, l.runs.SkipAnimation = fastest, true
		l.runs.Tick(min(tick, length/fastest))
		l.Settle()
		if l.Phase() == cardstate.Explain {
			return true
		}
		l.FramesStopped(l.runs.Status().Ended || l.runs.Pending().Due == sim.Never)
		l.late = l.late || l.Overdue()
	}
	return false
}

func (l *learner) do(actions []sim.Action) error {
	for _, a := range actions {
		var err error
		if a.Setting().AtStart() {
			err = l.runs.RestartWith(a)
		} else {
			err = l.runs.Do(a, !a.ChangesSetting())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// pressCardKey does what the card's key does, after the choice that was picked.
func (l *learner) pressCardKey() error {
	card := l.Card()
	if l.Choice != cardstate.NoChoice {
		if err := l.do(card.Choices[l.Choice].Does); err != nil {
			return err
		}
	}
	err := l.do(card.Does)
	if len(card.Does) == 0 {
		err = l.press(card.Key)
	}
	l.Acted(true)
	return errors.Join(err, l.runs.Hold(false))
}

// press gives a key its usual meaning. g has none.
func (l *learner) press(key string) error {
	for _, q := range controls.QuickSettings {
		switch key {
		case q.Down:
			return l.controls.Nudge(q.Setting, -1)
		case q.Up:
			return l.controls.Nudge(q.Setting, 1)
		}
	}
	act := map[string]func() error{
		"h": l.controls.Hitch, "H": l.controls.Gap, "o": l.runs.ToggleOverload, "b": l.controls.Rollback,
		"x": l.controls.Chores, "i": l.controls.Input, "p": l.controls.TogglePause, ".": l.controls.SingleStep,
	}[key]
	if act == nil {
		return nil
	}
	return act()
}
