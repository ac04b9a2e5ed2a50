package sim

import (
	"slices"
	"time"
)

const (
	millisecond = float64(time.Millisecond)
	second      = float64(time.Second)
	hour        = float64(time.Hour)
)

var (
	loopSetting = &Setting{
		name: "loop", help: "Which loop turns time into steps.",
		kind: choice, atStart: true,
		field: number(func(s *Settings) *Loop { return &s.Loop }),
	}
	stepRateSetting = &Setting{
		name: "step-rate", help: "Steps per second of game time.",
		kind: rate, low: 0.1, high: 10_000,
		stops:  []float64{1, 2, 5, 10, 20, 30, 60, 120, 240, 480, 1000, 10_000},
		ofLoop: true, describes: true,
		field: number(func(s *Settings) *float64 { return &s.StepRate }),
	}
	drawingSetting = &Setting{
		name: "drawing", help: "What a render shows: between the last two steps, the newest, or a guess beyond it.",
		kind: choice, choices: []string{"interpolated", "stepped", "extrapolated"}, scope: leftoverLoops,
		ofLoop: true,
		field:  number(func(s *Settings) *Drawing { return &s.Drawing }),
	}
	namingSetting = &Setting{
		name: "engine", help: "Advice names this engine's settings. Unity has no frame limit under vsync.",
		kind: choice, choices: []string{"none", "bevy", "unity"}, atStart: true, scope: listedLoops,
		field: number(func(s *Settings) *Naming { return &s.Naming }),
	}
	onDemandSetting = &Setting{
		name: "on-demand", help: "Sleep whenever nothing needs drawing, as an editor does.",
		kind: toggle, scope: displayLoops,
		ofLoop: true,
		field:  flag(func(s *Settings) *bool { return &s.OnDemand }),
	}
)

var table = []*Setting{
	loopSetting,
	stepRateSetting,
	{
		name: "time-scale", help: "How fast game time runs against real time.",
		kind: plain, high: 100, unit: "×", scope: listedLoops,
		stops:   []float64{0, 0.1, 0.25, 0.5, 1, 2, 4, 8, 20, 100},
		neutral: 1,
		field:   number(func(s *Settings) *float64 { return &s.TimeScale }),
	},
	{
		name: "max-fps", help: "The render cap. It skips draws, never steps.",
		kind: rate, low: 1, high: 10_000, off: offHigh,
		stops:  []float64{1, 5, 10, 15, 20, 30, 60},
		ofLoop: true,
		field:  number(func(s *Settings) *float64 { return &s.MaxFPS }),
	},
	{
		name: "max-frame-delta", help: "The clamp: the most real time that one frame may count.",
		kind: duration, low: millisecond, high: hour, off: offHigh, scope: listedLoops,
		stops: millis(20, 50, 100, 250, 1000),
		field: number(func(s *Settings) *time.Duration { return &s.MaxFrameDelta }),
	},
	{
		name: "max-steps", help: "The step limit. A frame that owes more panics.",
		kind: whole, low: 1, high: mostSteps, off: offHigh, scope: listedLoops,
		stops: []float64{1, 2, 3, 5, 8, 20},
		unmet: withMistake,
		field: number(func(s *Settings) *int { return &s.MaxSteps }),
	},
	{
		name: "start-leftover", help: "The leftover at the start, in steps.",
		kind: plain, high: 1, below: true, atStart: true, scope: listedLoops,
		stops: []float64{0, 0.1, 0.25, 0.5, 0.75, 0.9},
		field: number(func(s *Settings) *float64 { return &s.StartLeftover }),
	},
	{
		name: "panic-keeps", help: "What a panic leaves: half a step, or the fraction it had.",
		kind: choice, choices: []string{"half", "fraction"}, scope: listedLoops,
		unmet: withoutStepLimit,
		field: flag(func(s *Settings) *bool { return &s.PanicKeepsFraction }),
	},
	{
		name: "snap", help: "Take a delta this near to whole refresh periods as exactly that.",
		kind: duration, high: 10 * millisecond, off: offLow, scope: listedLoops,
		stops: millis(0.5, 1, 2, 4, 10),
		field: number(func(s *Settings) *time.Duration { return &s.Snap }),
	},
	{
		name: "half-rate", help: "Draw every other refresh while renders keep missing.",
		kind: toggle, scope: displayLoops,
		ofLoop: true,
		field:  flag(func(s *Settings) *bool { return &s.HalfRate }),
	},
	onDemandSetting,
	{
		name: "budget", help: "Real time that a frame may spend on chores.",
		kind: duration, high: second, off: offHigh,
		stops:  millis(1, 2, 4, 8, 16),
		ofLoop: true,
		field:  number(func(s *Settings) *time.Duration { return &s.Budget }),
	},
	{
		name: "read-input", help: "Each step takes one waiting press, or all the steps of a frame read one flag.",
		kind: choice, choices: []string{"latched", "per-frame"},
		ofLoop: true,
		field:  number(func(s *Settings) *Reading { return &s.Reading }),
	},
	drawingSetting,
	{
		name: "mistake", help: "A slip in the accumulator's code, to watch what it does. It has no step limit then.",
		kind: choice, choices: []string{"none", "if-for-while", "clear-leftover", "early-alpha"}, scope: listedLoops,
		field: number(func(s *Settings) *Mistake { return &s.Mistake }),
	},
	{
		name: "jitter-fix", help: "How far Godot may stray from the clock to keep its rhythm, in steps.",
		kind: plain, high: 1000, scope: listedLoops,
		stops: []float64{0, 0.25, 0.5, 1, 2},
		unmet: withInterpolation,
		field: number(func(s *Settings) *float64 { return &s.JitterFix }),
	},
	namingSetting,
	{
		name: "frame-limit", help: "Each frame sleeps so as to keep to this rate. It slows the whole loop.",
		kind: rate, low: 1, high: 10_000, off: offHigh, scope: displayLoops,
		stops:  []float64{10, 20, 30, 45, 60, 120, 144, 240},
		timing: delaysFrames, unmet: underUnityVSync,
		field: number(func(s *Settings) *float64 { return &s.FrameLimit }),
	},
	{
		name: "limiter", help: "The frame limit counts from each frame's start, from its last deadline, or in whole ms.",
		kind: choice, choices: []string{"restart", "deadline", "whole-ms"}, scope: displayLoops,
		timing: delaysFrames, unmet: withoutFrameLimit,
		field: number(func(s *Settings) *Limiter { return &s.Limiter }),
	},
	{
		name: "display", help: "The display's refreshes per second.",
		kind: rate, low: 1, high: 1000, unit: " Hz", scope: displayLoops,
		stops:  []float64{1, 10, 24, 30, 60, 120, 144, 240, 360, 1000},
		timing: setsTickRate, describes: true,
		field: number(func(s *Settings) *float64 { return &s.Display }),
	},
	{
		name: "vsync", help: "Frames wait for a refresh. Without it they come when the work is done.",
		kind: toggle, scope: displayLoops,
		timing: pacesRefresh, describes: true,
		field: flag(func(s *Settings) *bool { return &s.VSync }),
	},
	{
		name: "variable-refresh", help: "With vsync, the display waits for a frame that is late.",
		kind: toggle, scope: displayLoops,
		timing: pacesRefresh, unmet: withoutVSync,
		field: flag(func(s *Settings) *bool { return &s.VariableRefresh }),
	},
	{
		name: "jitter", help: "The largest random error in a frame's timestamp.",
		kind: duration, high: 100 * millisecond, scope: displayLoops,
		stops:  millis(0, 0.1, 0.25, 0.5, 1, 2, 5),
		timing: delaysFrames,
		field:  number(func(s *Settings) *time.Duration { return &s.Jitter }),
	},
	{
		name: "clock-resolution", help: "Timestamps are rounded down to this, as browsers do.",
		kind: duration, high: 100 * millisecond, off: offLow, scope: displayLoops,
		stops: millis(0.1, 1, 2, 15.625, 100),
		field: number(func(s *Settings) *time.Duration { return &s.ClockResolution }),
	},
	{
		name: "sleep-resolution", help: "A sleep ends only on a multiple of this, as on Windows.",
		kind: duration, high: 100 * millisecond, off: offLow,
		stops:  millis(0.5, 1, 4, 10, 15.625),
		timing: delaysFrames,
		field:  number(func(s *Settings) *time.Duration { return &s.SleepResolution }),
	},
	{
		name: "step-cost", help: "Real time that one step takes.",
		kind: duration, high: 10 * second,
		stops: millis(0, 0.5, 1, 2, 5, 10, 15, 20, 30, 50),
		field: number(func(s *Settings) *time.Duration { return &s.StepCost }),
	},
	{
		name: "draw-cost", help: "Real time that one draw takes.",
		kind: duration, high: 10 * second,
		stops: millis(0, 1.5, 4, 8, 12, 16.5, 20, 25, 50),
		field: number(func(s *Settings) *time.Duration { return &s.DrawCost }),
	},
	{
		name: "cost-spread", help: "Costs vary at random by up to this share.",
		kind: plain, high: 1,
		stops: []float64{0, 0.05, 0.1, 0.2, 0.5, 1},
		field: number(func(s *Settings) *float64 { return &s.CostSpread }),
	},
	{
		name: "stall-every", help: "The mean time between random stalls, such as garbage collections.",
		kind: duration, low: millisecond, high: hour, off: offHigh,
		stops:  millis(100, 250, 500, 1000, 2000, 5000),
		timing: delaysFrames,
		field:  number(func(s *Settings) *time.Duration { return &s.StallEvery }),
	},
	{
		name: "stall-length", help: "A random stall takes from half of this to half as much again.",
		kind: duration, low: millisecond / 10, high: 10 * second,
		stops:  millis(2, 5, 10, 20, 40, 80, 200),
		timing: delaysFrames, unmet: withoutStalls, describes: true,
		field: number(func(s *Settings) *time.Duration { return &s.StallLength }),
	},
	{
		name: "uptime", help: "What clock() reads at frame 0 of your own loop.",
		kind: duration, high: float64(Horizon), atStart: true, scope: listedLoops,
		stops: []float64{0, hour, 72 * hour},
		field: number(func(s *Settings) *time.Duration { return &s.Uptime }),
	},
	{
		name: "seed", help: "Picks the random jitter, costs and stalls.",
		kind: whole, high: 1<<53 - 1, atStart: true,
		stops: []float64{1, 2, 3, 4, 5, 6, 7, 8, 9},
		field: number(func(s *Settings) *int64 { return &s.Seed }),
	},
}

// The actions that change no setting.
var (
	hitchAction = &Setting{
		name: "hitch", help: "The next frame comes this long after the last.",
		kind: duration, high: hour, stops: millis(25, 50, 80, 120, 200, 250, 500, 1000),
	}
	stallAction = &Setting{
		name: "stall", help: "Adds this much work to the next frame.",
		kind: duration, high: hour, stops: millis(5, 10, 20, 40, 80, 200), timing: delaysFrames,
	}
	pauseAction    = &Setting{name: "pause", help: "Stops game time. Frames go on.", kind: bare, ofLoop: true}
	resumeAction   = &Setting{name: "resume", help: "Ends a pause.", kind: bare, ofLoop: true}
	stepAction     = &Setting{name: "step", help: "Runs this many single steps.", kind: whole, low: 1, high: mostSteps, ofLoop: true}
	inputAction    = &Setting{name: "input", help: "Wakes a sleeping loop.", kind: bare, ofLoop: true}
	pressAction    = &Setting{name: "press", help: "One push of the game's button. It also wakes the loop.", kind: bare}
	choresAction   = &Setting{name: "chores", help: "Queues this many jobs of 0.5 ms.", kind: whole, low: 1, high: mostSteps}
	rollbackAction = &Setting{
		name: "rollback", help: "Moves the ahead loop's game back this many steps.",
		kind: whole, low: 1, high: mostSteps, scope: listedLoops,
	}
	actions = []*Setting{hitchAction, pauseAction, resumeAction, stepAction, rollbackAction, inputAction, choresAction, pressAction, stallAction}
)

// Table returns every setting. Flags, file keys, the controls on screen and
// the reference in the docs all come from it.
func Table() []*Setting { return slices.Clone(table) }

// Actions returns the actions that change no setting, described as settings are.
func Actions() []*Setting { return slices.Clone(actions) }

func millis(values ...float64) []float64 {
	for i := range values {
		values[i] *= millisecond
	}
	return values
}
