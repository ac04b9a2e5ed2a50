package own

import (
	"encoding/gob"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hitchlab/hitchlab/loop/own/quietstart"
)

// ChildVariable is set in the environment of a child that is to run a script.
const ChildVariable = "HITCHLAB_RUN_SCRIPT"

const mostMemory = 256 << 20

// OutOfMemory is on the stderr of a child that has passed the limit, and of one
// to which the system gave less. These are the Go runtime's words for that.
const OutOfMemory = "out of memory"

// TooMuchMemory is what to tell the user then.
var TooMuchMemory = fmt.Sprintf("your loop took over %d MB of memory. Look for a list or a text that grows without end", mostMemory>>20)

// This is done here and not in main, so that any program which can start a
// script can also be its child, tests included.
func init() {
	quietstart.Restore()
	if os.Getenv(ChildVariable) != "" {
		serve()
	}
}

// parent is the process that started this one.
type parent struct {
	from *gob.Decoder
	to   *gob.Encoder
}

// serve runs one script, and never returns.
func serve() {
	p := &parent{from: gob.NewDecoder(os.Stdin), to: gob.NewEncoder(os.Stdout)}
	go watchMemory()
	var job Job
	exitIfGone(p.from.Decode(&job))
	p.send(run(job, p))
	os.Exit(0)
}

func (p *parent) send(r *Report) { exitIfGone(p.to.Encode(r)) }

func (p *parent) receive() (a Answer) {
	waiting.Store(true)
	exitIfGone(p.from.Decode(&a))
	waiting.Store(false)
	select {
	case resumed <- struct{}{}:
	default:
	}
	return a
}

// exitIfGone ends this process when there is no one left to report to.
func exitIfGone(err error) {
	if err != nil {
		os.Exit(0)
	}
}

// A script that waits for a frame takes no more memory, so the watch on it
// sleeps until it has resumed. On screen that is nearly all of the time.
var (
	waiting atomic.Bool
	resumed = make(chan struct{}, 1)
)

// measuring is held while memory is measured and collected.
var measuring sync.Mutex

// waitForMeasuring keeps a script from doubling its memory, line after line, while a collection waits for it.
func waitForMeasuring() {
	measuring.Lock()
	defer measuring.Unlock()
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
		if waiting.Load() {
			<-resumed
		}
		time.Sleep(every)
		measuring.Lock()
		now := used()
		if now > min(2*kept+leastToCollect, mostMemory) && now < 2*mostMemory {
			runtime.GC()
			now = used()
			kept = now
		}
		if now > mostMemory {
			_, _ = os.Stderr.WriteString(OutOfMemory + "\n")
			os.Exit(1)
		}
		measuring.Unlock()
	}
}
