package sim

import (
	"cmp"
	"slices"
	"time"
)

// timeline gives out a run's entries by time, and at one time in the order given.
type timeline struct {
	// coming has the soonest first.
	coming []comingEntry
	repeat time.Duration
	// added numbers the entries. At equal times, one queued during the run comes
	// after the scenario's, as it will when a saved run is replayed.
	added int
	// queued counts the coming entries that were added during the run.
	queued int
	// hitchPerRound is the sum of the repeating hitches that have begun.
	hitchPerRound time.Duration
}

type comingEntry struct {
	Entry
	order           int
	queued, repeats bool // repeats is set once it has come round again
}

func sooner(a, b comingEntry) int { return cmp.Or(cmp.Compare(a.Time, b.Time), a.order-b.order) }

func newTimeline(entries []Entry, repeat time.Duration) timeline {
	t := timeline{repeat: repeat, added: len(entries)}
	for i, e := range entries {
		t.coming = append(t.coming, comingEntry{Entry: e, order: i})
	}
	slices.SortFunc(t.coming, sooner)
	return t
}

// queue adds an entry that does not repeat.
func (t *timeline) queue(e Entry) {
	e.Once = true
	t.insert(comingEntry{Entry: e, order: t.added, queued: true})
	t.added++
	t.queued++
}

func (t *timeline) insert(e comingEntry) {
	i, _ := slices.BinarySearchFunc(t.coming, e, sooner)
	t.coming = slices.Insert(t.coming, i, e)
}

// next returns the time of the soonest entry, or Never.
func (t *timeline) next() time.Duration {
	if len(t.coming) == 0 {
		return Never
	}
	return t.coming[0].Time
}

// pop takes the soonest entry. One that repeats goes back in, for its next round.
func (t *timeline) pop() Entry {
	e := t.coming[0]
	t.coming = t.coming[1:]
	if t.repeat == 0 || e.Once {
		t.queued -= int(bit(e.queued))
		return e.Entry
	}
	if !e.repeats && e.Action.setting == hitchAction {
		t.hitchPerRound += time.Duration(e.Action.value)
	}
	again := e
	again.Time, again.repeats = e.Time+t.repeat, true
	t.insert(again)
	return e.Entry
}

// hitchesNeverEnd reports that a wait of that length reaches the next round of
// repeats, whose hitches last longer than a round. Each round then extends the wait.
func (t *timeline) hitchesNeverEnd(wait time.Duration) bool {
	return t.repeat > 0 && t.hitchPerRound >= t.repeat && wait > t.repeat
}
