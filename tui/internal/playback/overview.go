package playback

import (
	"sort"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// mostParts is more than a screen has columns.
const mostParts = 4096

// Overview is a capture in parts with equal numbers of frames.
type Overview struct {
	// Long is the length from which a frame is long.
	Long time.Duration
	// Worst is the first of the longest frames.
	Worst  int
	Length time.Duration

	gaps  []time.Duration
	parts []part
}

type part struct {
	first, longest int
	begins         time.Duration // the time of the frame before its first
}

// NewOverview summarises the frame times, of which there must be at least one.
func NewOverview(gaps []time.Duration) *Overview {
	o := &Overview{Long: LongAmong(gaps), Worst: 1, gaps: gaps, parts: make([]part, min(len(gaps), mostParts))}
	edge := func(i int) int { return int(int64(i) * int64(len(gaps)) / int64(len(o.parts))) }
	for i := range o.parts {
		from := edge(i)
		p, most := part{first: from + 1, begins: o.Length}, time.Duration(-1)
		for n, gap := range gaps[from:edge(i+1)] {
			o.Length += gap
			if gap > most {
				most, p.longest = gap, p.first+n
			}
		}
		o.parts[i] = p
		if most > o.Gap(o.Worst) {
			o.Worst = p.longest
		}
	}
	return o
}

// Of reports whether the overview was made from this slice, and not from a copy.
func (o *Overview) Of(gaps []time.Duration) bool {
	return o != nil && len(gaps) == len(o.gaps) && &gaps[0] == &o.gaps[0]
}

// Frames returns the number of the last frame.
func (o *Overview) Frames() int { return len(o.gaps) }

// Gap returns how long a frame took to come.
func (o *Overview) Gap(frame int) time.Duration { return o.gaps[frame-1] }

// Column returns the first frame and the longest in one of so many columns.
func (o *Overview) Column(x, columns int) (first, longest int) {
	from := x * len(o.parts) / columns
	first, longest = o.parts[from].first, o.parts[from].longest
	for _, p := range o.parts[from : (x+1)*len(o.parts)/columns] {
		if o.Gap(p.longest) > o.Gap(longest) {
			longest = p.longest
		}
	}
	return first, longest
}

// FrameAt returns the first frame at or after a time, or else the last.
func (o *Overview) FrameAt(t time.Duration) int {
	p := o.parts[max(0, sort.Search(len(o.parts), func(i int) bool { return o.parts[i].begins >= t })-1)]
	frame := p.first - 1
	for at := p.begins; at < t && frame < len(o.gaps); frame++ {
		at += o.gaps[frame]
	}
	return frame
}

// LongBefore returns the last long frame before that one, or 0.
func (o *Overview) LongBefore(frame int) int {
	for frame = min(frame-1, len(o.gaps)); frame > 0; frame-- {
		if o.Gap(frame) >= o.Long {
			return frame
		}
	}
	return 0
}

// LongAmong returns the length from which a frame is long.
func LongAmong(gaps []time.Duration) time.Duration { return (&sim.Recording{Gaps: gaps}).LongGap() }
