package capture

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

const (
	compositor = "dwm.exe"
	maxChains  = 10_000
	longestKey = 1000
)

// chain is the rows of one swap chain of one process. PresentMon interleaves
// several, and any other table has one.
type chain struct {
	process, id string
	wanted      bool

	// missing counts the rows with no time, and firstMissing is the line of the first.
	rows, frames, generated, missing, firstMissing int
	totalSteps                                     int
	length                                         time.Duration
	rounding                                       float64 // the ns that rounding took from the last frame
	checks

	// These are for generated frames, in the file's units.
	lastPresent, sinceGameFrame float64

	// These are for timestamps. suspect waits for the next row to confirm it, and
	// carried has the steps of rows that were skipped.
	stamped            bool
	lastStamp, lastGap float64
	suspect            *row
	carried            sim.RecordedFrame

	// These are the frames kept.
	gaps, stepTimes blocks[time.Duration]
	steps           blocks[int32]
	alpha           blocks[float64]
	notes           map[int]string
}

func (c *chain) String() string {
	if c.id == "" || c.process == "" {
		return c.process + c.id
	}
	return c.process + " (PID " + c.id + ")"
}

// chains groups a table's rows by swap chain.
type chains struct {
	byKey map[string]*chain
	all   []*chain
	key   []byte // reused for each row
	// followed is the chain that a follower takes: the one with most rows so far.
	followed          *chain
	keptFrames, notes int
}

// chainOf returns the chain that a row belongs to.
func (r *reader) chainOf() (*chain, error) {
	named := r.application != nil || r.processID != nil
	if r.all != nil && !named && r.swapChain == nil {
		return r.all[0], nil // there can be no other
	}
	process, id := r.cell(r.application), r.cell(r.processID)
	key := append(append(append(r.key[:0], process...), id...), r.cell(r.swapChain)...)
	for i, b := range key {
		if b >= 'A' && b <= 'Z' { // letter case is no difference on Windows
			key[i] += 'a' - 'A'
		}
	}
	r.key = key
	c := r.byKey[string(key)]
	switch {
	case c != nil:
	case r.Process != "" && !named && r.format != formatJSON:
		return nil, fatalf("this %s names no processes, so --process does not apply", r.format)
	case len(r.all) == maxChains || len(key) > longestKey:
		return nil, fatalf("it is past the limit of 10,000 swap chains, or of 1,000 bytes in the name of one")
	default:
		c = &chain{process: clean(process), id: clean(id), notes: map[int]string{}}
		c.wanted = !named || sameProcess(c.process, r.Process) || c.id == r.Process
		if r.Process == "" {
			c.wanted = !sameProcess(c.process, compositor)
		}
		r.all, r.byKey[string(key)] = append(r.all, c), c
	}
	return c, nil
}

func sameProcess(a, b string) bool {
	return strings.TrimSuffix(strings.ToLower(a), ".exe") == strings.TrimSuffix(strings.ToLower(b), ".exe")
}

// chooseChain takes the wanted chain with most rows, and remarks on the others.
func (r *reader) chooseChain() (*chain, error) {
	slices.SortStableFunc(r.all, func(a, b *chain) int { return b.rows - a.rows })
	best := slices.IndexFunc(r.all, func(c *chain) bool { return c.wanted })
	switch {
	case r.all == nil && r.format == formatList:
		return nil, r.errNoTimes()
	case r.all == nil:
		return nil, errors.New("it holds no frame times, only a header")
	case best < 0:
		return nil, errors.New("it has no frames of the process wanted; --process takes one of these: " + listed(r.all, (*chain).describe))
	}
	chosen := r.all[best]
	r.origin.Process = chosen.String()
	if others := slices.Delete(r.all, best, best+1); len(others) > 0 {
		r.origin.Remarks = append(r.origin.Remarks, "other swap chains, not taken: "+listed(others, (*chain).describe))
	}
	return chosen, nil
}

func (c *chain) describe() string { return c.String() + " with " + words.Count(c.rows, "row") }
