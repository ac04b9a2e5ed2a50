package scene

import (
	"maps"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// The parts of the pictures. [Meaning] explains each.
const (
	TheRing canvas.Part = iota + 1
	AheadFigure
	AStep
	StepBars
	StepDue
	Clock
	SweetSpot
	PassingTime
	Leftover
	TimeSince
	Alpha
	Panicked
	Dropped
	CutOff
	EarlierFrames
	MotionErrors
	ExtrapolatedLane
	Smoothed
	LostTime
	GainedTime
	PlayerLane
	TheSquare
	Footprints
	StepTicks
	OnTimeOutline
	LostGap
	FrameMark
)

// meanings explain the parts. Each must fit the caption's one line.
var meanings = [...]string{
	TheRing:          "The ring is game time: how far the game's steps have got.",
	AheadFigure:      "Ahead is how many steps game time is from the white bar.",
	AStep:            "A blue arc is a step: one update, which hops game time one bar right.",
	StepBars:         "The bars are one step apart.",
	StepDue:          "Step due: once game time is left of this bar, a step is owed.",
	Clock:            "This line is real time. The picture follows it, so all else drifts left.",
	SweetSpot:        "The sweet spot: while game time is here, no step is owed.",
	PassingTime:      "Real time passes and game time stands still, so the ring drifts left.",
	Leftover:         "Solid is the leftover: time that a frame has counted and no step has used.",
	TimeSince:        "Hatched is the time since the last frame. The next frame turns it solid.",
	Alpha:            "Alpha is the leftover as a share of one step: how solid the brick is.",
	Panicked:         "A panic: a frame owed more steps than it may run, and dropped the rest.",
	Dropped:          "Dropped time was owed, and never runs. The game has lost it.",
	CutOff:           "The clamp cuts a long gap short. The rest never becomes game time.",
	EarlierFrames:    "The steps of the frames before, the newest on top.",
	MotionErrors:     "Motion error is how unevenly a drawing moves.",
	ExtrapolatedLane: "Extrapolated is the newest step, carried on by the leftover.",
	Smoothed:         "Smoothing: the engine holds time back from one frame, and gives it to others.",
	LostTime:         "Lost time passed, and the loop ran no steps for it.",
	GainedTime:       "Gained time is in the loop's leftover, going by its alpha, but never passed.",
	PlayerLane:       "What the player sees: a square that should move at a steady speed.",
	TheSquare:        "The square is what is on the player's screen. It moves only on a draw.",
	Footprints:       "Each draw leaves a dot. Smooth motion is evenly spaced dots.",
	StepTicks:        "A tick is where a step put the square. Alpha blends the last two.",
	OnTimeOutline:    "The outline is where the square would be if it had kept time.",
	LostGap:          "The gap is game time that the player never gets back.",
	FrameMark:        "Each mark is a frame: it counts the time, steps and draws. × drew nothing.",
}

// Parts is a set of the picture's parts, for a lesson to hide or point at.
type Parts = canvas.Parts

// partNames gives each name that a lesson may use the things that it covers.
var partNames = map[string]Parts{
	"clock":    1 << Clock,
	"ring":     1 << TheRing,
	"time":     1 << PassingTime,
	"step":     1<<AStep | 1<<EarlierFrames,
	"due":      1<<StepDue | 1<<SweetSpot | 1<<StepBars,
	"ahead":    1 << AheadFigure,
	"leftover": 1<<Leftover | 1<<TimeSince | 1<<FrameMark,
	"alpha":    1 << Alpha,
	"guards":   1<<Panicked | 1<<Dropped | 1<<CutOff | 1<<LostTime,
	"errors":   1 << MotionErrors,
	"guess":    1 << ExtrapolatedLane,
	"player":   1 << PlayerLane,
}

// AllParts holds every part that has a name, but for the player's lane.
var AllParts = PartsNamed(slices.Collect(maps.Keys(partNames))...) &^ PartsNamed("player")

// PartsNamed returns the set that some names cover. An unknown name adds nothing.
func PartsNamed(names ...string) (set Parts) {
	for _, name := range names {
		set |= partNames[name]
	}
	return set
}

// Hides reports whether a lesson leaves the part out.
func (l *Lane) Hides(p canvas.Part) bool { return l.Hidden.Has(p) }

// Meaning returns a sentence that explains a part, or "" for no part.
func Meaning(p canvas.Part) string { return meanings[p] }
