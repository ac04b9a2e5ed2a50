package playback

import (
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

func TestTheScreenFollowsThePlayout(t *testing.T) {
	for _, loop := range sim.Loops() {
		for _, event := range []string{"20ms:hitch=120ms", "20ms:hitch=5s"} {
			t.Run(loop.String()+" "+event, func(t *testing.T) {
				p := start(t, scenario(t, "loop="+loop.String()+" "+event), 0.05, nil)
				watchUntil(p, func() bool { return p.Newest().Hitch > 0 })
				f := p.Newest()
				script := scene.Playout{}.Next(f, nil, p.Watch)
				if script.Length() == 0 {
					t.Fatal("the hitch has no beats")
				}

				// The tick that brought the frame may have played a little of it.
				for played := time.Duration(0); played+tick < script.Length(); played += tick {
					got, early, late := placeOf(p).beat, script.BeatAt(played), script.BeatAt(played+tick)
					if early.After(got) || got.After(late) {
						t.Fatalf("after %v the screen is at %v, and the script at %v", played, got, early)
					}
					p.tick(tick, 0)
				}
			})
		}
	}
}
