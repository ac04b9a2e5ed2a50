package panel

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
)

// Story says which moments of a run a view's figure shows.
type Story struct {
	// Highlights are in order of preference. The first that the run has is shown.
	Highlights []Highlight
	// Calm is the moment to show of a run that has none.
	Calm time.Duration
	// Fullness, unless it is nil, says how much a picture of that width has to
	// show. The fullest soon after Calm is shown.
	Fullness func(s *scene.Scene, width int) float64
}

// Highlight is a frame worth showing.
type Highlight struct {
	Is func(f, before *scene.Record) bool
	// Shots say how long after its draw each picture is, or are JustBefore.
	Shots []time.Duration
}

// JustBefore is the last moment before a frame comes.
const JustBefore time.Duration = -1

var (
	beforeAndAfter = []time.Duration{JustBefore, 0}
	troubleShown   = Highlight{isTrouble, beforeAndAfter}
)

// isTrouble leaves out a stall that ends before the next frame is due, which cannot be seen.
func isTrouble(f, before *scene.Record) bool {
	return f.Notable() || before.Stall > 0 && before.Index > 0 && 2*f.Gap > 3*before.Gap
}

const (
	// How long it takes the runner to meet the block that it jumps for, and to land again.
	toBlock, toLanding = 240 * time.Millisecond, 450 * time.Millisecond
	// How long it takes a jump to show whole, and the ball to cross twice.
	wholeJump, twoCrossings = 600 * time.Millisecond, 230 * time.Millisecond
)

var (
	playerStory = Story{Highlights: []Highlight{troubleShown}, Calm: 300 * time.Millisecond, Fullness: Crossed}
	jumpStory   = Story{Highlights: []Highlight{{isTrouble, []time.Duration{wholeJump}}}, Calm: time.Second}
	wallStory   = Story{Calm: twoCrossings, Highlights: []Highlight{
		{func(f, before *scene.Record) bool { return f.Game.Ball.Passed > before.Game.Ball.Passed }, beforeAndAfter},
		troubleShown,
	}}
	gameStory = Story{Calm: time.Second, Highlights: []Highlight{
		{func(f, before *scene.Record) bool { return f.Game.Runner.Unseen > before.Game.Runner.Unseen }, beforeAndAfter},
		{func(f, _ *scene.Record) bool { return f.Game.LastFault == f.Index }, []time.Duration{0, toBlock}},
		troubleShown,
		{func(f, _ *scene.Record) bool { return f.Game.Runner.Height > 0 }, []time.Duration{toLanding}},
	}}
)
