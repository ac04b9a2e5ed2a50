package sweep

import (
	"fmt"
	"io"
)

// Meter shows a sweep's progress on one line of a terminal.
type Meter struct {
	To    io.Writer
	Total int
	width int
}

// Show writes the line over the last.
func (m *Meter) Show(done int) {
	m.width, _ = fmt.Fprintf(m.To, "\rsweeping: %d of %d", done, m.Total)
}

// Clear takes the line away, if there is one.
func (m *Meter) Clear() {
	if m.width > 0 {
		_, _ = fmt.Fprintf(m.To, "\r%*s\r", m.width, "")
		m.width = 0
	}
}
