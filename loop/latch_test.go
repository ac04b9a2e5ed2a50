package loop_test

import (
	"sync"
	"sync/atomic"
	"testing"

	"github.com/hitchlab/hitchlab/loop"
)

func TestALatchGivesEachPressOnceAcrossGoroutines(t *testing.T) {
	const pressers, each = 4, 5000
	var latch loop.Latch
	var taken atomic.Int64
	var done sync.WaitGroup
	for range pressers {
		done.Add(1)
		go func() {
			defer done.Done()
			for range each {
				latch.Press()
				if latch.Take() {
					taken.Add(1)
				}
			}
		}()
	}
	done.Wait()
	if latch.Take() || taken.Load() != pressers*each {
		t.Errorf("%d of %d presses were taken", taken.Load(), pressers*each)
	}
	latch.Press()
	if latch.Clear(); latch.Take() {
		t.Error("a press outlived Clear")
	}
}
