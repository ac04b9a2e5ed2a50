package widget

import (
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// widestGap keeps panels together on a tall screen.
const widestGap = 2

// Rows is how tall something can be.
type Rows struct {
	// With less than Least it is of no use, and is left out.
	Least int
	// Wanted comes before any blank row.
	Wanted int
	// Most, if it is more than Wanted, comes after the blank rows.
	Most int
}

// Need is what one panel asks of a stack.
type Need struct {
	Rows
	// Copies is how many times it gets those rows: once, or once for each run.
	Copies int
	// Rank says which panel is left out when rows are short. The lowest gets its rows first.
	Rank int
	// Gap asks for a blank row above it.
	Gap bool
	// AtBottom sets it at the bottom, if it is the last.
	AtBottom bool
}

// Stack places the needs in the area, from the top down. One that is left out
// has no height. The first by rank is never left out, but takes what there is.
func Stack(area canvas.Rect, needs []Need) []canvas.Rect {
	s := stack{needs: needs, heights: make([]int, len(needs)), gaps: make([]int, len(needs)+1), free: max(0, area.H)}
	s.placeByRank()
	s.grow(func(n Need) int { return n.Wanted })
	s.space(1)
	s.grow(func(n Need) int { return n.Most })
	s.space(widestGap)

	rects, y := make([]canvas.Rect, len(needs)), area.Y+s.free/2
	for i, n := range needs {
		y += s.gaps[i]
		if n.AtBottom && i == len(needs)-1 {
			y += s.free - s.free/2
		}
		rects[i] = canvas.Rect{X: area.X, Y: y, W: area.W, H: s.heights[i]}
		y += s.heights[i]
	}
	return rects
}

type stack struct {
	needs   []Need
	placed  []int // indexes of needs, by rank
	heights []int
	gaps    []int // above each need, and then under the last
	free    int
}

func (s *stack) placeByRank() {
	var byRank []int
	for i := range s.needs {
		byRank = append(byRank, i)
	}
	slices.SortStableFunc(byRank, func(a, b int) int { return s.needs[a].Rank - s.needs[b].Rank })
	for place, i := range byRank {
		if least := s.needs[i].Least * s.needs[i].Copies; least <= s.free || place == 0 {
			s.heights[i] = min(least, s.free)
			s.free -= s.heights[i]
			s.placed = append(s.placed, i)
		}
	}
}

// grow adds a row to each panel in turn, so that spare rows are shared evenly.
func (s *stack) grow(limit func(Need) int) {
	for grew := true; grew; {
		grew = false
		for _, i := range s.placed {
			if n := s.needs[i]; s.heights[i] < limit(n)*n.Copies && n.Copies <= s.free {
				s.heights[i] += n.Copies
				s.free -= n.Copies
				grew = true
			}
		}
	}
}

// space widens each gap to so many rows, from the top down.
func (s *stack) space(rows int) {
	for i := range s.gaps {
		if i == len(s.needs) || s.needs[i].Gap && s.heights[i] > 0 {
			more := min(rows-s.gaps[i], s.free)
			s.gaps[i] += more
			s.free -= more
		}
	}
}
