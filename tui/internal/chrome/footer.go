package chrome

import (
	"github.com/hitchlab/hitchlab/tui/internal/controls"
	"github.com/hitchlab/hitchlab/tui/internal/keys"
	"github.com/hitchlab/hitchlab/tui/internal/runs"
)

// Hints returns the keys that are most worth knowing while the runs are watched.
func Hints(r *runs.Model) []keys.Hint {
	hint := keys.Hinted
	status, settings := r.Player().Status(), r.Player().Pending().Settings
	trouble := hint("o", "overload", 4)
	switch {
	case status.Held:
		return keys.WithWayOut(hint("←→", "frame", 2), hint("N/n", "previous/next event", 3), hint("space", "go on", 1), hint("r", "restart", 4))
	case status.Ended:
		return keys.WithWayOut(hint("r", "start again", 1), hint("N", "last event", 3), hint("P", "presets", 2))
	case r.Replaying():
		trouble = hint("n", "next panic", 1)
	case controls.CanRollBack(settings):
		trouble = hint("b", "rollback", 2)
	case controls.CanSleep(settings):
		trouble = hint("i", "input", 1)
	}
	return keys.WithWayOut(hint("h", "hitch", 1), hint("H", "5 s gap", 3), trouble, hint("space", "hold", 2), hint("p", "pause", 7),
		hint("↑↓", "settings", 6), hint("L", "lessons", 5), hint("P", "presets", 8))
}
