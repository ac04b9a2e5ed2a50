package sim

import (
	"math"

	"github.com/hitchlab/hitchlab/loop"
)

const (
	runSpeed = 320.0 // cm/s
	// push makes a jump last no whole number of any usual step. If it did, the
	// last step would land exactly, and extrapolation would never sink.
	push = 816.0 // cm/s
	// reach is half the width of the part of the runner that can hit a block.
	reach = 6.0
	// lap is how many seconds of running it takes the gaps to come round again.
	lap = 9.6
)

// blockTimes say when the runner reaches each block of a lap.
var blockTimes = [...]float64{1.8, 3.0, 4.4, 5.3, 6.7, 7.5, 9.0, 10.2}

// Block is an obstacle, in cm from the start.
type Block struct{ From, To, Height float64 }

// BlockAt returns a block of the course, which is the same in every run. The
// blocks grow wider over the first laps.
func BlockAt(index int) Block {
	laps := index / len(blockTimes)
	middle := runSpeed * (float64(laps)*lap + blockTimes[index%len(blockTimes)])
	width := 25 + 12.5*float64(index*5%(1+min(laps, 3)))
	return Block{middle - width/2, middle + width/2, 25 + 12.5*float64(index%3%2)}
}

// Runner is the physics of a game with one button: it runs along the ground,
// and jumps over blocks. Only steps move it.
type Runner struct {
	// Distance and Height are in cm. Peak is the top of the last jump.
	Distance, Height, Peak float64
	// Next is the index of the block to come. Hit is the last block that it hit,
	// counted from 1, or 0 if it has hit none.
	Next, Hit int
	// Streak counts the blocks cleared since then.
	Streak int
	// Unseen counts the blocks that it hit and left behind between two draws.
	Unseen int32

	reachedAtDraw        int32   // how many blocks it had come to at the last draw
	speed                float64 // upwards, in cm/s
	lastHeight, lastStep float64 // the height before the last step, and its seconds
}

// Run takes a frame's steps, with its presses.
func (r *Runner) Run(f *Frame, p *Presses) {
	dt := 1 / f.Settings.StepRate
	if kind := f.Kind(); kind.Stretches || kind.ScalesSteps || f.observed != nil {
		dt = ratio(f.Stepped.Seconds(), float64(f.Steps))
	}
	pushing := false
	for step := range f.Steps {
		// A new press in the air does nothing, but a doubled one pushes again.
		sees := step < p.Taken || p.Doubled > 0
		pushing = sees && (r.Height == 0 || pushing && p.Doubled > 0)
		if pushing {
			r.speed += push
		}
		r.step(dt)
	}
	if f.Render {
		r.reachedAtDraw = int32(r.Next)
		if r.Distance+reach > BlockAt(r.Next).From {
			r.reachedAtDraw++
		}
	}
}

func (r *Runner) step(dt float64) {
	r.lastHeight, r.lastStep = r.Height, dt
	r.Distance += runSpeed * dt
	rising := r.speed > 0
	r.speed -= gravity * dt
	if rising && r.speed <= 0 {
		r.Peak = r.Height
	}
	r.Height += r.speed * dt
	if r.Height <= 0 {
		r.Height, r.speed = 0, 0
	}
	r.meetBlocks()
}

func (r *Runner) meetBlocks() {
	// One long update can pass any number of blocks.
	skipped := max(0, (int(r.Distance/(runSpeed*lap))-2)*len(blockTimes)-r.Next)
	r.Next += skipped
	if max(r.Height, r.lastHeight) == 0 {
		r.Unseen += int32(skipped)
	}
	for block := BlockAt(r.Next); r.Distance+reach > block.From; block = BlockAt(r.Next) {
		inside := r.Distance-reach < block.To
		// A step that skips over a block must at least begin or end in the air.
		if inside && r.Height < block.Height || max(r.Height, r.lastHeight) == 0 {
			r.Hit, r.Streak = r.Next+1, 0
		}
		if inside {
			return
		}
		r.Next++
		if r.Hit != r.Next {
			r.Streak++
		} else if int32(r.Next) > r.reachedAtDraw {
			r.Unseen++
		}
	}
}

// Drawn returns where a frame's render shows it.
func (r *Runner) Drawn(f *Frame) (distance, height float64) {
	if f.observed != nil {
		delay := f.DrawDelay().Seconds()
		// Only the last two heights are known, so a draw far from them is held near.
		share := confine(1-ratio(delay, r.lastStep), 0, 2)
		return r.Distance - runSpeed*delay, loop.Lerp(r.lastHeight, r.Height, share)
	}
	switch f.Settings.Drawn() {
	case Interpolated:
		return r.Distance - (1-f.Alpha)*runSpeed*r.lastStep, loop.Lerp(r.lastHeight, r.Height, f.Alpha)
	case Extrapolated:
		ahead := f.Leftover.Seconds()
		return r.Distance + runSpeed*ahead, r.Height + r.speed*ahead
	default:
		return r.Distance, r.Height
	}
}

// untilTakeOff returns the game seconds until the best moment to jump the next block.
func (r *Runner) untilTakeOff() float64 {
	const rise = push / gravity
	block := BlockAt(r.Next)
	// Long steps make a jump shorter, and begin it up to a step late.
	return ((block.From+block.To)/2-r.Distance)/runSpeed - rise + math.Min(r.lastStep, rise)/2 + 0.01
}
