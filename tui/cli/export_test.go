package cli

import (
	"testing"
	"time"
)

// SetResultsClock stops the clock that dates results, until the test ends.
func SetResultsClock(t *testing.T, now time.Time) {
	resultsClock = func() time.Time { return now }
	t.Cleanup(func() { resultsClock = time.Now })
}
