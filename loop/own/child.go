package own

import (
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"

	"github.com/hitchlab/hitchlab/loop/own/quietstart"
)

// childVariable is set in the environment of a child that is to run a script.
const childVariable = "HITCHLAB_RUN_SCRIPT"

const mostMemory = 256 << 20

// outOfMemory is on the stderr of a child that has passed the limit, and of one
// to which the system gave less. These are the Go runtime's words for that.
const outOfMemory = "out of memory"

// tooMuchMemory is what to tell the user then.
const tooMuchMemory = "your loop took over 256 MB of memory. Look for a list or a text that grows without end"

// This is done here and not in main, so that any program which can start a
// script can also be its child, tests included.
func init() {
	quietstart.Restore()
	if os.Getenv(childVariable) != "" {
		go watchMemory()
		interpret()
		os.Exit(0)
	}
}

var (
	// idle is held while the script waits for a frame. It takes no more memory
	// then, so the watch sleeps. On screen that is nearly all of the time.
	idle sync.Mutex
	// measuring is held while memory is measured and collected. It keeps a script
	// from doubling its memory, line after line, while a collection waits for it.
	measuring sync.Mutex
)

// pass waits until nothing holds the gate.
func pass(gate *sync.Mutex) {
	gate.Lock()
	defer gate.Unlock()
}

// watchMemory also decides when to collect garbage. Left to itself, the runtime
// would begin on a huge list at once, and keep this from running until it was done.
func watchMemory() {
	const every, leastToCollect = 20 * time.Millisecond, 8 << 20
	debug.SetGCPercent(-1)
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	used := func() uint64 {
		metrics.Read(samples)
		return samples[0].Value.Uint64() + samples[1].Value.Uint64()
	}
	var kept uint64
	for {
		pass(&idle)
		time.Sleep(every)
		measuring.Lock()
		now := used()
		if now > min(2*kept+leastToCollect, mostMemory) && now < 2*mostMemory {
			runtime.GC()
			now = used()
			kept = now
		}
		if now > mostMemory {
			log.Fatal(outOfMemory)
		}
		measuring.Unlock()
	}
}
