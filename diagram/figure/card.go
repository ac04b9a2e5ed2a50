package figure

import (
	"cmp"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// OfCard returns an SVG of a lesson's card as it opens, with the screen's own panels
// and only the parts that the card shows. It is empty if the card shows none.
// chosen are the settings that the main run has by then.
func OfCard(title string, card *presets.Card, palette *canvas.Palette) (svg string, chosen sim.Settings, err error) {
	scenario := card.Scenario
	scenario.AttachScript(true)
	all, err := start(&scenario, keptForHighlights)
	if err != nil {
		return "", chosen, err
	}
	defer all.close()
	s := openingScene(all, card)
	if err := all.failure(); err != nil {
		return "", chosen, err
	}
	// The screen's height chooses the panels of a small terminal.
	const screenRows = 24
	r := panel.Request{View: scenario.View, Scene: &s, Area: canvas.Rect{W: columns}, ScreenHeight: screenRows * len(all), Showing: panel.ShowingOf(card)}
	for i := range s.Lanes {
		l := &s.Lanes[i]
		l.Hidden, l.Pointed, l.Still, l.HasPlayer, l.Printed = r.Hidden, r.Pointed, r.Still, r.Player, true
	}
	s.Axis, r.Area.H, chosen = s.Fit(), r.WantedRows(), all.main().pending.Chosen
	if r.Area.H == 0 {
		return "", chosen, nil
	}
	out := canvas.NewSVG(palette)
	panel.Arrange(r).Draw(&canvas.Canvas{OnPaint: out.Paint}, &s)
	return out.Document(canvas.Page{Title: title, Columns: columns, Rows: float64(r.Area.H), Width: stripWidth}), chosen, nil
}

func openingScene(all runs, card *presets.Card) scene.Scene {
	const searched = 15 * time.Second
	now, view := card.Scenario.From, panel.Named(card.Scenario.View).Figure()
	// Paper cannot play a game, so it shows the highlight where that gives no answer away.
	if card.Type == presets.NarrationCard && card.Moving && view.Watch > 0 {
		all.playTo(now + searched)
		h := highlights{Figure: &Figure{view: view}, runs: all}
		h.chooseBest(now)
		now = h.last()
	}
	all.playTo(now)
	s := all.sceneAt(now, cmp.Or(card.Scenario.Watch, presets.DefaultWatch))
	if !card.Moving && card.Type != presets.GoalCard { // it is held on its latest frame
		for i := range s.Lanes {
			l := &s.Lanes[i]
			l.Past, l.Beat, l.Now = true, scene.Beat{Stage: scene.Resting}, l.Shown().Time
		}
	}
	return s
}
