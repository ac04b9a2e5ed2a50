package sim

import (
	"math/rand/v2"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

const choreCost = 500 * time.Microsecond

// machine is the computer that a loop runs on: a virtual clock that work moves
// forward, and the errors in reading it.
type machine struct {
	now    time.Duration
	budget *loop.FrameBudget
	chores int
	// stamp is the latest timestamp that was read.
	stamp time.Duration
	// These are separate random streams, so that a change of jitter leaves the costs as they were.
	costs, jitter *rand.Rand
	stalls        stalls
	// limited is the sleep before the next frame, and overslept how late a sleep ends.
	limited, overslept time.Duration
	limiter            frameLimiter
}

func newMachine(seed int64) *machine {
	stream := func(n uint64) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), n)) }
	m := &machine{costs: stream(1), jitter: stream(2), stalls: stalls{random: stream(3)}}
	m.budget = loop.NewFrameBudget(m)
	return m
}

// Now implements loop.Clock.
func (m *machine) Now() time.Duration { return m.now }

// work spends count times the cost, and returns how long that took.
func (m *machine) work(count int, cost time.Duration, spread float64) time.Duration {
	took := time.Duration(count) * cost
	if spread > 0 && took > 0 {
		took = scaled(took, 1+spread*(2*m.costs.Float64()-1))
	}
	m.now += took
	return took
}

func (m *machine) stall(f *Frame) {
	f.Stall = m.stalls.take(f)
	m.now += f.Stall
}

// wake returns when a sleep that is due to end at that time does end.
func (m *machine) wake(s *Settings, due time.Duration) time.Duration {
	m.overslept = 0
	if r := s.SleepResolution; r > 0 && due-m.now > sameTime {
		past := due % r
		if past <= sameTime {
			return due - past // or the limiter would add these up, and miss a tick
		}
		m.overslept = r - past
	}
	return due + m.overslept
}

// sleep adds a sleep to the wait for the next frame, and returns when it ends.
func (m *machine) sleep(s *Settings, length time.Duration) time.Duration {
	earlier := m.overslept
	end := m.wake(s, m.now+length)
	m.limited, m.overslept = m.limited+length, m.overslept+earlier
	return end
}

// splitWait says how much of the wait for a frame was spent asleep.
func (m *machine) splitWait(f *Frame) {
	f.Limited = min(m.limited, f.Waited)
	f.Overslept = min(m.overslept, f.Waited-f.Limited)
	m.limited, m.overslept = 0, 0
}

func (m *machine) doChores(f *Frame) {
	if m.chores == 0 {
		return
	}
	m.budget.Start(f.Settings.Budget)
	if f.Settings.Budget == 0 {
		f.Chores = m.chores
		m.work(f.Chores, choreCost, 0)
	}
	for ; f.Chores < m.chores && !m.budget.Expired(); f.Chores++ {
		m.work(1, choreCost, 0)
	}
	m.chores -= f.Chores
	f.ChoreTime, f.ChoresLeft = m.budget.Elapsed(), m.chores
}

// timestamp returns what the loop reads at the frame's true time.
func (m *machine) timestamp(f *Frame) time.Duration {
	s, t := f.Settings, f.Time
	if s.Jitter > 0 && f.Index > 0 {
		t += scaled(s.Jitter, 2*m.jitter.Float64()-1)
	}
	if r := s.ClockResolution; r > 0 {
		t -= (t%r + r) % r
	}
	// A monotonic clock never goes back. If this one did, the loop would count
	// the way forward again twice, and noise would make game time.
	m.stamp = max(m.stamp, t)
	return m.stamp
}
