package sim

import (
	"cmp"
	"slices"
	"time"
)

// timeline gives out a run's entries by time, and at one time in the order given.
type timeline struct {
	// heap holds the scenario's entries, with the soonest first.
	heap   []ordered
	repeat time.Duration
	// queued were added while running. They follow the scenario's at one time,
	// as they will when the log of them is replayed.
	queued []Entry
	wakers int // entries to come that would wake a sleeping loop
}

type ordered struct {
	Entry
	order int
}

func (a ordered) compare(b ordered) int {
	return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.order, b.order))
}

func newTimeline(s *Scenario) timeline {
	t := timeline{repeat: s.Repeat}
	for i, e := range s.Entries {
		t.heap = append(t.heap, ordered{e, i})
		t.wakers += int(bit(e.Action.wakes()))
	}
	slices.SortFunc(t.heap, ordered.compare)
	return t
}

func (t *timeline) queue(e Entry) {
	t.queued = append(t.queued, e)
	t.wakers += int(bit(e.Action.wakes()))
}

// next returns the time of the soonest entry, or Never.
func (t *timeline) next() time.Duration {
	at := Never
	if len(t.heap) > 0 {
		at = t.heap[0].Time
	}
	if len(t.queued) > 0 {
		at = min(at, t.queued[0].Time)
	}
	return at
}

func (t *timeline) pop() Entry {
	var e Entry
	if len(t.heap) == 0 || t.heap[0].Time > t.next() {
		e, t.queued = t.queued[0], t.queued[1:]
	} else {
		e = t.heap[0].Entry
		if t.repeat > 0 && !e.Once {
			t.heap[0].Time += t.repeat
			t.sink()
			return e
		}
		last := len(t.heap) - 1
		t.heap[0], t.heap = t.heap[last], t.heap[:last]
		t.sink()
	}
	t.wakers -= int(bit(e.Action.wakes()))
	return e
}

// sink restores the heap after its top has changed. container/heap would need
// five methods and two of them untyped for this one operation.
func (t *timeline) sink() {
	h := t.heap
	for parent, child := 0, 1; child < len(h); parent, child = child, 2*child+1 {
		if child+1 < len(h) && h[child+1].compare(h[child]) < 0 {
			child++
		}
		if h[parent].compare(h[child]) < 0 {
			return
		}
		h[parent], h[child] = h[child], h[parent]
	}
}
