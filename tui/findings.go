package tui

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/tui/internal/component/panels"
)

// diagnose keeps the findings up to date, for as long as they can be seen.
func (m *model) diagnose() tea.Cmd {
	if m.tooSmall() || m.overlay.Showing() || m.panels.Area(panels.Findings).H == 0 {
		return m.findings.Watch(m.now(), nil)
	}
	return m.findings.Watch(m.now(), m.scene.Lanes[len(m.scene.Lanes)-1].History)
}
