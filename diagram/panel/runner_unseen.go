package panel

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// leapShown is how long, in the run's time, a leap with a hit in it stays in the picture.
const leapShown = 1500 * time.Millisecond

// blindLeap is the stretch between two draws in which the runner hit blocks.
// The zero value is no leap.
type blindLeap struct {
	// from and to are where the two draws showed it, in cm.
	from, to float64
	// It hit so many blocks, which end just before the block numbered end.
	Hits, end int
}

// RecentLeap returns the latest such leap up to a frame that drew, if it is still news.
func RecentLeap(l *scene.Lane, back int) blindLeap {
	now := l.History.Back(back)
	for f := now; now.Game.Runner.Unseen > 0 && now.Time-f.Time <= leapShown; {
		before, earlier := l.LastRender(back + 1)
		if before == nil {
			break
		}
		if r := &f.Game.Runner; r.Unseen > before.Game.Runner.Unseen {
			from, _ := before.Game.Runner.Drawn(&before.Frame)
			to, _ := r.Drawn(&f.Frame)
			return blindLeap{from, to, int(r.Unseen - before.Game.Runner.Unseen), min(r.Hit, r.Next)}
		}
		f, back = before, earlier
	}
	return blindLeap{}
}

func (b blindLeap) hit(block int) bool { return block >= b.end-b.Hits && block < b.end }

// addLeap shows where the runner was last seen, and a cross on each block that it hit since.
func (s *runnerScene) addLeap() {
	if s.leap.Hits == 0 {
		return
	}
	from, to := s.leap.from-s.distance, s.leap.to-s.distance
	s.Add(canvas.Shape{Form: canvas.Ring, From: from, Row: s.ground, Lift: s.lift(0), Size: s.radius(), Ink: canvas.Quiet, Solid: true})
	top := s.ground
	for i := s.firstBlock(); i < s.leap.end; i++ {
		if block := sim.BlockAt(i); s.leap.hit(i) {
			row := s.blockTop(block) - 1
			s.Add(canvas.Shape{Form: canvas.Text, From: (block.From+block.To)/2 - s.distance, Row: row, Text: canvas.Line{canvas.Alarm.Say("×")}})
			top = min(top, row)
		}
	}
	row := max(s.Area.Y+1, min(top, s.ground-int(s.radius()))-2)
	s.Add(canvas.Shape{Form: canvas.Arrow, From: from, To: to, Row: row, Stroke: canvas.Solid, Ink: canvas.Alarm})
	words := canvas.Line{canvas.Alarm.Say(" " + words.Count(s.leap.Hits, "block") + " hit unseen ")}
	at := canvas.Label{At: (max(from, s.Left()) + to) / 2, Row: row, Slide: canvas.Anywhere}
	if (to-from)*s.PerUnit < float64(words.Width()+4) {
		at.At, at.Align = to+1/s.PerUnit, canvas.Start
	}
	s.Label(at, words)
}
