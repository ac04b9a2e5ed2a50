package scene

import (
	"iter"
	"math"
	"sort"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// blockSize is how many records are allocated at a time.
	blockSize = 512
	// tracedFrames is how many frames keep the lines that a user's loop ran, which take much memory.
	tracedFrames = 1000
)

// Record is a frame, with what had been added up by its end.
type Record struct {
	sim.Frame
	Tally sim.Tally
	Jump  sim.Jump
	Game  sim.Game
	// Refresh is the loop's estimate of the refresh period, or 0.
	Refresh time.Duration
	// Steady is how many frames ago the settings, pause or sleep last changed.
	Steady int
}

// History gives the frames up to the one shown.
type History struct {
	log   *Log
	shown int
}

// Back returns the frame n before the one shown, or nil if it isn't kept.
func (h History) Back(n int) *Record { return h.log.At(h.shown - n) }

// Shown returns the frame that is shown, or nil before the first.
func (h History) Shown() *Record { return h.log.At(h.shown) }

// Previous returns the frame before f, or nil if it isn't kept.
func (h History) Previous(f *Record) *Record { return h.log.At(f.Index - 1) }

// BackFrom yields a frame and those before it, so many at most.
func (h History) BackFrom(first *Record, most int) iter.Seq[*Record] {
	return func(yield func(*Record) bool) {
		for f := first; f != nil && first.Index-f.Index < most && yield(f); {
			f = h.Previous(f)
		}
	}
}

// FrameNumbered returns a frame by its index, or nil for frame 0 and one that is not in view.
func (h History) FrameNumbered(index int) *Record {
	if index <= 0 || index > h.shown {
		return nil
	}
	return h.log.At(index)
}

// Log keeps the latest frames of one run, by their Index, and plays the toy
// games along with them. Once it is full, a new record overwrites the oldest.
type Log struct {
	// NoGames leaves the toy games unplayed, which halves the cost of a frame.
	NoGames bool

	blocks []*[blockSize]Record
	count  int
	jump   sim.Jump
	game   sim.Game
}

// NewLog returns a log that keeps at least so many frames. The game is the
// zero value where the user presses the button, or else [sim.SelfPlayingGame].
func NewLog(frames int, game sim.Game) *Log {
	return &Log{blocks: make([]*[blockSize]Record, (frames+blockSize-1)/blockSize), game: game}
}

// Add keeps the frame that the run has just made. It must be given every frame.
func (g *Log) Add(f *sim.Frame, run *sim.Run) *Record { return g.add(f, run, run.RefreshPeriod()) }

// AddUnseen is Add for a frame that is only passed over. Estimating the refresh
// period is most of the cost of a long skip, so it is done only now and then.
func (g *Log) AddUnseen(f *sim.Frame, run *sim.Run) *Record {
	const every = 64
	if g.count%every == 0 {
		return g.Add(f, run)
	}
	return g.add(f, run, g.Newest().Refresh)
}

func (g *Log) add(f *sim.Frame, run *sim.Run, refresh time.Duration) *Record {
	steady := 0
	if last := g.Newest(); last != nil && f.Changed == nil && f.Paused == last.Paused && !last.Woke {
		steady = last.Steady + 1
	}
	if block := &g.blocks[g.count/blockSize%len(g.blocks)]; *block == nil {
		*block = new([blockSize]Record)
	}
	g.count++
	if !g.NoGames {
		g.jump.Add(f)
		g.game.Add(f)
	}
	r := g.Newest()
	r.Frame, r.Tally, r.Jump, r.Game, r.Refresh, r.Steady = *f, run.Totals().Tally, g.jump, g.game, refresh, steady
	if !f.Source.KnowsCosts() {
		r.dropCosts()
	}
	r.TrimPrinted()
	if old := g.At(g.count - 1 - tracedFrames); old != nil {
		old.DropTrace()
	}
	return r
}

// dropCosts takes out the times of steps and draws, which no recording has.
func (r *Record) dropCosts() {
	work := r.Work()
	r.StepTime, r.DrawTime = 0, 0
	r.Ahead += time.Duration(math.Round(float64(work)*r.Scale()) - math.Round(float64(r.Work())*r.Scale()))
}

// Len returns how many frames have been added.
func (g *Log) Len() int { return g.count }

// Oldest returns the index of the first frame that is still kept.
func (g *Log) Oldest() int { return max(0, g.count-len(g.blocks)*blockSize) }

// Newest returns the last frame added, or nil.
func (g *Log) Newest() *Record { return g.At(g.count - 1) }

// At returns a frame by its index, or nil if it isn't kept.
func (g *Log) At(index int) *Record {
	if index < g.Oldest() || index >= g.count {
		return nil
	}
	return &g.blocks[index/blockSize%len(g.blocks)][index%blockSize]
}

// IndexAt returns the last kept frame at or before the time, or else the oldest.
func (g *Log) IndexAt(t time.Duration) int {
	oldest := g.Oldest()
	later := sort.Search(g.count-oldest, func(i int) bool { return g.At(oldest+i).Time > t })
	return oldest + max(later-1, 0)
}

// UpTo returns the history that shows the frame with that index.
func (g *Log) UpTo(index int) History { return History{g, index} }
