package panel

import (
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/words"
)

// drawLedger draws where the time went as one stacked bar, with its figures under it.
func drawLedger(p pen) {
	r, f := p.Area, p.shown
	sums := &f.Tally
	parts := []struct {
		name        string
		shade       string
		ink         canvas.Ink
		time        time.Duration
		alwaysNamed bool
	}{
		{"stepped", "█", blue, sums.Stepped, true},
		{diagram.LossLook(f).Name, "▓", red, sums.Dropped, true},
		{"clamped", "▒", violet, sums.Clamped, f.Source.KnowsRules()},
		{"paused", "░", quiet, sums.Paused, false},
		{"slept", "·", quiet, sums.Slept, false},
	}
	var total time.Duration
	for _, part := range parts {
		total += part.time
	}
	var legend []canvas.Line
	var bar canvas.Line
	for _, part := range parts {
		if part.time > 0 { // each gets a cell first, so that one hitch in an hour still shows
			more := int(float64(max(0, r.W-nameWidth-len(parts))) * part.time.Seconds() / total.Seconds())
			bar = append(bar, part.ink.Say(strings.Repeat(part.shade, more+1)))
		}
		if part.time > 0 || part.alwaysNamed {
			swatch := strings.Replace(part.shade, "█", "■", 1) // a full block would merge with the bar
			legend = append(legend, canvas.Cat(part.ink.Line(swatch), named(" "+part.name, plain, words.SteadyLength(part.time))))
		}
	}
	p.flow(r.Y, "ledger", bar)
	p.flow(r.Y+1, "", legend...)
}
