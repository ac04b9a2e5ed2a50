package own

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

const (
	// More than this in one frame is a flood.
	mostLines, mostBytes = 10_000, 1 << 20
	// lastLines reaches back past a stack trace to its message.
	lastLines   = 20
	longestLine = 200
)

// output is what a loop prints for itself. Its stdout and stderr add to it at once.
type output struct {
	mu sync.Mutex
	// fresh are the lines since the last frame, and bytes their size as they came.
	fresh []string
	bytes int
	// latest are the last few, whichever frame they came in.
	latest []string
	flood  bool
}

func (o *output) add(text string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.bytes += len(text)
	for line := range strings.SplitSeq(text, "\n") {
		if line = plain(line); utf8.RuneCountInString(line) > longestLine {
			line = string([]rune(line)[:longestLine-1]) + "…"
		}
		o.fresh = append(o.fresh, line)
		o.latest = append(o.latest[max(0, len(o.latest)+1-lastLines):], line)
	}
	o.flood = o.flood || len(o.fresh) > mostLines || o.bytes > mostBytes
}

func (o *output) moveTo(seen *sim.Observation) {
	o.mu.Lock()
	defer o.mu.Unlock()
	seen.Printed = append(seen.Printed, o.fresh...)
	o.fresh, o.bytes = nil, 0
}

func (o *output) flooded() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.flood
}

func (o *output) last() []string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Clone(o.latest)
}

// mentions reports whether the word has come since the last frame.
func (o *output) mentions(word string) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.ContainsFunc(o.fresh, func(line string) bool { return strings.Contains(line, word) })
}

// plain makes a line safe to show, and keeps its indent.
func plain(line string) string { return words.Printable(strings.ReplaceAll(line, "\t", "    ")) }
