package tui

import (
	"slices"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
)

const (
	sideWidth = 30
	// The side panel needs room for every setting, and must leave the diagram 78 columns.
	sideFromWidth, sideFromHeight = 112, 28
)

// The views, in the order of presets.Views.
const (
	historyView = iota
	motionView
	ledgerView
	jumpView
	viewCount
)

var viewNames = presets.Views()

// leastRows is what each view needs to say anything.
var leastRows = [viewCount]int{historyView: 2, motionView: 3, ledgerView: 2, jumpView: 2}

// layout is how many rows each panel gets. band, leftover, views and sentence
// are for each run.
type layout struct {
	about, band, leftover, sentence, pacing, rates, card, controls int

	views [viewCount]int
	// gaps is how many blank rows there are to put between panels.
	gaps int
}

func (m *model) hasSide() bool { return m.width >= sideFromWidth && m.height >= sideFromHeight }

// mainWidth is the width of the panels, within their margins.
func (m *model) mainWidth() int {
	if m.hasSide() {
		return m.width - sideWidth - 4
	}
	return max(0, m.width-2)
}

// layout hands out rows in order of importance, so that with less room the
// panels go before the diagram does.
func (m *model) layout(scene *diagram.Scene) layout {
	var l layout
	runs, single, inLesson := len(scene.Lanes), len(scene.Lanes) == 1, m.tutor != nil
	// The header, the footer, the axis, and each run's status and, in a
	// comparison, its rates.
	free := m.height - 4 - runs - 2*(runs-1)
	grow := func(rows *int, to, cost int) {
		for *rows < to && free >= cost {
			*rows, free = *rows+1, free-cost
		}
	}
	whole := func(rows *int, to, cost int, wanted bool) {
		if wanted && free >= (to-*rows)*cost {
			grow(rows, to, cost)
		}
	}
	picked := max(0, slices.Index(viewNames, m.view))
	view, aboutRows := &l.views[picked], m.chrome.aboutRows

	// A card that asks about a view needs it more than a third row of bars.
	grow(&l.band, 3-btoi(inLesson && picked != historyView), runs)
	grow(&l.card, m.chrome.cardRows, 1)
	whole(&l.controls, 1, 1, !inLesson || m.controls.picked != unpicked)
	whole(&l.leftover, 1, 1, single)
	whole(&l.rates, 1, 1, single)
	whole(&l.about, 1, 1, !inLesson)
	if picked == historyView {
		whole(view, 1, runs, true)
	}
	whole(view, leastRows[picked], runs, true)
	grow(&l.band, 3, runs)
	whole(&l.pacing, 1, 1, m.pacing)
	whole(&l.sentence, 1, runs, single)
	whole(&l.sentence, 2, runs, single && m.mainWidth() < 110 && inLesson)
	grow(&l.band, 4, runs)
	whole(view, 3, runs, picked == historyView)
	whole(&l.band, 5, runs, true)
	whole(&l.about, min(aboutRows, 2), 1, !inLesson)
	whole(view, 4, runs, picked == historyView || picked == jumpView)
	whole(&l.sentence, 2, runs, single && m.mainWidth() < 118)
	whole(&l.leftover, 2, 1, single)
	whole(&l.controls, 1, 1, true)
	grow(&l.band, 6, runs)
	grow(&l.gaps, 1, 1)
	whole(view, 5, runs, single && (picked == historyView || picked == jumpView))
	whole(&l.leftover, 1, runs, true)
	whole(&l.sentence, 1, runs, true)
	grow(&l.gaps, 3, 1)
	whole(&l.band, 10, runs, single)
	for other := range jumpView {
		whole(&l.views[other], max(leastRows[other], 5*btoi(other == historyView)), runs, l.views[other] == 0 && (single && !inLesson || other == historyView))
	}
	whole(&l.pacing, 1, 1, single && !inLesson)
	grow(&l.gaps, 7, 1)
	whole(&l.about, min(aboutRows, 4), 1, !inLesson)
	grow(&l.band, 13, runs)
	whole(&l.views[historyView], 8, runs, l.views[historyView] > 0)
	whole(&l.views[jumpView], 6, runs, picked == jumpView)
	grow(&l.band, 20, runs)
	grow(&l.views[historyView], 13*btoi(l.views[historyView] > 0), runs)
	grow(&l.band, m.height, runs)
	return l
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}
