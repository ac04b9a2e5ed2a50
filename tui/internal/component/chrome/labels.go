package chrome

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/component/controls"
)

// lacks reports a setting that is off only because the run's engine has none.
func lacks(in *sim.Settings, s *sim.Setting) bool {
	return in.Loop.Kind().Engine != nil && !s.AppliesTo(in.Loop)
}

// RunLabels names the runs of a comparison by the settings in which they differ.
func RunLabels(a, b *sim.Settings, width int) (labels [2]string) {
	changes := b.Changes(*a)
	for i, settings := range []*sim.Settings{a, b} {
		var parts []string
		for _, change := range changes {
			s := change.Setting()
			if lacks(a, s) || lacks(b, s) {
				continue
			}
			parts = append(parts, controls.Label(s)+" "+s.Show(s.Value(settings)))
		}
		labels[i] = "AB"[i : i+1]
		if len(parts) > 0 && width > 24 {
			labels[i] = ansi.Truncate(labels[i]+": "+strings.Join(parts, ", "), width, "…")
		}
	}
	return labels
}
