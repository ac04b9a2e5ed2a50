package diagram

import (
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// markOnScreen points at the game time that the player is looking at.
func (p *picture) markOnScreen() {
	if !p.lane.OnScreen {
		return
	}
	behind, shown := p.behindTheRing()
	if !shown {
		return
	}
	at := max(p.Left(), p.trail.at-behind)
	label := shape.Label{At: at - 0.5/p.PerUnit, Row: p.band - 1, Align: shape.Start, Slide: 1, Part: int(onScreen)}
	p.Label(label, Line{Strong.Say("▼ "), Plain.Say("on screen")}, Line{Strong.Say("▼")})
}

// behindTheRing returns how many steps the last render is behind the newest
// step. Steps move the ring on and leave the screen where it is.
func (p *picture) behindTheRing() (steps float64, shown bool) {
	f, beat, back := p.frame, p.trail.beat, 0
	if beat.before(Resting) {
		back = 1
		if i := p.trail.lastJump(); beat.Stage == Hopping && i >= 0 {
			steps = p.trail.at - p.trail.moves[i].From
		} else if !beat.before(Dropping) {
			steps = f.InSteps(f.Stepped)
		}
	}
	for ; back < longestTrail && p.lane.History.Back(back) != nil; back++ {
		f = p.lane.History.Back(back)
		if f.Render {
			return steps + [...]float64{sim.Interpolated: 1 - f.Alpha, sim.Stepped: 0, sim.Extrapolated: -f.Alpha}[f.Settings.Drawn()], true
		}
		steps += f.InSteps(f.Stepped)
	}
	return 0, false
}
