package sim

import (
	"slices"

	"github.com/hitchlab/hitchlab/loop"
)

// The sets of loops that read a setting.
var (
	everyLoop        = []Loop{Accumulator, Ahead, Variable, Lockstep, Godot, Ebitengine, Phaser, Own}
	builtIn          = everyLoop[:Own]
	onDisplay        = append(builtInOnDisplay, Own)
	builtInOnDisplay = []Loop{Accumulator, Variable, Lockstep, Godot, Ebitengine, Phaser}
	withGuards       = []Loop{Accumulator, Variable, Lockstep}
	accumulatorOnly  = []Loop{Accumulator}
)

// The groups of settings. A row that names none is in moreOfTheLoop.
const (
	Everyday      = "Everyday settings"
	guards        = "The loop's guards"
	moreOfTheLoop = "More of the loop"
	theMachine    = "The simulated machine"
)

// Groups are in the order of the help and the screen's list.
var Groups = []string{Everyday, guards, moreOfTheLoop, theMachine}

var loopDefaults = loop.DefaultOptions()

// Table has a row for each field of [Settings]. Flags, file keys, the controls on
// screen and the reference in the docs all come from it. It must not be changed.
var Table = []*Setting{
	{
		Name: "loop", Group: Everyday, Help: "Which loop turns time into steps.",
		form: choice, AtStart: true, readBy: everyLoop, // init makes it offer the names of the kinds
	},
	{
		Name: "step-rate", Group: Everyday, Help: "Steps per second of game time.",
		form: rate, low: slowestSteps, high: fastestSteps, initial: loopDefaults.FixedFPS,
		offers: "1 2 5 10 20 30 60 120 240 480 1000 10000",
		readBy: builtIn, keptWhenIgnored: true,
	},
	{
		Name: "time-scale", Group: Everyday, Help: "How fast game time runs against real time.",
		high: 100, unit: "×", initial: 1, offers: "0 0.1 0.25 0.5 1 2 4 8 20 100",
		readBy: []Loop{Accumulator, Ahead, Variable, Lockstep, Godot, Phaser}, valueWhenIgnored: 1,
	},
	{
		Name: "max-fps", Group: Everyday, Help: "The render cap. It skips draws, never steps.",
		form: rate, low: 1, high: 10_000, offers: "1 5 10 15 20 30 60 off",
		readBy: builtIn, noScript: "its rule is not shown",
	},
	{
		Name: "max-frame-delta", Group: guards, Help: "The clamp: the most real time that one frame may count.",
		form: duration, low: millisecond, high: hour, initial: float64(loopDefaults.MaxFrameDelta),
		offers: "20ms 50ms 100ms 250ms 1s off",
		readBy: withGuards,
	},
	{
		Name: "max-steps", Group: guards, Help: "The step limit. A frame that owes more panics.",
		form: whole, low: 1, high: mostSteps, initial: float64(loopDefaults.MaxStepsPerFrame),
		offers: "1 2 3 5 8 20 off",
		readBy: []Loop{Accumulator, Godot}, missingPrerequisite: withMistake,
	},
	{
		Name: "start-leftover", Help: "The leftover at the start, in steps.",
		high: 1, belowHigh: true, AtStart: true, initial: loopDefaults.StartLeftover,
		offers: "0 0.1 0.25 0.5 0.75 0.9",
		readBy: []Loop{Accumulator, Ahead},
	},
	{
		Name: "panic-keeps", field: "PanicKeepsFraction", Group: guards, Help: "What a panic leaves: half a step, or the fraction it had.",
		form: choice, offers: "half fraction",
		readBy: accumulatorOnly, missingPrerequisite: withoutStepLimit,
	},
	{
		Name: "snap", Help: "Take a delta this near to whole refresh periods as exactly that.",
		form: duration, high: 10 * millisecond, offers: "off 0.5ms 1ms 2ms 4ms 10ms",
		readBy: withGuards, noScript: "it measures the display",
	},
	{
		Name: "half-rate", Help: "Draw every other refresh while renders keep missing.",
		form: toggle, readBy: builtInOnDisplay, noScript: "it measures the display",
	},
	{
		Name: "on-demand", Help: "Sleep whenever nothing needs drawing, as an editor does.",
		form: toggle, readBy: builtInOnDisplay, noScript: "no call sleeps",
	},
	{
		Name: "budget", Help: "Real time that a frame may spend on chores.",
		form: duration, high: second, offers: "1ms 2ms 4ms 8ms 16ms off",
		readBy: builtIn, noScript: "no call does chores",
	},
	{
		Name: "read-input", field: "Reading", Help: "Each step takes one waiting press, or all the steps of a frame read one flag.",
		form: choice, offers: "latched per-frame",
		readBy: builtIn,
	},
	{
		Name: "drawing", Help: "What a render shows: between the last two steps, the newest, or a guess beyond it.",
		form: choice, offers: "interpolated stepped extrapolated",
		readBy: []Loop{Accumulator, Godot, Ebitengine, Phaser},
	},
	{
		Name: "mistake", Help: "A slip in the accumulator's code, to watch what it does. It has no step limit then.",
		form: choice, offers: "none if-for-while clear-leftover early-alpha",
		readBy: accumulatorOnly,
	},
	{
		Name: "jitter-fix", Help: "How far Godot may stray from the clock to keep its rhythm, in steps.",
		high: 1000, initial: 0.5, offers: "0 0.25 0.5 1 2",
		readBy: []Loop{Godot}, missingPrerequisite: withInterpolation,
	},
	{
		Name: "engine", field: "Naming", Help: "Advice names this engine's settings. Unity has no frame limit under vsync.",
		form: choice, offers: "none bevy unity", AtStart: true,
		readBy: accumulatorOnly,
	},
	{
		Name: "frame-limit", Help: "Each frame sleeps so as to keep to this rate. It slows the whole loop.",
		form: rate, low: 1, high: 10_000, offers: "10 20 30 45 60 120 144 240 off",
		readBy: onDisplay, pacing: delaysFrames, missingPrerequisite: underUnityVSync,
	},
	{
		Name: "limiter", Help: "The frame limit counts from each frame's start, from its last deadline, or in whole ms.",
		form: choice, offers: "restart deadline whole-ms",
		readBy: onDisplay, pacing: delaysFrames, missingPrerequisite: withoutFrameLimit,
	},
	{
		Name: "display", Group: Everyday, Help: "The display's refreshes per second.",
		form: rate, low: 1, high: 1000, unit: " Hz", initial: 60, offers: "1 10 24 30 60 120 144 240 360 1000",
		readBy: onDisplay, pacing: setsTickRate, keptWhenIgnored: true,
	},
	{
		Name: "vsync", Group: theMachine, Help: "Frames wait for a refresh. Without it they come when the work is done.",
		form: toggle, initial: 1,
		readBy: onDisplay, pacing: pacesRefresh, keptWhenIgnored: true,
	},
	{
		Name: "variable-refresh", Group: theMachine, Help: "With vsync, the display waits for a frame that is late.",
		form: toggle, readBy: onDisplay, pacing: pacesRefresh, missingPrerequisite: withoutVSync,
	},
	{
		Name: "jitter", Group: theMachine, Help: "The largest random error in a frame's timestamp.",
		form: duration, high: 100 * millisecond, offers: "0 0.1ms 0.25ms 0.5ms 1ms 2ms 5ms",
		readBy: onDisplay, pacing: delaysFrames,
	},
	{
		Name: "clock-resolution", Group: theMachine, Help: "Timestamps are rounded down to this, as browsers do.",
		form: duration, high: 100 * millisecond, offers: "off 0.1ms 1ms 2ms 15.625ms 100ms",
		readBy: onDisplay,
	},
	{
		Name: "sleep-resolution", Group: theMachine, Help: "A sleep ends only on a multiple of this, as on Windows.",
		form: duration, high: 100 * millisecond, offers: "off 0.5ms 1ms 4ms 10ms 15.625ms",
		readBy: everyLoop, pacing: delaysFrames,
	},
	{
		Name: "step-cost", Group: theMachine, Help: "Real time that one step takes.",
		form: duration, high: 10 * second, initial: 0.5 * millisecond, offers: "0 0.5ms 1ms 2ms 5ms 10ms 15ms 20ms 30ms 50ms",
		readBy: everyLoop,
	},
	{
		Name: "draw-cost", Group: theMachine, Help: "Real time that one draw takes.",
		form: duration, high: 10 * second, initial: 1.5 * millisecond, offers: "0 1.5ms 4ms 8ms 12ms 16.5ms 20ms 25ms 50ms",
		readBy: everyLoop,
	},
	{
		Name: "cost-spread", Group: theMachine, Help: "Costs vary at random by up to this share.",
		high: 1, offers: "0 0.05 0.1 0.2 0.5 1",
		readBy: everyLoop,
	},
	{
		Name: "stall-every", Group: theMachine, Help: "The mean time between random stalls, such as garbage collections.",
		form: duration, low: millisecond, high: hour, offers: "100ms 250ms 500ms 1s 2s 5s off",
		readBy: everyLoop, pacing: delaysFrames,
	},
	{
		Name: "stall-length", Group: theMachine, Help: "A random stall takes from half of this to half as much again.",
		form: duration, low: millisecond / 10, high: 10 * second, initial: 20 * millisecond, offers: "2ms 5ms 10ms 20ms 40ms 80ms 200ms",
		readBy: everyLoop, pacing: delaysFrames, missingPrerequisite: withoutStalls, keptWhenIgnored: true,
	},
	{
		Name: "uptime", Group: theMachine, Help: "What clock() reads at frame 0 of your own loop.",
		form: duration, high: float64(Horizon), AtStart: true, offers: "0 1h 72h",
		readBy: []Loop{Own},
	},
	{
		Name: "seed", Group: theMachine, Help: "Picks the random jitter, costs and stalls.",
		form: whole, high: 1<<53 - 1, AtStart: true, initial: 1, offers: "1 2 3 4 5 6 7 8 9",
		readBy: everyLoop,
	},
}

// The actions that change no setting.
var (
	hitchAction = &Setting{
		Name: "hitch", Group: "The key h", Help: "The next frame comes this long after the last.",
		form: duration, high: hour, offers: "25ms 50ms 80ms 120ms 200ms 250ms 500ms 1s", readBy: everyLoop,
	}
	stallAction = &Setting{
		Name: "stall", Help: "Adds this much work to the next frame.",
		form: duration, high: hour, offers: "5ms 10ms 20ms 40ms 80ms 200ms", readBy: everyLoop, pacing: delaysFrames,
	}
	pauseAction    = &Setting{Name: "pause", Help: "Stops game time. Frames go on.", form: bare, readBy: builtIn}
	resumeAction   = &Setting{Name: "resume", Help: "Ends a pause.", form: bare, readBy: builtIn}
	stepAction     = &Setting{Name: "step", Help: "Runs this many single steps.", form: whole, low: 1, high: mostSteps, readBy: builtIn}
	inputAction    = &Setting{Name: "input", Help: "Wakes a sleeping loop.", form: bare, readBy: builtIn}
	pressAction    = &Setting{Name: "press", Help: "One push of the game's button. It also wakes the loop.", form: bare, readBy: everyLoop}
	choresAction   = &Setting{Name: "chores", Help: "Queues this many jobs of 0.5 ms.", form: whole, low: 1, high: mostSteps, readBy: everyLoop}
	rollbackAction = &Setting{
		Name: "rollback", Help: "Moves the ahead loop's game back this many steps.",
		form: whole, low: 1, high: mostSteps, readBy: []Loop{Ahead},
	}
	// Actions lists them, described as settings are.
	Actions = []*Setting{hitchAction, pauseAction, resumeAction, stepAction, rollbackAction, inputAction, choresAction, pressAction, stallAction}
)

// rows are the actions and the settings, and names their names.
var (
	rows  = slices.Concat(Actions, Table)
	names []string
)

func init() {
	// Each kind refers to its driver, which refers to kinds, so Go allows no plain initialiser.
	kinds = []*Kind{accumulatorKind, aheadKind, variableKind, lockstepKind, godotKind, ebitengineKind, phaserKind, ownKind}
	loops := Table[0]
	for _, k := range kinds {
		loops.offers += " " + k.Name
	}
	for _, s := range Table {
		s.findField()
	}
	for _, s := range rows {
		s.complete()
		names = append(names, s.Name)
	}
	loops.Stops = loops.Stops[:Own] // a user's loop needs code, so no key can move to it
}

// Grouped returns every setting, group by group.
func Grouped() []*Setting {
	return slices.SortedStableFunc(slices.Values(Table), func(a, b *Setting) int { return slices.Index(Groups, a.Group) - slices.Index(Groups, b.Group) })
}
