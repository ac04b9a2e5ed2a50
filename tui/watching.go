package tui

import (
	"errors"
	"slices"

	"github.com/hitchlab/hitchlab/presets"
)

var watchStops = []float64{1.0 / 200, 1.0 / 100, 1.0 / 50, 1.0 / 20, 1.0 / 10, 1.0 / 5, 1.0 / 2, 1, 2, 5, 10}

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

func (m *model) toggleHold() error {
	m.controls.picked = unpicked
	return m.player.Hold(!m.player.Status().Held)
}

func (m *model) jump(direction int) error {
	m.controls.picked = unpicked
	return m.player.Jump(direction, m.replaying())
}

func (m *model) nextView() error {
	views, shown := viewNames, m.layout(m.player.Scene()).views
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
