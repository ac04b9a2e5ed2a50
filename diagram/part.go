package diagram

import "github.com/hitchlab/hitchlab/diagram/internal/cells"

// part is a thing in the picture that has a meaning of its own.
type part int

const (
	theRing part = iota + 1
	aheadFigure
	aStep
	stepBars
	stepDue
	clock
	sweetSpot
	passingTime
	leftover
	timeSince
	alpha
	panicked
	dropped
	cutOff
	earlierFrames
	frameTick
	onScreen
	motionErrors
	extrapolatedLane
	smoothed
	lostTime
	gainedTime
	playerLane
	theSquare
	footprints
	stepTicks
	onTimeOutline
	lostGap
	frameMark
)

// meanings explain the parts. Each must fit the caption's one line.
var meanings = [...]string{
	theRing:          "The ring is the game: how far its steps have got, against the clock.",
	aheadFigure:      "Ahead is how many steps the game is from the white bar.",
	aStep:            "A step is one update of the game. It hops the ring one bar right.",
	stepBars:         "The bars are one step apart. The number is steps from the white bar.",
	stepDue:          "Step due: once the ring is past this bar, a step is owed.",
	clock:            "The clock is all the time that has come in. The game chases it.",
	sweetSpot:        "The sweet spot: while the ring is here, no step is owed.",
	passingTime:      "Time passes and the game stands still, so the ring drifts left.",
	leftover:         "The leftover is time that has come in, and that no step has used yet.",
	timeSince:        "Shaded is the time since the last frame. The next frame will count it.",
	alpha:            "Alpha is what the last frame left, as a share of one step.",
	panicked:         "A panic: a frame owed more steps than it may run.",
	dropped:          "Dropped time was owed, and never runs. The game has lost it.",
	cutOff:           "The clamp cuts a long gap short. The rest never becomes game time.",
	earlierFrames:    "The steps of the frames before, the newest on top.",
	motionErrors:     "Motion error is how unevenly a drawing moves.",
	extrapolatedLane: "Extrapolated is the newest step, carried on by the leftover.",
	smoothed:         "Smoothing: the engine holds time back from one frame, and gives it to others.",
	lostTime:         "Lost time passed, and the loop ran no steps for it.",
	gainedTime:       "Gained time is in the loop's leftover, going by its alpha, but never passed.",
	playerLane:       "What the player sees: a square that should move at a steady speed.",
	theSquare:        "The square is what is on the player's screen. It moves only on a draw.",
	footprints:       "Each draw leaves a dot. Smooth motion is evenly spaced dots.",
	stepTicks:        "A tick is where a step put the square. Alpha blends the last two.",
	onTimeOutline:    "The outline is where the square would be if it had kept time.",
	lostGap:          "The gap is game time that the player never gets back.",
	frameMark:        "A frame: the loop reads the clock, runs the steps that are due, and draws.",
	onScreen:         "On screen: the moment of the game that the last render showed.",
	frameTick:        "A frame: one turn of the loop, with the number of steps that it ran.",
}

type region struct {
	box   cells.Rect
	part  part
	frame *Record
}

// At tells what was last drawn at a cell: a sentence on what it is, and the
// frame that it stands for, if any. Both are empty where there is nothing.
func (c *Canvas) At(x, y int) (meaning string, frame *Record) {
	// A thin thing is hard to hit, so if nothing is at the cell, its neighbours count.
	for _, slack := range [...]int{0, 1} {
		for i := len(c.regions) - 1; i >= 0; i-- {
			r := c.regions[i]
			r.box.X, r.box.W = r.box.X-slack, r.box.W+2*slack
			if r.box.Holds(x, y) {
				return meanings[r.part], r.frame
			}
		}
	}
	return "", nil
}

// Parts is a set of the picture's parts, for a lesson to hide or point at.
type Parts uint32

// partNames gives each name the things that it covers.
var partNames = map[string][]part{
	"clock":    {clock},
	"ring":     {theRing},
	"time":     {passingTime},
	"step":     {aStep, earlierFrames},
	"due":      {stepDue, sweetSpot, stepBars},
	"ahead":    {aheadFigure},
	"leftover": {leftover, timeSince, frameMark},
	"alpha":    {alpha},
	"guards":   {panicked, dropped, cutOff, lostTime},
	"errors":   {motionErrors},
	"player":   {playerLane},
	"guess":    {extrapolatedLane},
}

// AllParts holds every part that has a name, but for the player's lane.
var AllParts = func() (all Parts) {
	for name := range partNames {
		all |= PartsNamed(name)
	}
	return all &^ PartsNamed("player")
}()

// PartsNamed returns a set from names: clock, ring, time, step, due, ahead,
// leftover, alpha and guards, and of the motion lanes, errors and guess. The
// player's lane is player. Others add nothing.
func PartsNamed(names ...string) (set Parts) {
	for _, name := range names {
		for _, p := range partNames[name] {
			set |= 1 << p
		}
	}
	return set
}

func (l *Lane) hides(p part) bool { return l.Hidden&(1<<p) != 0 }
