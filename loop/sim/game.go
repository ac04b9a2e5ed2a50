package sim

import "time"

// Game is the runner with a record of its presses, and the ball. A copy is the
// game as it stood after one frame. The zero value waits for a player.
type Game struct {
	Runner Runner
	Ball   Ball
	// Presses are the last frame's.
	Presses Presses
	// Lost and Doubled count from the start, and Latency is that of the last press shown.
	Lost, Doubled int
	Latency       time.Duration
	// LastPress and LastFault are the last frames in which a press came, and in
	// which one was lost or doubled, or 0.
	LastPress, LastFault int

	standIn *standIn
}

// standIn plays until a real press comes. Its presses are read as real ones
// are, so it can lose them too, but they are no part of the run.
type standIn struct {
	button button
	jumped int // the first block that it has not yet pressed for
}

// SelfPlayingGame returns a game that plays itself until a frame brings a press.
func SelfPlayingGame() Game { return Game{standIn: &standIn{}} }

// Add plays a frame.
func (g *Game) Add(f *Frame) {
	g.Presses = f.Presses
	if g.standIn != nil && f.Presses.Count > 0 {
		g.standIn, g.Lost, g.Doubled = nil, 0, 0
	}
	if g.standIn != nil {
		g.Presses = g.standIn.play(f, &g.Runner)
	}
	p := &g.Presses
	g.Runner.Run(f, p)
	g.Ball.Run(f, nil)
	g.Lost, g.Doubled = g.Lost+p.Lost, g.Doubled+p.Doubled
	if p.Count > 0 {
		g.LastPress = f.Index
	}
	if p.Lost+p.Doubled > 0 {
		g.LastFault = f.Index
	}
	if p.Shown > 0 {
		g.Latency = p.Latency()
	}
}

func (s *standIn) play(f *Frame, r *Runner) (p Presses) {
	// Like a player, it cannot time a jump while the picture has long been frozen.
	const longestGuessed = 250 * time.Millisecond
	if f.Hitch <= longestGuessed && f.Scale() > 0 && s.jumped <= r.Next && r.Height == 0 {
		carried := f.Carried
		if f.observed != nil {
			carried = max(0, min(carried, f.FixedDelta)) // it may never make up a debt or a lead
		}
		wait := max(0, (r.untilTakeOff()-carried.Seconds())/f.Scale())
		if wait < f.Gap.Seconds() {
			s.button.press(min(f.Time, f.Time-f.Gap+round(wait*second)))
			s.jumped = r.Next + 1
		}
	}
	s.button.arrive(f.Time, &p)
	s.button.readBySteps(f, &p)
	return p
}
