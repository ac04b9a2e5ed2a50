package panels

import (
	"slices"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/layout"
)

// leastRows is what each view needs to say anything.
var leastRows = [...]int{history: 2, motion: 3, ledger: 2, jump: 2}

// grow hands out rows in order of importance, so that with less room the
// panels go before the diagram does.
func grow(m Mode) (rows [parts]int) {
	runs, single, free := m.Runs, m.Runs == 1, m.Height-2-3*m.Runs
	view := max(0, slices.Index(presets.Views(), m.View))
	some := func(part, to, cost int, when bool) layout.Step {
		return layout.Step{Rows: &rows[part], To: to, Cost: cost, Partly: true, When: when}
	}
	all := func(part, to, cost int, when bool) layout.Step {
		return layout.Step{Rows: &rows[part], To: to, Cost: cost, When: when}
	}
	take := func(steps ...layout.Step) {
		for _, s := range steps {
			free = s.Take(free)
		}
	}
	charted, roomy := view == history || view == jump, single && !m.InLesson
	take(
		some(band, 2, runs, true),
		some(band, 3, runs, !m.InLesson || view == history),
		some(card, m.CardRows, 1, true),
		all(bar, 1, 1, !m.InLesson || m.Picked),
		all(leftover, 1, 1, single),
		all(rates, 1, 1, single),
		all(about, 1, 1, !m.InLesson),
		all(view, 1, runs, view == history),
		all(view, leastRows[view], runs, true),
		some(band, 3, runs, true),
		all(pacing, 1, 1, m.Paced),
		all(sentence, 1, runs, single),
		all(sentence, 2, runs, single && m.Width < 110 && m.InLesson),
		some(band, 4, runs, true),
		all(view, 3, runs, view == history),
		all(band, 5, runs, true),
		all(about, min(m.AboutRows, 2), 1, !m.InLesson),
		all(view, 4, runs, charted),
		all(sentence, 2, runs, single && m.Width < 118),
		all(leftover, 2, 1, single),
		all(bar, 1, 1, true),
		some(band, 6, runs, true),
		some(gaps, 1, 1, true),
		all(view, 5, runs, single && charted),
		all(leftover, 1, runs, true),
		all(sentence, 1, runs, true),
		some(gaps, 3, 1, true),
		all(band, 10, runs, single),
	)
	take(
		all(history, 5, runs, rows[history] == 0),
		all(motion, leastRows[motion], runs, roomy),
		all(ledger, leastRows[ledger], runs, roomy),
		all(pacing, 1, 1, roomy),
		some(gaps, 7, 1, true),
		all(about, min(m.AboutRows, 4), 1, !m.InLesson),
		some(band, 13, runs, true),
	)
	take(
		all(history, 8, runs, rows[history] > 0),
		all(jump, 6, runs, view == jump),
		some(band, 20, runs, true),
		some(history, 13, runs, rows[history] > 0),
		some(band, m.Height, runs, true),
	)
	return rows
}
