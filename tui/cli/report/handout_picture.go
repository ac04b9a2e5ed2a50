package report

import (
	"fmt"
	"html/template"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/figure"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// These are in cells. The screen's height chooses the panels of a small terminal.
const columns, rowsAlone, rowsCompared, screenRows = 84, 13, 17, 24

// addPicture draws the card as it opens, with the screen's own panels and only the parts that it shows.
func (c *handoutCard) addPicture(l *presets.Lesson, index int) error {
	from := &l.Cards[index]
	if from.Type == presets.CodeCard {
		return nil
	}
	showing := panel.ShowingOf(from)
	look := func(scene *scene.Scene) {
		main := &scene.Lanes[len(scene.Lanes)-1]
		if showing.Bar || from.Type == presets.GoalCard {
			c.Settings = listed(main.Pending.Chosen.Changes(sim.Defaults()))
		}
		var labels [2]string
		if len(scene.Lanes) > 1 {
			labels = presets.RunLabels(&scene.Lanes[0].Pending.Chosen, &main.Pending.Chosen)
		}
		for i := range scene.Lanes {
			l := &scene.Lanes[i]
			l.Label, l.Hidden, l.Pointed, l.Still = canvas.Truncate(labels[i], columns/2, "…"), showing.Hidden, showing.Pointed, showing.Still
			l.HasPlayer, l.OnScreen = showing.Player, !showing.Player && l.Pending.Settings.Drawing != sim.Interpolated
		}
		c.Picture = draw(scene, from.Scenario.View, showing, fmt.Sprintf("The picture of card %d", c.Number))
	}
	now := func() time.Time { return time.Time{} }
	runs, scenario := playback.NewSession(now, widget.NewNotices(now), false), from.Scenario
	if err := runs.LoadSimulated(&scenario, course.NewVisit(l, index)); err != nil {
		return err
	}
	defer runs.Close()
	for runs.Status().Seeking {
		runs.Tick(0)
	}
	if err := runs.Failure(); err != nil {
		return err
	}
	look(runs.Scene())
	// Paper cannot play a game that goes wrong, and narration has no answer to give away.
	if from.Type == presets.NarrationCard && from.Moving && from.Scenario.View == panel.Game {
		const searched, stride = 15 * time.Second, 20 * time.Millisecond
		runs.Watch, runs.SkipAnimation = 1, true
		for range searched / stride {
			if runs.Tick(stride); runnerWasHit(runs.Newest()) {
				look(runs.Scene())
				break
			}
		}
	}
	return nil
}

func runnerWasHit(f *scene.Record) bool { return f.Game.Runner.Hit > 0 }

func draw(scene *scene.Scene, view string, showing panel.Showing, title string) template.HTML {
	const playerRows = 5
	runs := len(scene.Lanes)
	request := panel.Request{View: view, Scene: scene, Area: canvas.Rect{W: columns, H: rowsAlone}, ScreenHeight: screenRows, Showing: showing}
	switch tab := panel.TabOf(view); {
	case tab == panel.Diagram && showing.NoPicture() && !showing.Player && showing.NoHistory:
		return ""
	case tab == panel.Diagram && showing.NoPicture():
		request.Area.H, request.ScreenHeight = playerRows*runs+1, tallScreenRows(runs)
	case runs > 1 || tab != panel.Game && (showing.Player || !showing.NoHistory || tab != panel.Diagram):
		request.Area.H = rowsCompared
		if tab == panel.Code {
			request.Area.H += panel.Named(view).Figure().Rows(scene, 0) / 2
		}
	}
	shown := panel.Arrange(request)
	svg := figure.SVG(title, columns, request.Area.H, func(c *canvas.Canvas) { shown.Draw(c, scene) })
	return template.HTML(svg) //nolint:gosec // package diagram escapes all of its text
}

// tallScreenRows is a height at which the players' lanes of a comparison have all their rows.
func tallScreenRows(runs int) int { return screenRows * runs }

// listed gives actions as they are typed, such as "max-steps=5, hitch=120ms".
func listed(actions []sim.Action) string {
	words := make([]string, len(actions))
	for i, a := range actions {
		words[i] = a.String()
	}
	return strings.Join(words, ", ")
}
