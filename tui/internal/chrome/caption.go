package chrome

import (
	"cmp"

	"github.com/hitchlab/hitchlab/tui/internal/runs"
)

// About returns what there is to say of the scenario.
func About(r *runs.Model) string {
	if r.Replaying() && r.Player().Status().Ended {
		return "The recording has ended. ← and N walk back through it, and r plays it again."
	}
	return cmp.Or(r.Scenario().About, r.Scenario().Title, "Time pulls the game left; each step hops it right. Press h to cause a hitch.")
}
