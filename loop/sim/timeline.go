package sim

import (
	"cmp"
	"container/heap"
	"time"
)

// timeline gives out a run's entries by time, and at one time in the order given.
type timeline struct {
	planned plan
	repeat  time.Duration
	// queued were added while running. They follow the scenario's at one time,
	// as they will when the log of them is replayed.
	queued []Entry
	// wakers counts the entries to come that would wake a sleeping loop.
	wakers int
	// hitchPerRound is the sum of the repeating hitches that have begun.
	hitchPerRound time.Duration
}

type plannedEntry struct {
	Entry
	order int
	begun bool
}

// plan is a heap of the scenario's entries, with the soonest first.
type plan []plannedEntry

func (p plan) Len() int      { return len(p) }
func (p plan) Swap(i, j int) { p[i], p[j] = p[j], p[i] }

func (p plan) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(p[i].Time, p[j].Time), cmp.Compare(p[i].order, p[j].order)) < 0
}

func (p *plan) Push(entry any) { *p = append(*p, entry.(plannedEntry)) }

// Pop returns nothing, since the timeline has read the entry already.
func (p *plan) Pop() any {
	*p = (*p)[:len(*p)-1]
	return nil
}

func newTimeline(s *Scenario) timeline {
	t := timeline{repeat: s.Repeat}
	for i, e := range s.Entries {
		t.planned = append(t.planned, plannedEntry{Entry: e, order: i})
		t.countWaker(e, +1)
	}
	heap.Init(&t.planned)
	return t
}

func (t *timeline) queue(e Entry) {
	t.queued = append(t.queued, e)
	t.countWaker(e, +1)
}

func (t *timeline) countWaker(e Entry, by int) {
	if e.Action.wakes() {
		t.wakers += by
	}
}

// next returns the time of the soonest entry, or Never.
func (t *timeline) next() time.Duration {
	at := Never
	if len(t.planned) > 0 {
		at = t.planned[0].Time
	}
	if len(t.queued) > 0 {
		at = min(at, t.queued[0].Time)
	}
	return at
}

// pop takes the soonest entry. One that repeats stays, for its next round.
func (t *timeline) pop() Entry {
	if len(t.planned) == 0 || t.planned[0].Time > t.next() {
		e := t.queued[0]
		t.queued = t.queued[1:]
		t.countWaker(e, -1)
		return e
	}
	first := &t.planned[0]
	e := first.Entry
	if t.repeat == 0 || e.Once {
		heap.Pop(&t.planned)
		t.countWaker(e, -1)
		return e
	}
	if !first.begun && e.Action.setting == hitchAction {
		t.hitchPerRound += time.Duration(e.Action.value)
	}
	first.Time, first.begun = first.Time+t.repeat, true
	heap.Fix(&t.planned, 0)
	return e
}

// outruns reports that each round of repeats would add more to a wait of that
// length than the round takes, so that the wait never ends.
func (t *timeline) outruns(wait time.Duration) bool {
	return t.repeat > 0 && t.hitchPerRound >= t.repeat && wait > t.repeat
}
