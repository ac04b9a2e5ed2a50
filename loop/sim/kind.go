package sim

import "slices"

// Loop is a kind of game loop. [Loop.Kind] describes it.
type Loop int

// The loops. Variable and Lockstep exist to show why the accumulator does.
const (
	Accumulator Loop = iota
	Ahead
	Variable
	Lockstep
	Godot      // Godot 4
	Ebitengine // Ebitengine 2.10
	Phaser     // Phaser 4, with Arcade physics
	Own        // the user's, whose code is the scenario's [OwnLoop]
)

// kinds describes each loop, in that order.
var kinds []*Kind

// Kind says how a loop behaves. Code that treats loops differently asks it, and
// never which loop is running. The table of settings says which ones it reads.
type Kind struct {
	Name string
	// Rule says in one sentence how it turns time into steps.
	Rule string
	// Teaching marks the loops that the lessons use.
	Teaching bool
	// FollowsDisplay is false for a loop that sleeps to times of its own.
	FollowsDisplay bool
	// Accumulates says that it keeps a leftover, and so has an alpha.
	Accumulates bool
	// CatchesUp says that it runs more steps when it is behind, so that it can spiral.
	CatchesUp bool
	// Stretches says that its updates are as long as its frames, not one step.
	Stretches bool
	// ScalesSteps says that the time scale changes what a step covers, and not how often one runs.
	ScalesSteps bool
	// CoolsDown says that it clamps its first frames to its target rate, however ordinary they are.
	CoolsDown bool
	// Smooths says that it moves time between frames, so its leftover can reach a whole step with no step owed.
	Smooths bool
	// Steps says who decides its steps. [Scenario.Source] overrides it for a game's log.
	Steps StepSource
	// engine is the engine whose own rules it follows, or nil.
	engine *Engine

	// newStepper is for a built-in loop that follows a display. The others have drivers of their own.
	newStepper func(*Settings) stepper
	code       func(*listing)
}

// Loops returns every loop that is built in, which is all but [Own].
func Loops() []Loop { return slices.Clone(builtIn) }

// Kind returns the loop's description, which must not be changed.
func (l Loop) Kind() *Kind { return kinds[l] }

func (l Loop) String() string { return Named("loop").Format(float64(l)) }

func (s *Settings) kind() *Kind { return s.Loop.Kind() }

// Kind describes the frame's loop.
func (f *Frame) Kind() *Kind { return f.Settings.kind() }

// Clock returns where the clock stands in the diagram, in steps ahead. An
// accumulator waits for a whole step of time before it runs one, so its clock
// is one step on from where a step is due.
func (k *Kind) Clock() float64 { return bit(k.Accumulates) }

// Turn returns the word for one turn of the loop.
func (k *Kind) Turn() string { return either(k.FollowsDisplay, "frame", "cycle") }
