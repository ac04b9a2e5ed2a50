package chrome

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/component/controls"
)

// RunLabels names the runs of a comparison by the settings in which they differ.
func RunLabels(a, b *sim.Settings, width int) (labels [2]string) {
	changes := b.Changes(*a)
	for i, settings := range []*sim.Settings{a, b} {
		var parts []string
		for _, change := range changes {
			s := change.Setting()
			// One that is off only because its run ignores it is not what was compared.
			if s.WhyIgnored(a, sim.SimulatedClock) != "" || s.WhyIgnored(b, sim.SimulatedClock) != "" {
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
