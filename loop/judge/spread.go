package judge

import (
	"maps"
	"math"
	"slices"
	"time"
)

// Spread sums up any number of durations in a fixed amount of memory. Each
// doubling has 128 bins, so a percentile is less than 1% off.
type Spread struct {
	bins  map[uint64]*bin
	count int
	// latest spares the map nearly every frame, since most are alike.
	latest    *bin
	latestKey uint64
}

type bin struct {
	count            int
	sum, least, most time.Duration
}

func (s *Spread) add(d time.Duration) {
	const droppedBits = 52 - 7 // of a float's fraction
	key := math.Float64bits(float64(d)) >> droppedBits
	if s.latest == nil || key != s.latestKey {
		s.latest, s.latestKey = s.bin(key), key
	}
	s.latest.take(bin{1, d, d, d})
	s.count++
}

func (s *Spread) bin(key uint64) *bin {
	if s.bins == nil {
		s.bins = map[uint64]*bin{}
	}
	b := s.bins[key]
	if b == nil {
		b = &bin{least: math.MaxInt64}
		s.bins[key] = b
	}
	return b
}

func (b *bin) take(o bin) {
	*b = bin{b.count + o.count, b.sum + o.sum, min(b.least, o.least), max(b.most, o.most)}
}

func (s *Spread) merge(o *Spread) {
	for key, b := range o.bins {
		s.bin(key).take(*b)
	}
	s.count += o.count
}

// at returns the bin that holds the value at a share of the way up.
func (s *Spread) at(share float64) bin {
	rank := int(math.Ceil(share * float64(s.count)))
	for _, key := range slices.Sorted(maps.Keys(s.bins)) {
		rank -= s.bins[key].count
		if rank <= 0 {
			return *s.bins[key]
		}
	}
	return bin{}
}

func (b bin) mean() time.Duration { return b.sum / time.Duration(max(b.count, 1)) }

// Median returns the middle value, or 0 if there is none.
func (s *Spread) Median() time.Duration { return s.at(0.5).mean() }

// P99 returns the value that one in a hundred exceeds.
func (s *Spread) P99() time.Duration { return s.at(0.99).mean() }

// Max returns the longest, exactly.
func (s *Spread) Max() time.Duration { return s.at(1).most }

// longOnes counts those that are long beside the median. In doubt it counts
// one, so that no run is wrongly called even.
func (s *Spread) longOnes() (count int) {
	median := s.at(0.5).least
	for _, b := range s.bins {
		if isLong(b.most, median) {
			count += b.count
		}
	}
	return count
}

// isLong says that a player would notice one gap beside another.
func isLong(gap, usual time.Duration) bool {
	return gap-usual >= 4*time.Millisecond && 10*gap >= 14*usual
}

// SpreadOf sums up the durations.
func SpreadOf(all []time.Duration) *Spread {
	var s Spread
	for _, d := range all {
		s.add(d)
	}
	return &s
}
