package playback

import (
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// keptFrames can be walked back through, with a screen's width before the oldest.
// Two runs keep fewer each, to stay within about the same memory.
const keptFrames, keptCompared = 20_480, 12_288

// lane is one run, with its frames so far.
type lane struct {
	*scene.Log
	lingering
	run *sim.Run
	// cursor is the index of the frame shown.
	cursor int
	// playout is the beats of the newest frame, and playingOut says that the playhead waits for them.
	playout    scene.Playout
	playingOut bool
}

func newLane(run *sim.Run, runs int) *lane {
	frames, game := keptFrames, sim.SelfPlayingGame()
	if runs > 1 {
		frames = keptCompared
	}
	if run.Source().Live() {
		game = sim.Game{}
	}
	return &lane{Log: scene.NewLog(frames, game), run: run}
}

// last returns the index of the newest frame.
func (l *lane) last() int { return l.Len() - 1 }

// current returns the frame at the cursor.
func (l *lane) current() *scene.Record { return l.At(l.cursor) }
