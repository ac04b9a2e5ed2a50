// Package layout hands out the rows of the screen. It knows nothing of what is drawn in them.
package layout

// Step gives something more rows, if they are free.
type Step struct {
	Rows *int
	To   int
	// Cost is how many rows of the screen each row takes.
	Cost int
	// Partly takes what there is, where otherwise it is all or nothing.
	Partly bool
	When   bool
}

// Take carries out the step, and returns how many rows are then free.
func (s Step) Take(free int) int {
	if !s.When || !s.Partly && free < (s.To-*s.Rows)*s.Cost {
		return free
	}
	more := max(0, min(s.To-*s.Rows, free/s.Cost))
	*s.Rows += more
	return free - more*s.Cost
}
