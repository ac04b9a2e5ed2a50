package figure

import (
	"strings"

	"github.com/hitchlab/hitchlab/diagram/scene"
)

// describe says what a picture of footage shows, with a line for each run where they differ.
func (v view) describe(s *scene.Scene) string {
	var lines []string
	for i := range s.Lanes {
		lines = append(lines, v.describeLane(&s.Lanes[i]))
	}
	if len(lines) == 1 || lines[0] == lines[1] {
		return lines[0]
	}
	for i := range lines {
		lines[i] = s.Lanes[i].Label[:1] + ": " + lines[i]
	}
	return strings.Join(lines, "\n")
}

func (v view) describeLane(l *scene.Lane) string {
	f, _ := l.LastRender(0)
	switch {
	case f == nil:
		return "Nothing has been drawn yet."
	case l.Pending.Hitch > 0:
		return "No frame comes, so the picture stands still."
	case f.Paused:
		return "The game is paused, so every draw shows the same picture."
	}
	return v.figure().Caption(l)
}
