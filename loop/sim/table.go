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

// table has a row for each field of [Settings].
var table = []*Setting{
	{
		name: "loop", group: Everyday, help: "Which loop turns time into steps.",
		form: choice, atStart: true, readBy: everyLoop, // init makes it offer the names of the kinds
	},
	{
		name: "step-rate", group: Everyday, help: "Steps per second of game time.",
		form: rate, low: slowestSteps, high: fastestSteps, initial: loopDefaults.FixedFPS,
		offers: "1 2 5 10 20 30 60 120 240 480 1000 10000",
		readBy: builtIn, keptWhenIgnored: true,
	},
	{
		name: "time-scale", group: Everyday, help: "How fast game time runs against real time.",
		high: 100, unit: "×", initial: 1, offers: "0 0.1 0.25 0.5 1 2 4 8 20 100",
		readBy: []Loop{Accumulator, Ahead, Variable, Lockstep, Godot, Phaser}, valueWhenIgnored: 1,
	},
	{
		name: "max-fps", group: Everyday, help: "The render cap. It skips draws, never steps.",
		form: rate, low: 1, high: 10_000, offers: "1 5 10 15 20 30 60 off",
		readBy: builtIn, noScript: "its rule is not shown",
	},
	{
		name: "max-frame-delta", group: guards, help: "The clamp: the most real time that one frame may count.",
		form: duration, low: millisecond, high: hour, initial: float64(loopDefaults.MaxFrameDelta),
		offers: "20ms 50ms 100ms 250ms 1s off",
		readBy: withGuards,
	},
	{
		name: "max-steps", group: guards, help: "The step limit. A frame that owes more panics.",
		form: whole, low: 1, high: mostSteps, initial: float64(loopDefaults.MaxStepsPerFrame),
		offers: "1 2 3 5 8 20 off",
		readBy: []Loop{Accumulator, Godot}, missingPrerequisite: withMistake,
	},
	{
		name: "start-leftover", help: "The leftover at the start, in steps.",
		high: 1, belowHigh: true, atStart: true, initial: loopDefaults.StartLeftover,
		offers: "0 0.1 0.25 0.5 0.75 0.9",
		readBy: []Loop{Accumulator, Ahead},
	},
	{
		name: "panic-keeps", field: "PanicKeepsFraction", group: guards, help: "What a panic leaves: half a step, or the fraction it had.",
		form: choice, offers: "half fraction",
		readBy: accumulatorOnly, missingPrerequisite: withoutStepLimit,
	},
	{
		name: "snap", help: "Take a delta this near to whole refresh periods as exactly that.",
		form: duration, high: 10 * millisecond, offers: "off 0.5ms 1ms 2ms 4ms 10ms",
		readBy: withGuards, noScript: "it measures the display",
	},
	{
		name: "half-rate", help: "Draw every other refresh while renders keep missing.",
		form: toggle, readBy: builtInOnDisplay, noScript: "it measures the display",
	},
	{
		name: "on-demand", help: "Sleep whenever nothing needs drawing, as an editor does.",
		form: toggle, readBy: builtInOnDisplay, noScript: "no call sleeps",
	},
	{
		name: "budget", help: "Real time that a frame may spend on chores.",
		form: duration, high: second, offers: "1ms 2ms 4ms 8ms 16ms off",
		readBy: builtIn, noScript: "no call does chores",
	},
	{
		name: "read-input", field: "Reading", help: "Each step takes one waiting press, or all the steps of a frame read one flag.",
		form: choice, offers: "latched per-frame",
		readBy: builtIn,
	},
	{
		name: "drawing", help: "What a render shows: between the last two steps, the newest, or a guess beyond it.",
		form: choice, offers: "interpolated stepped extrapolated",
		readBy: []Loop{Accumulator, Godot, Ebitengine, Phaser},
	},
	{
		name: "mistake", help: "A slip in the accumulator's code, to watch what it does. It has no step limit then.",
		form: choice, offers: "none if-for-while clear-leftover early-alpha",
		readBy: accumulatorOnly,
	},
	{
		name: "jitter-fix", help: "How far Godot may stray from the clock to keep its rhythm, in steps.",
		high: 1000, initial: 0.5, offers: "0 0.25 0.5 1 2",
		readBy: []Loop{Godot}, missingPrerequisite: withInterpolation,
	},
	{
		name: "engine", field: "Naming", help: "Advice names this engine's settings. Unity has no frame limit under vsync.",
		form: choice, offers: "none bevy unity", atStart: true,
		readBy: accumulatorOnly,
	},
	{
		name: "frame-limit", help: "Each frame sleeps so as to keep to this rate. It slows the whole loop.",
		form: rate, low: 1, high: 10_000, offers: "10 20 30 45 60 120 144 240 off",
		readBy: onDisplay, pacing: delaysFrames, missingPrerequisite: underUnityVSync,
	},
	{
		name: "limiter", help: "The frame limit counts from each frame's start, from its last deadline, or in whole ms.",
		form: choice, offers: "restart deadline whole-ms",
		readBy: onDisplay, pacing: delaysFrames, missingPrerequisite: withoutFrameLimit,
	},
	{
		name: "display", group: Everyday, help: "The display's refreshes per second.",
		form: rate, low: 1, high: 1000, unit: " Hz", initial: 60, offers: "1 10 24 30 60 120 144 240 360 1000",
		readBy: onDisplay, pacing: setsTickRate, keptWhenIgnored: true,
	},
	{
		name: "vsync", group: theMachine, help: "Frames wait for a refresh. Without it they come when the work is done.",
		form: toggle, initial: 1,
		readBy: onDisplay, pacing: pacesRefresh, keptWhenIgnored: true,
	},
	{
		name: "variable-refresh", group: theMachine, help: "With vsync, the display waits for a frame that is late.",
		form: toggle, readBy: onDisplay, pacing: pacesRefresh, missingPrerequisite: withoutVSync,
	},
	{
		name: "jitter", group: theMachine, help: "The largest random error in a frame's timestamp.",
		form: duration, high: 100 * millisecond, offers: "0 0.1ms 0.25ms 0.5ms 1ms 2ms 5ms",
		readBy: onDisplay, pacing: delaysFrames,
	},
	{
		name: "clock-resolution", group: theMachine, help: "Timestamps are rounded down to this, as browsers do.",
		form: duration, high: 100 * millisecond, offers: "off 0.1ms 1ms 2ms 15.625ms 100ms",
		readBy: onDisplay,
	},
	{
		name: "sleep-resolution", group: theMachine, help: "A sleep ends only on a multiple of this, as on Windows.",
		form: duration, high: 100 * millisecond, offers: "off 0.5ms 1ms 4ms 10ms 15.625ms",
		readBy: everyLoop, pacing: delaysFrames,
	},
	{
		name: "step-cost", group: theMachine, help: "Real time that one step takes.",
		form: duration, high: 10 * second, initial: 0.5 * millisecond, offers: "0 0.5ms 1ms 2ms 5ms 10ms 15ms 20ms 30ms 50ms",
		readBy: everyLoop,
	},
	{
		name: "draw-cost", group: theMachine, help: "Real time that one draw takes.",
		form: duration, high: 10 * second, initial: 1.5 * millisecond, offers: "0 1.5ms 4ms 8ms 12ms 16.5ms 20ms 25ms 50ms",
		readBy: everyLoop,
	},
	{
		name: "cost-spread", group: theMachine, help: "Costs vary at random by up to this share.",
		high: 1, offers: "0 0.05 0.1 0.2 0.5 1",
		readBy: everyLoop,
	},
	{
		name: "stall-every", group: theMachine, help: "The mean time between random stalls, such as garbage collections.",
		form: duration, low: millisecond, high: hour, offers: "100ms 250ms 500ms 1s 2s 5s off",
		readBy: everyLoop, pacing: delaysFrames,
	},
	{
		name: "stall-length", group: theMachine, help: "A random stall takes from half of this to half as much again.",
		form: duration, low: millisecond / 10, high: 10 * second, initial: 20 * millisecond, offers: "2ms 5ms 10ms 20ms 40ms 80ms 200ms",
		readBy: everyLoop, pacing: delaysFrames, missingPrerequisite: withoutStalls, keptWhenIgnored: true,
	},
	{
		name: "uptime", group: theMachine, help: "What clock() reads at frame 0 of your own loop.",
		form: duration, high: float64(Horizon), atStart: true, offers: "0 1h 72h",
		readBy: []Loop{Own},
	},
	{
		name: "seed", group: theMachine, help: "Picks the random jitter, costs and stalls.",
		form: whole, high: 1<<53 - 1, atStart: true, initial: 1, offers: "1 2 3 4 5 6 7 8 9",
		readBy: everyLoop,
	},
}

// The actions that change no setting.
var (
	hitchAction = &Setting{
		name: "hitch", group: "The key h", help: "The next frame comes this long after the last.",
		form: duration, high: hour, offers: "25ms 50ms 80ms 120ms 200ms 250ms 500ms 1s", readBy: everyLoop,
	}
	stallAction = &Setting{
		name: "stall", help: "Adds this much work to the next frame.",
		form: duration, high: hour, offers: "5ms 10ms 20ms 40ms 80ms 200ms", readBy: everyLoop, pacing: delaysFrames,
	}
	pauseAction    = &Setting{name: "pause", help: "Stops game time. Frames go on.", form: bare, readBy: builtIn}
	resumeAction   = &Setting{name: "resume", help: "Ends a pause.", form: bare, readBy: builtIn}
	stepAction     = &Setting{name: "step", help: "Runs this many single steps.", form: whole, low: 1, high: mostSteps, readBy: builtIn}
	inputAction    = &Setting{name: "input", help: "Wakes a sleeping loop.", form: bare, readBy: builtIn}
	pressAction    = &Setting{name: "press", help: "One push of the game's button. It also wakes the loop.", form: bare, readBy: everyLoop}
	choresAction   = &Setting{name: "chores", help: "Queues this many jobs of 0.5 ms.", form: whole, low: 1, high: mostSteps, readBy: everyLoop}
	rollbackAction = &Setting{
		name: "rollback", help: "Moves the ahead loop's game back this many steps.",
		form: whole, low: 1, high: mostSteps, readBy: []Loop{Ahead},
	}
	actions = []*Setting{hitchAction, pauseAction, resumeAction, stepAction, rollbackAction, inputAction, choresAction, pressAction, stallAction}
)

// rows are the actions and the settings, and names their names.
var (
	rows  = slices.Concat(actions, table)
	names []string
)

func init() {
	// Each kind refers to its driver, which refers to kinds, so Go allows no plain initialiser.
	kinds = []*Kind{accumulatorKind, aheadKind, variableKind, lockstepKind, godotKind, ebitengineKind, phaserKind, ownKind}
	loops := table[0]
	for _, k := range kinds {
		loops.offers += " " + k.Name
	}
	for _, s := range table {
		s.findField()
	}
	for _, s := range rows {
		s.complete()
		names = append(names, s.name)
	}
	loops.stops = loops.stops[:Own] // a user's loop needs code, so no key can move to it
}

// Table returns every setting. Flags, file keys, the controls on screen and
// the reference in the docs all come from it.
func Table() []*Setting { return slices.Clone(table) }

// Grouped returns every setting, group by group.
func Grouped() []*Setting {
	return slices.SortedStableFunc(slices.Values(table), func(a, b *Setting) int { return slices.Index(Groups, a.Group()) - slices.Index(Groups, b.Group()) })
}

// Actions returns the actions that change no setting, described as settings are.
func Actions() []*Setting { return slices.Clone(actions) }
