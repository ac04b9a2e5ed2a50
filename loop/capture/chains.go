package capture

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	compositor = "dwm.exe"
	maxChains  = 10_000
	maxName    = 260
)

// chain is the frames of one swap chain of one process.
type chain struct {
	series
	process, id, address string
	wanted               bool
	rows                 int
	missing              skips
	clock                clockCheck
	numbers              frameNumbers
	generated            generatedFrames
	// appStarts replace the series if there are generated frames.
	appStarts        series
	missingAppStarts skips
	details          detailSeries
	// withoutAppStart lists the rows of details that appStarts has no value for.
	withoutAppStart []int
}

func (c *chain) String() string {
	switch {
	case c.id == "":
		return c.process
	case c.process == "":
		return "PID " + c.id
	}
	return c.process + " (PID " + c.id + ")"
}

// chains sorts interleaved rows. A table with no such columns has one chain.
type chains struct {
	columns [3]int // process, its ID and the swap chain's address; -1 if absent
	process string
	byKey   map[string]*chain
	all     []*chain
	key     []byte // reused for each row
	kept    int    // frames in all chains
}

func newChains(h *header, process string) *chains {
	columns := [3]int{h.index("application"), h.index("processid"), h.index("swapchainaddress")}
	return &chains{columns: columns, process: process, byKey: map[string]*chain{}}
}

// of returns the chain that a row belongs to, and counts the row.
func (cs *chains) of(cells [][]byte) (*chain, error) {
	var parts [3][]byte
	cs.key = cs.key[:0]
	for i, column := range cs.columns {
		if column >= 0 && column < len(cells) {
			parts[i] = bytes.TrimSpace(cells[column])
			parts[i] = parts[i][:min(len(parts[i]), maxName)]
		}
		cs.key = append(append(cs.key, parts[i]...), 0)
	}
	// Letter case is no difference on Windows.
	for i, b := range cs.key {
		if b >= 'A' && b <= 'Z' {
			cs.key[i] += 'a' - 'A'
		}
	}
	c := cs.byKey[string(cs.key)]
	if c == nil {
		if len(cs.all) == maxChains {
			return nil, fmt.Errorf("there are more than the limit of %d swap chains", maxChains)
		}
		c = &chain{process: string(trim(parts[0])), id: string(trim(parts[1])), address: string(parts[2])}
		c.wanted = sameProcess(c.process, cs.process) || c.id == cs.process
		if cs.process == "" {
			c.wanted = !sameProcess(c.process, compositor)
		}
		cs.byKey[string(cs.key)], cs.all = c, append(cs.all, c)
	}
	c.rows++
	return c, nil
}

func sameProcess(a, b string) bool {
	return strings.TrimSuffix(strings.ToLower(a), ".exe") == strings.TrimSuffix(strings.ToLower(b), ".exe")
}

func (cs *chains) add(c *chain, v float64, line int) error {
	cs.kept++
	if cs.kept > maxFrames+1 {
		return errTooMany
	}
	return c.add(v, line)
}

// choose takes the wanted chain with most rows, and notes the others.
func (cs *chains) choose(into *Capture) (*chain, error) {
	slices.SortStableFunc(cs.all, func(a, b *chain) int { return b.rows - a.rows })
	best := slices.IndexFunc(cs.all, func(c *chain) bool { return c.wanted })
	switch {
	case len(cs.all) == 0:
		return nil, errors.New("it holds no frame times, only a header")
	case best < 0 && cs.process != "":
		return nil, fmt.Errorf("it has no process %s; it has %s", quote(cs.process), describe(cs.all))
	case best < 0:
		return nil, errors.New("it has only the compositor's frames; to take those, give --process " + compositor)
	}
	chosen := cs.all[best]
	into.Process = chosen.String()
	others := slices.Concat(cs.all[:best], cs.all[best+1:])
	if len(others) > 0 {
		into.Notes = append(into.Notes, "other swap chains, not taken: "+describe(others))
	}
	return chosen, nil
}

func describe(list []*chain) string {
	const most = 12
	var parts []string
	for _, c := range list[:min(len(list), most)] {
		rows := "rows"
		if c.rows == 1 {
			rows = "row"
		}
		parts = append(parts, fmt.Sprintf("%s with %d %s", c, c.rows, rows))
	}
	if len(list) > most {
		parts = append(parts, fmt.Sprintf("%d more", len(list)-most))
	}
	return strings.Join(parts, ", ")
}

// gameFrameTypes are the values of PresentMon's FrameType that mark no
// generated frame. Any other names the driver or library that made one.
var gameFrameTypes = []string{"application", "unknown", "unspecified", "notset"}

func isGenerated(frameType []byte) bool {
	frameType = trim(frameType)
	return !isMissing(frameType) && !slices.ContainsFunc(gameFrameTypes, func(name string) bool {
		return bytes.EqualFold(frameType, []byte(name))
	})
}

// generatedFrames are rows that frame generation put between the game's own.
// Some drivers repeat the game's row, time and all. Others present frames of
// their own, which split the time between the game's presents.
type generatedFrames struct {
	count int
	// share is the frame time in those since the game's last frame, and clock
	// the time of the last of them.
	share, clock float64
	gameClock    float64
}

func (g *generatedFrames) add(clock, frameTime float64) {
	if clock != g.gameClock && clock != g.clock {
		g.share += frameTime
	}
	g.clock = clock
}

// takeShare returns the time that generated frames split off the game's frame
// at this time.
func (g *generatedFrames) takeShare(clock float64) float64 {
	share := g.share
	g.share, g.gameClock = 0, clock
	if clock == g.clock {
		return 0
	}
	return share
}
