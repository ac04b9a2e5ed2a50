package diagram

import (
	"math"
	"slices"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// longestTrail bounds the look back for the last hop, in frames.
	longestTrail = 200
	// longestChain bounds the cycles of one catching-up that are drawn.
	longestChain = 40
	// mostBeats is how many hops get a full share of a frame's playing out.
	mostBeats = 8
)

// trail is where the circle is, and the moves that brought it there.
type trail struct {
	moves []sim.Move
	// lead is the frame whose hops begin the trail, and approach how many of
	// the moves came before them.
	lead     *Record
	approach int
	// partial says that the catching-up began before the trail does.
	partial bool
	// now is the move under way, as a whole, and hop counts from 1 within it.
	now sim.Move
	hop int
	// at is in steps ahead. shown differs from it only in mid-air.
	at, shown float64
	// lift is how high on its arc the circle is, from 0 to 1.
	lift float64
}

func isJump(m sim.Move) bool { return m.Kind >= sim.MoveClamp && m.Kind <= sim.MoveDrop }

func isWork(m sim.Move) bool { return m.Kind >= sim.MoveWork }

func jumped(f *Record) bool { return f.Steps > f.SingleSteps || f.Clamped }

// gather collects the moves from the last hops to the end of a frame, and
// returns where that frame's own begin.
func (t *trail) gather(h History, back int) (own int) {
	first := back
	for first < back+longestTrail && !jumped(h.Back(first)) && h.Back(first+1) != nil {
		first++
	}
	for n := 0; n < longestChain && h.Back(first+1) != nil && h.Back(first+1).Behind; n++ {
		first++
	}
	t.moves, t.lead, t.approach = t.moves[:0], h.Back(first), 0
	t.partial = h.Back(first+1) != nil && h.Back(first+1).Behind
	if before := h.Back(first + 1); before != nil && jumped(t.lead) {
		t.moves = slices.DeleteFunc(before.AppendMoves(t.moves), func(m sim.Move) bool { return !isWork(m) })
	}
	for n := first; n >= back; n-- {
		own = len(t.moves)
		t.moves = h.Back(n).AppendMoves(t.moves)
	}
	if jumped(t.lead) {
		t.approach = slices.IndexFunc(t.moves, isJump)
	}
	return own
}

// follow finds the trail at the lane's moment.
func (t *trail) follow(l *Lane) {
	f := l.History.Back(0)
	own := t.gather(l.History, 0)
	t.lift, t.hop = 0, 0
	if l.Unplayed <= 0 || !t.playOut(own, 1-l.Unplayed) {
		t.work(own, l, f)
	}
	t.shown = t.at
	if i := slices.IndexFunc(t.moves[own:], isJump); i >= 0 && l.Airborne > 0 {
		t.shown += (t.moves[own+i].From - t.at) * l.Airborne
		t.lift = arc(l.Airborne)
	}
}

// labels returns the frame to label the moves from, or nil where hops could
// not be numbered truly.
func (t *trail) labels() *Record {
	if t.partial {
		return nil
	}
	return t.lead
}

// arrival returns the last wait, with the work that came before it.
func (t *trail) arrival() []sim.Move {
	end := len(t.moves)
	for end > 0 && isWork(t.moves[end-1]) {
		end--
	}
	start := max(0, end-1)
	for start > 0 && isWork(t.moves[start-1]) {
		start--
	}
	return t.moves[start:end]
}

func arc(share float64) float64 { return 4 * share * (1 - share) }

func beats(m sim.Move) float64 {
	if !isJump(m) {
		return 0
	}
	return float64(max(1, min(m.Count, mostBeats)))
}

// playOut stops the trail a share of the way through the frame's jumps.
func (t *trail) playOut(own int, share float64) bool {
	left := 0.0
	for _, m := range t.moves[own:] {
		left += share * beats(m)
	}
	for i := own; i < len(t.moves); i++ {
		m := t.moves[i]
		if left >= beats(m) {
			left -= beats(m)
			continue
		}
		t.stop(i, left/beats(m))
		if m.Kind == sim.MoveStep {
			hops, part := math.Modf(left / beats(m) * float64(m.Count))
			t.hop, t.lift = int(hops)+1, arc(part)
			t.moves[i].Count, t.moves[i].To = t.hop, m.From+(m.To-m.From)*float64(t.hop)/float64(m.Count)
		}
		return true
	}
	return false
}

// stop ends the trail a share of the way through move i.
func (t *trail) stop(i int, share float64) {
	t.now = t.moves[i]
	t.at = t.now.From + (t.now.To-t.now.From)*share
	t.moves[i].To, t.moves = t.at, t.moves[:i+1]
}

// work stops the trail within the frame's work, or carries it on beyond.
func (t *trail) work(own int, l *Lane, f *Record) {
	left := max(0, l.Now-f.Time)
	for i := own; i < len(t.moves); i++ {
		if m := t.moves[i]; isWork(m) && left < m.Lasts {
			t.stop(i, float64(left)/float64(m.Lasts))
			return
		} else if isWork(m) {
			left -= m.Lasts
		}
	}
	t.stop(len(t.moves)-1, 1)
	if left == 0 || l.Pending.Asleep {
		return
	}
	// A forecast: the next frame will count all this time at the scale that it
	// finds, while the ahead loop has already set its alarm.
	p := &l.Pending
	wait := sim.Move{Kind: sim.MoveWait, From: t.at, Lasts: p.Due - f.End()}
	speed := p.Settings.TimeScale * p.Settings.StepRate
	if p.Paused {
		speed = 0
	}
	wait.To = t.at - left.Seconds()*speed
	if f.Settings.Loop == sim.Ahead {
		wait.To = t.at - left.Seconds()*f.Scale()*f.Settings.StepRate
		if l.Now >= p.Begins {
			wait.Kind, wait.To = sim.MoveSleep, max(wait.To, min(t.at, 0))
		}
	}
	t.moves = append(t.moves, wait)
	t.stop(len(t.moves)-1, 1)
}
