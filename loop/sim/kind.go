package sim

// Loop is a kind of game loop. [Loop.Kind] describes it.
type Loop int

// The teaching loops. Variable and Lockstep exist to show why the accumulator does.
const (
	Accumulator Loop = iota
	Ahead
	Variable
	Lockstep
)

// kinds has a line for each loop.
var kinds []*Kind

// The drivers look their own kind up, so a plain initialiser would be a cycle.
func init() {
	kinds = []*Kind{
		Accumulator: accumulatorKind,
		Ahead:       aheadKind,
		Variable:    variableKind,
		Lockstep:    lockstepKind,
		Godot:       godotKind,
		Ebitengine:  ebitengineKind,
		Phaser:      phaserKind,
		Own:         ownKind,
	}
	for _, k := range kinds {
		loopSetting.choices = append(loopSetting.choices, k.Name)
	}
	for _, l := range Loops() {
		loopSetting.stops = append(loopSetting.stops, float64(l))
	}
}

// Kind is all that differs between one loop and another. Code that treats
// loops differently asks it, and never which loop is running.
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
	// UsersOwn says that its code is the user's, so that only its calls can be seen.
	UsersOwn bool
	// Smooths says that it may hold time back or lend it, and so keep a whole step's time without owing the step.
	Smooths bool
	// Steps is the source of its steps, unless a game logged them.
	Steps StepSource
	// Engine is the engine whose own rules it follows, or nil.
	Engine *Engine

	// takes names those of the settings and actions marked listedLoops that apply.
	takes  []string
	driver func(*Run, source) (driver, error)
	code   func(f *Frame, turn int) []CodeLine
}

// Loops returns every loop that is built in, which is all but [Own].
func Loops() []Loop {
	var loops []Loop
	for i, k := range kinds {
		if !k.UsersOwn {
			loops = append(loops, Loop(i))
		}
	}
	return loops
}

// Kind returns the loop's description, which must not be changed. A number
// that is no loop, which no run accepts, is described as the accumulator.
func (l Loop) Kind() *Kind {
	if l < 0 || int(l) >= len(kinds) {
		return kinds[Accumulator]
	}
	return kinds[l]
}

func (l Loop) String() string { return loopSetting.Format(float64(l)) }

// Clock returns where the clock stands in the diagram, in steps ahead. An
// accumulator waits for a whole step of time before it runs one, so its clock
// is one step on from where a step is due.
func (k *Kind) Clock() float64 { return bit(k.Accumulates) }

// Turn returns the word for one turn of the loop.
func (k *Kind) Turn() string {
	if k.FollowsDisplay {
		return "frame"
	}
	return "cycle"
}
