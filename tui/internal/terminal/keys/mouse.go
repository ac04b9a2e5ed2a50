package keys

import tea "github.com/charmbracelet/bubbletea"

// Wheel returns 1 for a turn of the wheel up, -1 for one down, and else 0.
func Wheel(msg tea.MouseMsg) int {
	switch msg.Button {
	case tea.MouseButtonWheelUp:
		return 1
	case tea.MouseButtonWheelDown:
		return -1
	}
	return 0
}

// IsClickOrWheel reports whether this is a left click or a turn of the wheel. Drags,
// releases and the other buttons mean nothing here.
func IsClickOrWheel(msg tea.MouseMsg) bool {
	return msg.Action == tea.MouseActionPress && (msg.Button == tea.MouseButtonLeft || Wheel(msg) != 0)
}
