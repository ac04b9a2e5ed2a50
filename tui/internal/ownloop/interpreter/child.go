package interpreter

import (
	"encoding/gob"
	"fmt"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"
)

// ChildVariable is set in the environment of a child that is to run a script.
const ChildVariable = "HITCHLAB_RUN_SCRIPT"

const mostMemory = 256 << 20

// TooMuchMemory is the failure of a script that passes the limit.
var TooMuchMemory = fmt.Sprintf("your loop took over %d MB of memory. Look for a list or a text that grows without end", mostMemory>>20)

// This is done here and not in main, so that any program which can start a
// script can also be its child, tests included.
func init() {
	if os.Getenv(ChildVariable) != "" {
		serve()
	}
}

// parent is the process that started this one.
type parent struct {
	from *gob.Decoder
	// mu keeps the memory watch from writing in the middle of a report.
	mu sync.Mutex
	to *gob.Encoder
	// line is the last that the script is known to have reached.
	line atomic.Int64
}

// serve runs one script, and never returns.
func serve() {
	p := &parent{from: gob.NewDecoder(os.Stdin), to: gob.NewEncoder(os.Stdout)}
	go p.watchMemory()
	var job Job
	exitIfGone(p.from.Decode(&job))
	p.send(run(job, p))
	os.Exit(0)
}

func (p *parent) send(r *Report) {
	p.mu.Lock()
	defer p.mu.Unlock()
	exitIfGone(p.to.Encode(r))
}

func (p *parent) receive() (a Answer) {
	exitIfGone(p.from.Decode(&a))
	return a
}

// exitIfGone ends this process when there is no one left to report to.
func exitIfGone(err error) {
	if err != nil {
		os.Exit(0)
	}
}

func (p *parent) watchMemory() {
	const every = 50 * time.Millisecond
	// Garbage is collected before the limit, so that only what is kept counts.
	debug.SetMemoryLimit(mostMemory * 3 / 4)
	used := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	for range time.Tick(every) {
		metrics.Read(used)
		if used[0].Value.Uint64()+used[1].Value.Uint64() > mostMemory {
			p.send(&Report{Failure: TooMuchMemory, Line: int(p.line.Load())})
			os.Exit(0)
		}
	}
}
