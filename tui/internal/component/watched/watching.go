package watched

import (
	"errors"
	"slices"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

var watchStops = []float64{1.0 / 200, 1.0 / 100, 1.0 / 40, 1.0 / 20, 1.0 / 10, 1.0 / 5, 1.0 / 2, 1, 2, 5, 10}

var errFollowing = errors.New("a running game's frames are drawn as they come: space holds them")

// NudgeWatch moves the watch speed to its next stop.
func (m *Model) NudgeWatch(up bool) error {
	if m.Following() {
		return errFollowing
	}
	if m.live {
		return errors.New("the live clock runs in real time: l goes back to the simulated one")
	}
	i, onStop := slices.BinarySearch(watchStops, m.Watch)
	if !up {
		i--
	} else if onStop {
		i++
	}
	if i < 0 || i == len(watchStops) {
		return errors.New("the watch speed goes from 1/200 to 10")
	}
	m.Watch = watchStops[i]
	m.notices.Show(spans.Plain("Watch speed "), spans.Strong(presets.FormatWatch(watchStops[i])), spans.Plain(": the run itself is the same"))
	return nil
}

// Held reports whether the picture is held.
func (m *Model) Held() bool { return m.Status().Held }

// ToggleHold holds the picture, or lets it go on.
func (m *Model) ToggleHold() error { return m.Hold(!m.Held()) }
