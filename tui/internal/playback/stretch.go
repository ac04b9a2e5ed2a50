package playback

import "time"

// Stretch is a run of a recording's frames: a whole capture, or the last
// seconds of a running game.
type Stretch struct {
	// First is the number of the first frame, and Begins the time of the one before it.
	First  int
	Begins time.Duration
	Gaps   []time.Duration
	// Long is the length from which a frame is long.
	Long time.Duration
	// Steps gives the steps that the game ran in a frame. It is nil unless they were recorded.
	Steps func(frame int) int
	// StepRate is the steps a second that keep the game on time.
	StepRate float64
	// Note gives a frame's note, or "".
	Note func(frame int) string
}

// Last returns the number of the last frame.
func (s *Stretch) Last() int { return s.First + len(s.Gaps) - 1 }

// Gap returns how long a frame took to come.
func (s *Stretch) Gap(frame int) time.Duration { return s.Gaps[frame-s.First] }

// NextLong returns the nearest long frame after or before that one, or 0.
func (s *Stretch) NextLong(frame, direction int) int {
	for frame += direction; frame >= s.First && frame <= s.Last(); frame += direction {
		if s.Gap(frame) >= s.Long {
			return frame
		}
	}
	return 0
}
