package tui

import (
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/chrome"
	"github.com/hitchlab/hitchlab/tui/internal/keys"
	"github.com/hitchlab/hitchlab/tui/internal/panels"
	"github.com/hitchlab/hitchlab/tui/internal/spans"
	"github.com/hitchlab/hitchlab/tui/internal/tutor"
)

const (
	sideWidth = 30
	// The side panel needs room for every setting, and must leave the diagram 78 columns.
	sideFromWidth, sideFromHeight = 112, 28
	// usualCardRows holds every built-in card, so that the diagram keeps its place.
	usualCardRows = 6
)

// screen is what Update has made ready for View.
type screen struct {
	width, height int
	// canvas is scratch space, which View paints afresh each time.
	canvas *diagram.Canvas
	scene  *diagram.Scene
	shown  shown

	header            chrome.Header
	panels            panels.Model
	mode              panels.Mode
	labels            [2]string
	about, card, side []diagram.Line
	bar, footer       diagram.Line
	sideArea          diagram.Rect
}

// shown is what the text around the picture depends on, and a tick can change.
type shown struct {
	settings    [2]sim.Settings
	held, ended bool
	phase       tutor.Phase
}

// refresh makes the screen ready. It composes text only if the user has
// touched something, or what the text shows has changed.
func (m *model) refresh(touched bool) {
	m.scene = m.runs.Player().Scene()
	lanes, status := m.scene.Lanes, m.runs.Player().Status()
	now := shown{held: status.Held, ended: status.Ended, phase: m.lesson.Phase()}
	for i := range lanes {
		now.settings[i] = lanes[i].Pending.Settings
	}
	if touched || now != m.shown {
		m.shown = now
		m.compose()
	}
	for i := range lanes {
		lanes[i].Label = m.labels[i]
	}
	if f, s := lanes[len(lanes)-1].History.Back(0), &now.settings[len(lanes)-1]; f != nil {
		// Once shown it stays, or the panels would jump with each pile of chores.
		m.runs.Paced = m.runs.Paced || f.Chores > 0 || s.Snap > 0 || s.HalfRate || s.Budget > 0
	}
	m.mode.Paced = m.runs.Paced
	m.header.Update(m.runs)
	m.panels.Update(m.mode, lanes)
}

func (m *model) compose() {
	count := len(m.scene.Lanes)
	settings, width := &m.shown.settings[count-1], max(0, m.width-2)
	listed := m.width >= sideFromWidth && m.height >= sideFromHeight
	m.side, m.labels = nil, [2]string{}
	if listed {
		width = m.width - sideWidth - 4
		m.sideArea = diagram.Rect{X: m.width - 1 - sideWidth, Y: 2, W: sideWidth, H: m.height - 5}
		m.side = m.controls.List(settings, m.sideArea)
	}
	m.header.Compose(m.runs, settings, m.width)
	m.about = spans.Wrap(spans.Prose(chrome.About(m.runs)), width)
	if short := "Press h to cause a hitch."; len(m.about) > 1 && m.height < 20 && strings.HasSuffix(m.runs.Scenario().About, short) {
		m.about = []diagram.Line{spans.Plain(short)}
	}
	m.mode = panels.Mode{
		Width: width, Height: m.height, Runs: count, View: m.runs.View,
		AboutRows: len(m.about), InLesson: m.lesson.Active(), Picked: m.controls.Picking(),
	}
	if m.controls.Picking() && !listed {
		m.about = spans.Wrap(m.controls.PickedHelp(), width)
	}
	m.bar, m.footer = m.controls.Bar(settings, m.width-2, listed), keys.HintLine(m.width-2, m.hints()...)
	if m.card = m.lesson.Card(width); m.card != nil {
		m.mode.CardRows = max(usualCardRows, len(m.card))
	}
	if count > 1 {
		m.labels = chrome.RunLabels(&m.shown.settings[0], settings, width/2)
	}
}
