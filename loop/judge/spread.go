package judge

import (
	"math"
	"time"
)

// Spread sums up any number of durations in a fixed amount of memory. Each
// doubling has 128 bins, so a percentile is less than 1% off.
type Spread struct {
	doublings [64][]bin
	count     int
}

type bin struct {
	count     int
	sum, most time.Duration
}

// SpreadOf sums up the durations.
func SpreadOf(all []time.Duration) *Spread {
	var s Spread
	for _, d := range all {
		s.add(d)
	}
	return &s
}

func (s *Spread) add(d time.Duration) {
	// A float's exponent names the doubling, and the top of its fraction the bin.
	key := math.Float64bits(float64(max(d, 1)))>>45 - 1023<<7
	if s.doublings[key/128] == nil {
		s.doublings[key/128] = make([]bin, 128)
	}
	b := &s.doublings[key/128][key%128]
	b.count, b.sum, b.most = b.count+1, b.sum+d, max(b.most, d)
	s.count++
}

// binAt returns the bin that holds the value at a share of the way up.
func (s *Spread) binAt(share float64) bin {
	rank := max(1, int(math.Ceil(share*float64(s.count))))
	for _, bins := range s.doublings {
		for _, b := range bins {
			if rank -= b.count; rank <= 0 {
				return b
			}
		}
	}
	return bin{count: 1}
}

func (s *Spread) at(share float64) time.Duration {
	b := s.binAt(share)
	return b.sum / time.Duration(b.count)
}

// Median returns the middle value, or 0 if there is none.
func (s *Spread) Median() time.Duration { return s.at(0.5) }

// P99 returns the value that one in a hundred exceeds.
func (s *Spread) P99() time.Duration { return s.at(0.99) }

// Max returns the longest, exactly.
func (s *Spread) Max() time.Duration { return s.binAt(1).most }
