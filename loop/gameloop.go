package loop

import (
	"errors"
	"sync"
	"time"
)

// Callbacks are what a [GameLoop] calls. Any may be nil. Within a frame the
// order is Wake, Clamp, Panic, Frame, FixedUpdate for each step, Update if the
// frame draws, then Sleep.
type Callbacks struct {
	// Frame runs once a frame, before its steps. A frame may run no step or
	// several, so hand presses to the steps through a [Latch], not a flag set here.
	Frame func(FrameSchedule)
	// FixedUpdate runs one step. stepIndex counts from 0 within the frame.
	FixedUpdate func(fixedDelta time.Duration, stepIndex int)
	// Update draws the game.
	Update func(renderDelta time.Duration, alpha float64)

	// Clamp and Panic report a guard that acted on this frame.
	Clamp, Panic func(FrameSchedule)
	// Start and Stop report those calls, and Pause a change in either direction.
	// Each sees the new state: in Start the loop is running, and may be stopped.
	Start, Stop func()
	Pause       func(paused bool)
	// Sleep follows the last frame before a sleep, and Wake leads the first after.
	Sleep, Wake func()
}

// GameLoopOptions configure a [GameLoop]. Start from [DefaultGameLoopOptions].
type GameLoopOptions struct {
	Options
	// KeepAlive is asked after each render whether anything is still moving.
	// Once it says no and the trailing renders are done, the loop sleeps. If
	// it is nil the loop never sleeps.
	KeepAlive func() bool
	// TrailingRenders is how many renders follow the first after which KeepAlive
	// says no, so that effects which lag a frame can settle. A start or an
	// Invalidate counts them afresh.
	TrailingRenders int
}

// DefaultGameLoopOptions returns [DefaultOptions] and two trailing renders.
func DefaultGameLoopOptions() GameLoopOptions {
	return GameLoopOptions{Options: DefaultOptions(), TrailingRenders: 2}
}

// GameLoop joins a [FrameSource], a [FrameScheduler] and your [Callbacks].
//
// Make one with [NewGameLoop]. Invalidate, Post, Running and Sleeping are safe
// from any goroutine. Call the other methods from a callback, through Post, or
// before the first Start or Post.
type GameLoop struct {
	source    FrameSource
	scheduler *FrameScheduler
	on        Callbacks
	keepAlive func() bool
	trailing  int

	mu          sync.Mutex
	running     bool
	starting    bool // the Start callback is running, and frames must wait for it
	sourceOn    bool
	sleeping    bool
	woken       bool
	invalidated bool
	posted      []func()

	rendersLeft int
}

// NewGameLoop returns a stopped loop, or an error naming each bad option.
func NewGameLoop(source FrameSource, o GameLoopOptions, on Callbacks) (*GameLoop, error) {
	if source == nil {
		return nil, errors.New("loop: a GameLoop needs a frame source")
	}
	scheduler, err := NewFrameScheduler(o.Options)
	err = errors.Join(err, require(o.TrailingRenders >= 0, "TrailingRenders", o.TrailingRenders, "0 or more"))
	if err != nil {
		return nil, err
	}
	return &GameLoop{source: source, scheduler: scheduler, on: on, keepAlive: o.KeepAlive, trailing: o.TrailingRenders}, nil
}

// Scheduler returns the loop's scheduler, to change options or read totals.
func (g *GameLoop) Scheduler() *FrameScheduler {
	mustBeMade(g.scheduler != nil, "GameLoop")
	return g.scheduler
}

// Start asks the source for frames. Time spent stopped is skipped.
func (g *GameLoop) Start() {
	if g.Running() {
		return
	}
	g.Scheduler().SkipIdle()
	g.change(func() { g.running, g.starting, g.invalidated = true, true, true })
	call(g.on.Start)
	g.change(func() { g.starting = false })
}

// Stop ends the frames. Called from a callback, it lets that frame finish. It
// does not end [TickerSource.Run], which waits for the next Start.
func (g *GameLoop) Stop() {
	wasRunning := g.Running()
	g.change(func() { g.running, g.sleeping, g.woken = false, false, false })
	if wasRunning {
		call(g.on.Stop)
	}
}

// change edits the shared state under the lock, and switches the source to match.
func (g *GameLoop) change(edit func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	edit()
	g.switchSource()
}

// switchSource keeps the source on just while a frame has something to do.
// The caller holds the lock.
func (g *GameLoop) switchSource() {
	awake := g.running && !g.sleeping
	wanted := !g.starting && (awake || len(g.posted) > 0)
	if wanted == g.sourceOn {
		return
	}
	mustBeMade(g.source != nil, "GameLoop")
	g.sourceOn = wanted
	if wanted {
		g.source.Start(g.frame)
	} else {
		g.source.Stop()
	}
}

// Running reports whether the loop is started. A sleeping loop is.
func (g *GameLoop) Running() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.running
}

// Sleeping reports whether frames have stopped for want of anything to draw.
func (g *GameLoop) Sleeping() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.sleeping
}

// Pause stops game time from the next frame on. Frames go on, and are drawn.
//
// A frame's steps are counted before its callbacks run. So after a Pause in
// Frame or FixedUpdate, the rest of that frame's steps still run.
func (g *GameLoop) Pause() { g.setPaused(true) }

// Resume ends a pause, and invalidates, since the loop may have fallen asleep
// while nothing moved. The paused time is not made up.
func (g *GameLoop) Resume() { g.setPaused(false) }

func (g *GameLoop) setPaused(paused bool) {
	if paused == g.Scheduler().Paused() {
		return
	}
	g.scheduler.SetPaused(paused)
	if !paused {
		g.Invalidate()
	}
	if g.on.Pause != nil {
		g.on.Pause(paused)
	}
}

// Step runs n single steps on the next frame, and wakes the loop for it.
func (g *GameLoop) Step(n int) {
	g.Scheduler().Step(n)
	g.Invalidate()
}

// Invalidate says that the picture is out of date. It wakes a sleeping loop,
// whose idle time is skipped.
func (g *GameLoop) Invalidate() { g.change(g.invalidate) }

func (g *GameLoop) invalidate() {
	g.invalidated = true
	if g.sleeping {
		g.sleeping, g.woken = false, true
	}
}

// Post runs do on the loop's goroutine before the next frame, and invalidates.
// A stopped loop takes one frame from its source for this and calls none of
// the callbacks, so Post(g.Start) starts it from any goroutine.
func (g *GameLoop) Post(do func()) {
	g.change(func() {
		g.posted = append(g.posted, do)
		g.invalidate()
	})
}

func (g *GameLoop) frame(now time.Duration) {
	frameWanted := g.runPosted()
	if !frameWanted {
		return
	}
	f := g.scheduler.Advance(now)
	if f.Clamped && g.on.Clamp != nil {
		g.on.Clamp(f)
	}
	if f.Panicked && g.on.Panic != nil {
		g.on.Panic(f)
	}
	if g.on.Frame != nil {
		g.on.Frame(f)
	}
	if g.on.FixedUpdate != nil {
		for i := range f.Steps {
			g.on.FixedUpdate(f.FixedDelta, i)
		}
	}
	if f.Render {
		if g.on.Update != nil {
			g.on.Update(f.RenderDelta, f.Alpha)
		}
		g.sleepIfIdle()
	}
}

// runPosted runs the posted functions, acts on a wake or an Invalidate since the
// last frame, and reports whether this frame is still wanted.
func (g *GameLoop) runPosted() bool {
	g.mu.Lock()
	if g.starting {
		g.mu.Unlock()
		return false
	}
	running, woken, invalidated, posted := g.running, g.woken, g.invalidated, g.posted
	g.woken, g.invalidated, g.posted = false, false, nil
	g.switchSource()
	g.mu.Unlock()
	if invalidated {
		g.rendersLeft = 1 + g.trailing
	}
	if woken {
		g.scheduler.SkipIdle()
		call(g.on.Wake)
	}
	for _, do := range posted {
		call(do)
	}
	if !running && g.Running() {
		// A posted function called Start, whose changes apply to this same frame.
		return g.runPosted()
	}
	return running && (len(posted) == 0 || g.Running())
}

func (g *GameLoop) sleepIfIdle() {
	g.rendersLeft = max(0, g.rendersLeft-1)
	if g.keepAlive == nil || g.keepAlive() {
		g.rendersLeft = 1 + g.trailing
	}
	if g.rendersLeft > 0 {
		return
	}
	// Under the lock, so that an Invalidate during this frame is never lost.
	g.mu.Lock()
	sleep := g.running && !g.invalidated
	if sleep {
		g.sleeping = true
		g.switchSource()
	}
	g.mu.Unlock()
	if sleep {
		call(g.on.Sleep)
	}
}

func call(event func()) {
	if event != nil {
		event()
	}
}
