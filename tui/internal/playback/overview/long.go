package overview

import "time"

// LongAmong returns the length from which a frame is long: 1.4 times the
// median, and 4 ms more than it.
func LongAmong(gaps []time.Duration) time.Duration {
	usual := median(gaps)
	return usual + max(usual*2/5, 4*time.Millisecond)
}

// median settles 16 bits a pass, which needs neither a copy nor a sort.
func median(gaps []time.Duration) (found time.Duration) {
	if len(gaps) == 0 {
		return 0
	}
	const bits = 16
	rank, counts := (len(gaps)-1)/2, new([1 << bits]int)
	for shift := 64 - bits; shift >= 0; shift -= bits {
		clear(counts[:])
		for _, gap := range gaps {
			if (gap^found)>>shift>>bits == 0 {
				counts[uint16(gap>>shift)]++
			}
		}
		digit := 0
		for ; rank >= counts[digit]; digit++ {
			rank -= counts[digit]
		}
		found |= time.Duration(digit) << shift
	}
	return found
}
