package tui

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/component/cardview"
	"github.com/hitchlab/hitchlab/tui/internal/component/chrome"
	"github.com/hitchlab/hitchlab/tui/internal/component/panels"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/layout"
)

// Below this there is no room for a diagram.
const leastWidth, leastHeight = 20, 7

// screen is what Update has made ready for View.
type screen struct {
	width, height int
	canvas        *canvas
	// refreshed is when the screen was last made ready.
	refreshed time.Time
	scene     *diagram.Scene
	shown     shown

	regions layout.Screen
	panels  panels.Model
	header  chrome.Header
	caption chrome.Caption
	strip   chrome.Strip
	footer  chrome.Keys
	labels  [2]string
	showing cardview.Showing
}

// canvas is View's scratch space, with the text that it last painted.
type canvas struct {
	diagram.Canvas
	text  string
	stale bool
}

// shown is what the text around the picture depends on, and a tick can change.
type shown struct {
	settings             [2]sim.Settings
	held, ended, seeking bool
	phase                cardstate.Phase
}

func (s *screen) tooSmall() bool { return s.width < leastWidth || s.height < leastHeight }

// tooSoon keeps the live diagram to a rate that the eye can use. Every tick is
// still a frame, and the game shows each.
func (m *model) tooSoon(now time.Time) bool {
	// Every third tick of 120, since every second would show a loop of 60 steps standing still.
	const least = 21 * time.Millisecond
	busy := m.runs.Live() && m.runs.Player().Need().Steady
	return busy && panels.TabOf(m.runs.View) != panels.Game && now.Sub(m.refreshed) < least
}

// refresh makes the screen ready. It composes text only if the user has
// touched something, or what the text shows has changed.
func (m *model) refresh(now time.Time, touched bool) {
	if !touched && m.tooSoon(now) {
		return
	}
	m.refreshed, m.canvas.stale = now, true
	m.notices.Expire(now)
	m.scene = m.runs.Player().Scene()
	lanes, status := m.scene.Lanes, m.runs.Player().Status()
	state := shown{held: status.Held, ended: status.Ended, seeking: status.Seeking, phase: m.lesson.Phase()}
	for i := range lanes {
		state.settings[i] = lanes[i].Pending.Settings
	}
	fresh := m.controls.FreshUntil()
	if touched || state != m.shown || !fresh.IsZero() && !now.Before(fresh) {
		m.shown = state
		m.compose(now)
	}
	for i := range lanes {
		lanes[i].Label = m.labels[i]
		lanes[i].Hidden, lanes[i].Pointed = m.showing.Hidden, m.showing.Pointed
		lanes[i].OnScreen = m.controls.AskedOfDrawing() || state.settings[i].Drawing != sim.Interpolated
	}
	m.header.Update(m.runs)
	m.strip.Update(m.runs)

	area := m.panels.Area(panels.Caption)
	var news diagram.Line
	if !status.AtEnd || !m.runs.Replaying() { // or it would hide that the recording has ended
		news = m.scene.News()
	}
	m.caption.Update(area, m.notices.Line(), news)
	if area.H == 0 {
		m.footer.Update(m.notices.Line())
	}
}

// compose shares the screen among the components, and has each set its text.
func (m *model) compose(now time.Time) {
	count := len(m.scene.Lanes)
	settings := &m.shown.settings[count-1]
	m.showing = m.lesson.Showing()
	m.regions = layout.Split(layout.Wishes{
		Width: m.width, Height: m.height, List: m.controls.Picking(),
		Card: m.lesson.Rows(m.width, m.height), Bar: m.showing.Bar, Watching: m.lesson.Phase() == cardstate.Watch,
	})
	m.regions.Body = m.strip.Compose(m.regions.Body, m.runs)
	if m.lesson.Active() {
		m.header.ComposeLesson(m.regions.Header, m.runs, settings, m.lesson.Tutor())
	} else {
		m.header.Compose(m.regions.Header, m.runs, settings)
	}
	m.controls.Compose(m.regions, settings, now)
	m.lesson.Compose(m.regions.Card)
	m.footer.Compose(m.regions.Keys, m.hints())

	mode := panels.Mode{Area: layout.Inset(m.regions.Body, 1), Height: m.height, View: m.runs.View, Runs: count, InLesson: m.lesson.Active(), Playing: m.runs.Playing}
	mode.NoPicture, mode.NoHistory, mode.NoCaption = m.showing.NoPicture(), m.showing.NoHistory, m.showing.NoCaption
	mode.CaptionRows = m.caption.Compose(m.runs, mode.InLesson, m.header.Titled(), mode.Area.W)
	mode.Follow(settings, m.runs.Player().Newest())
	m.panels.Update(mode)
	m.findings.Compose(m.panels.Area(panels.Findings))
	m.runs.Player().Unbroken = m.panels.Area(panels.Picture).H == 0

	m.labels = [2]string{}
	if count > 1 {
		m.labels = chrome.RunLabels(&m.shown.settings[0], settings, max(mode.Area.W/2, 26))
	}
}
