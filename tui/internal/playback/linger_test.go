package playback

import (
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
)

func hasBadge(p *Session, name string) bool {
	var c canvas.Canvas
	c.Reset(78, 12)
	diagram.Timing(&c, canvas.Rect{W: 78, H: 12}, p.Scene())
	return strings.Contains(c.String(), name)
}

func TestBadgesAndZoomLeaveWithTheCaption(t *testing.T) {
	for _, later := range []string{"", " 1s:budget=4ms"} {
		p := start(t, scenario(t, "display=60 100ms:hitch=400ms"+later), 1, nil)
		watchUntil(p, func() bool { return hasBadge(p, "PANIC") })
		if diagram.News(p.Scene()) == nil {
			t.Fatalf("with%q, the panic has no caption", later)
		}
		watchUntil(p, func() bool { return diagram.News(p.Scene()) == nil })
		if hasBadge(p, "PANIC") || hasBadge(p, "CLAMP") {
			t.Errorf("with%q, a badge outlasts its caption", later)
		}
		if took := watchUntil(p, func() bool { return p.Scene().Axis.Low > -2 }); took > 400*time.Millisecond {
			t.Errorf("with%q, the axis stays wide for %v", later, took)
		}
	}
}

func TestABadgeBelongsToTheLatestHitch(t *testing.T) {
	p := start(t, scenario(t, "display=60 100ms:hitch=400ms 700ms:hitch=120ms"), 1, nil)
	watchUntil(p, func() bool { return p.Totals().Panics == 2 })
	if !hasBadge(p, "PANIC") || hasBadge(p, "CLAMP") {
		t.Error("the second hitch met no clamp, and should have only the badge of its panic")
	}
}
