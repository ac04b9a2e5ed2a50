package tui

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// Below this there is no room for a diagram.
const leastWidth, leastHeight = 20, 7

// screen is what Update has made ready for View.
type screen struct {
	width, height int
	canvas        *cachedCanvas
	// refreshed is when the screen was last made ready.
	refreshed time.Time
	scene     *scene.Scene
	shown     shown

	regions widget.Screen
	panels  panel.Layout
	header  header
	caption caption
	strip   strip
	footer  footer
	labels  [2]string
	showing panel.Showing
}

// cachedCanvas is View's scratch space, with the text that it last painted.
type cachedCanvas struct {
	canvas.Canvas
	text  string
	stale bool
}

// shown is what the text around the picture depends on, and a tick can change.
type shown struct {
	settings             [2]sim.Settings
	held, ended, seeking bool
	waiting, failed      bool
	hasFrames            bool
	starts               int
	phase                course.Phase
	unmet                string
}

func (s *screen) tooSmall() bool { return s.width < leastWidth || s.height < leastHeight }

// tooSoon reports whether to skip drawing the live diagram on this tick, to keep
// it to a rate that the eye can follow. The game view is drawn on every tick.
func (m *model) tooSoon(now time.Time) bool {
	// Every third tick of 120, since every second would show a loop of 60 steps standing still.
	const least = 21 * time.Millisecond
	busy := m.watched.Clock() == sim.LiveClock && m.watched.Need().Steady
	return busy && panel.TabOf(m.watched.View) != panel.Game && now.Sub(m.refreshed) < least
}

// refresh makes the screen ready. It composes text only if it must, as after
// a key, or if what the text shows has changed.
func (m *model) refresh(now time.Time, mustCompose bool) {
	if !mustCompose && m.tooSoon(now) {
		return
	}
	m.refreshed, m.canvas.stale = now, true
	m.notices.Expire(now)
	m.scene = m.watched.Scene()
	lanes, run := m.scene.Lanes, m.watched.Summary()
	state := shown{held: run.Held, ended: run.Ended, seeking: run.Seeking, waiting: run.Waiting, failed: run.Failure != nil, hasFrames: m.watched.Newest() != nil, starts: run.Starts, phase: m.cards.Phase(), unmet: m.cards.Unmet()}
	for i := range lanes {
		state.settings[i] = lanes[i].Pending.Settings
	}
	highlightEnds := m.controls.HighlightEnds()
	if mustCompose || state != m.shown || !highlightEnds.IsZero() && !now.Before(highlightEnds) {
		m.shown = state
		m.compose(now, run)
	}
	for i := range lanes {
		lanes[i].Label = m.labels[i]
		lanes[i].Hidden, lanes[i].Pointed = m.showing.Hidden, m.showing.Pointed
		lanes[i].Still = m.showing.Still
		lanes[i].HasPlayer = m.panels.Area(panel.PlayerSlot).H > len(lanes) // a lane of one row has no figures
		lanes[i].OnScreen = !lanes[i].HasPlayer && (m.controls.DrawingWasChanged || state.settings[i].Drawing != sim.Interpolated)
	}
	m.header.Update(run)
	m.strip.Update(run)

	area := m.panels.Area(panel.CaptionSlot)
	var news canvas.Line
	if (!run.AtEnd || !run.Replaying) && !run.Waiting && run.Failure == nil { // or it would hide why no frame comes
		news = m.withNote(diagram.News(m.scene))
	}
	m.graph.Update(m.panels.Area(panel.GraphSlot))
	if m.watched.View == panel.Frames {
		news = m.graph.News()
	}
	m.caption.Update(area, m.notices.Line(), news)
	if area.H == 0 {
		m.footer.Update(m.notices.Line())
	}
}

// withNote puts the game's note before the news of the frame that it belongs to.
func (m *model) withNote(news canvas.Line) canvas.Line {
	lane := &m.scene.Lanes[len(m.scene.Lanes)-1]
	frame := lane.History.Back(0)
	if lane.CaptionFrame != nil && lane.CaptionFrame.Notable() {
		frame = lane.CaptionFrame
	}
	if frame == nil || m.watched.Note(frame.Index) == "" {
		return news
	}
	const widest = 24
	return canvas.Cat(canvas.Quiet.Line("["), canvas.Cut(canvas.Strong.Line(m.watched.Note(frame.Index)), widest), canvas.Quiet.Line("] "), news)
}

// compose shares the screen among the components, and has each set its text.
func (m *model) compose(now time.Time, run playback.Summary) {
	if page := m.focus.FullScreen(); page != nil {
		page.Compose(m.width, m.height)
	}
	count := len(m.scene.Lanes)
	settings := &m.shown.settings[count-1]
	m.showing = m.cards.Showing()
	m.regions = widget.SplitScreen(widget.ScreenRequest{
		Width: m.width, Height: m.height, List: m.controls.Picking(),
		Card: m.cards.Rows(m.width, m.height), Bar: m.showing.Bar, Watching: m.cards.Phase() == course.Watch,
	})
	// Code needs the bar's row more, and no setting changes what was recorded.
	if m.workbench.Editing() || m.cards.Coding() || run.Measured || run.View == panel.Frames && !m.controls.Picking() {
		m.regions.Body.H += m.regions.Bar.H
		m.regions.Bar.H = 0
	}
	m.regions.Body = m.strip.Compose(m.regions.Body, run, m.focus)
	if m.cards.Active() {
		m.header.ComposeLesson(m.regions.Header, run, settings, m.cards.Visit(), m.cards.WordsOnly())
	} else {
		m.header.Compose(m.regions.Header, run, settings)
	}
	m.controls.Compose(m.regions, settings, now)
	m.cards.Compose(m.regions.Card)
	m.footer.Compose(m.regions.Keys, m.focus.Top().Hints())

	request := panel.Request{
		View: m.watched.View, Scene: m.scene, Area: widget.Inset(m.regions.Body, 1), ScreenHeight: m.height,
		Showing: m.showing, Playing: m.watched.Playing, Editing: m.workbench.Editing(),
	}
	request.CaptionRows = m.caption.Compose(run, request.InLesson, m.header.Titled, request.Area.W)
	request.NoCaption = request.NoCaption || request.Editing
	if m.cards.Coding() {
		request.Area = m.cards.ComposeExercise(m.regions.Body, request.RowsUnderCode())
	} else {
		request.Workbench = m.workbench.Rows(request.Area)
	}
	if run.Failure != nil {
		request.View, request.Hidden = panel.Code, scene.AllParts
	}
	m.panels = panel.Arrange(request)
	if !m.cards.Coding() {
		m.workbench.Compose(m.panels.Area(panel.WorkbenchSlot))
	}
	m.findings.Compose(m.panels.Area(panel.FindingsSlot))
	m.watched.SkipAnimation = m.panels.Area(panel.PictureSlot).H == 0

	m.labels = [2]string{}
	if count > 1 {
		for i, label := range presets.RunLabels(&m.shown.settings[0], settings) {
			m.labels[i] = canvas.Truncate(label, max(request.Area.W/2, 26), "…")
		}
	}
}

// ownLane returns the last run that has the user's loop, or else the first run.
func (m *model) ownLane() *scene.Lane {
	last := &m.scene.Lanes[len(m.scene.Lanes)-1]
	if last.Pending.Settings.Loop == sim.Own {
		return last
	}
	return &m.scene.Lanes[0]
}

// View implements tea.Model. It only paints what Update has made ready.
func (m *model) View() string {
	if m.canvas.stale {
		m.canvas.text, m.canvas.stale = m.paint(), false
	}
	return m.canvas.text
}

func (m *model) paint() string {
	c := &m.canvas.Canvas
	c.Reset(m.width, m.height)
	switch {
	case m.tooSmall():
		c.Write(canvas.Rect{W: m.width, H: m.height}, canvas.Wrap(canvas.Plain.Line("q quits. hitchlab needs a larger window."), m.width)...)
	case m.focus.FullScreen() != nil:
		m.focus.FullScreen().Draw(c)
	default:
		m.header.Draw(c)
		m.panels.Draw(c, m.scene)
		m.workbench.Draw(c, m.ownLane())
		m.graph.Draw(c)
		m.findings.Draw(c)
		m.caption.Draw(c)
		m.strip.Draw(c)
		m.controls.Draw(c)
		m.cards.Draw(c)
		m.footer.Draw(c)
	}
	return c.String()
}
