package diagram

import "testing"

func TestSpeedFallsOnlyOnceTheTimeIsLost(t *testing.T) {
	for _, hitch := range []string{"120ms", "5s"} {
		for stage, slowed := range map[Stage]bool{Counting: false, Hopping: false, Dropping: true, Resting: true} {
			words := "display=60 490ms:hitch=" + hitch
			index := 1
			for l := at(t, words, index, Beat{}); !l.History.Back(0).Panicked; l = at(t, words, index, Beat{}) {
				index++
			}
			l := at(t, words, index, Beat{Stage: stage, Hop: 1})
			if got := l.speedFigure(l.History.Back(0)).String(); (got != "speed 100%") != slowed {
				t.Errorf("a hitch of %s shows %q at stage %d", hitch, got, stage)
			}
		}
	}
}
