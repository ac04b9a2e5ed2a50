package judge

import (
	"cmp"
	"slices"
	"time"
)

// Period returns the time after which most of these rising times come again, or 0 if there is none.
// Strays among them do no harm.
func Period(times []time.Duration) (period time.Duration) {
	const guessFrom, mostStraysBetween, fewest = 12, 3, 3
	chance := max(fewest-1, (len(times)-1)*3/5)
	for i, from := range times[:min(len(times), guessFrom)] {
		for _, to := range times[i+1 : min(len(times), i+2+mostStraysBetween)] {
			// A multiple of the period repeats too, so the shortest is taken.
			if count, mean := repeats(times, to-from); count > chance {
				period = min(cmp.Or(period, mean), mean)
			}
		}
	}
	return period
}

// repeats counts the times that another follows by about that much, and gives the mean of how much.
func repeats(times []time.Duration, guess time.Duration) (count int, mean time.Duration) {
	slack := guess / 20
	for _, at := range times {
		if i, _ := slices.BinarySearch(times, at+guess-slack); i < len(times) && times[i] <= at+guess+slack {
			count++
			mean += (times[i] - at - mean) / time.Duration(count)
		}
	}
	return count, mean
}

// describeLong gives a finding about long frames their count, the worst few, and their period.
func (e *Evidence) describeLong(f *Finding) {
	if e.longFrames == 0 || f.of&ofLongFrames == 0 {
		return
	}
	f.Count = e.longFrames
	for _, worst := range e.Worst {
		if isLong(worst.Gap, e.norm.frame) {
			f.Frames = append(f.Frames, worst.Index)
		}
	}
	// Many slight ones that come by chance would hide the period of the worst.
	for quarters := range time.Duration(4) {
		var times []time.Duration
		for _, start := range e.longStarts {
			if 4*start.longest >= (3-quarters)*e.Worst[len(e.Worst)/2].Gap {
				times = append(times, start.at)
			}
		}
		f.Every = cmp.Or(Period(times), f.Every)
	}
}
