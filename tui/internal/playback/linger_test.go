package playback

import (
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
)

func TestBadgesAndZoomLeaveWithTheCaption(t *testing.T) {
	for _, later := range []string{"", " 1s:budget=4ms"} {
		p := start(t, scenario(t, "display=60 100ms:hitch=400ms"+later), 1, nil)
		watchUntil(p, func() bool { return p.Scene().Lanes[0].PanicLit })
		watchUntil(p, func() bool { return diagram.News(p.Scene()) == nil })
		if l := p.Scene().Lanes[0]; l.PanicLit || l.ClampLit {
			t.Errorf("with%q, a badge outlasts its caption", later)
		}
		if took := watchUntil(p, func() bool { return p.Scene().Axis.Low > -2 }); took > 400*time.Millisecond {
			t.Errorf("with%q, the axis stays wide for %v", later, took)
		}
	}
}
