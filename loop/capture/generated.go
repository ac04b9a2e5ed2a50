package capture

import (
	"bytes"
	"slices"
)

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
