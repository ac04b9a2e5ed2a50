package diagram

import (
	"testing"

	"github.com/hitchlab/hitchlab/diagram/scene"
)

func TestSpeedFallsOnlyOnceTheTimeIsLost(t *testing.T) {
	for _, hitch := range []string{"120ms", "5s"} {
		for stage, slowed := range map[scene.Stage]bool{scene.Counting: false, scene.Hopping: false, scene.Dropping: true, scene.Resting: true} {
			words := "display=60 490ms:hitch=" + hitch
			index := 1
			for l := at(t, words, index, scene.Beat{}); !l.Shown().Panicked; l = at(t, words, index, scene.Beat{}) {
				index++
			}
			l := at(t, words, index, scene.Beat{Stage: stage, Hop: 1})
			if got := SpeedFigure(&l).String(); (got != "speed 100%") != slowed {
				t.Errorf("a hitch of %s shows %q at stage %d", hitch, got, stage)
			}
		}
	}
}
