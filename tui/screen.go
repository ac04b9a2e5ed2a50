package tui

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

var plain, quiet, strong = canvas.Plain.Line, canvas.Quiet.Line, canvas.Strong.Line

// Below this there is no room for a diagram.
const leastWidth, leastHeight = 20, 7

// screen is the components, and what View last painted.
type screen struct {
	width, height int

	header   header
	picture  picture
	graph    graph
	findings findings
	caption  caption
	strip    strip
	bar      bar
	footer   footer
	// components are drawn in this order, and offered a click in the opposite one.
	components []widget.Component

	mustCompose bool
	composedFor textInputs
	refreshed   time.Time
	canvas      canvas.Canvas
	painted     string // empty if it is out of date
}

// textInputs are what the text around the picture depends on, and a tick can change.
type textInputs struct {
	first, main                                      sim.Settings
	held, ended, seeking, waiting, failed, hasFrames bool
	starts                                           int
	phase                                            course.Phase
	unmet                                            string
}

func (m *model) makeComponents(theme canvas.Theme) {
	c := &m.common
	m.header, m.caption, m.strip = header{common: c, graph: &m.graph}, caption{common: c, graph: &m.graph}, strip{common: c}
	m.picture.common, m.graph.common, m.findings.common, m.footer.common, m.bar.settings = c, c, c, c, &m.settings
	m.components = []widget.Component{&m.picture, &m.header, &m.graph, &m.findings, &m.caption, &m.strip, &m.bar, &m.settings, m.cards, &m.footer}
	m.canvas.Theme = theme
}

func (s *screen) tooSmall() bool { return s.width < leastWidth || s.height < leastHeight }

func (m *model) pictureShows() bool { return !m.tooSmall() && m.mode().Page == nil }

// tooSoon reports whether to skip drawing the live diagram on this tick, to keep
// it to a rate that the eye can follow. The game view is drawn on every tick.
func (m *model) tooSoon() bool {
	// Every third tick of 120, since every second would show a loop of 60 steps standing still.
	const least = 21 * time.Millisecond
	return m.runs.Source().Live() && m.runs.Moving() && m.tab() != panel.Game && m.now().Sub(m.refreshed) < least
}

// refresh takes the moment to show. Text is composed only after a message that
// is no tick, or if what it tells has changed.
func (m *model) refresh() {
	if !m.mustCompose && m.tooSoon() {
		return
	}
	m.notices.Expire()
	m.scene, m.refreshed, m.painted = m.runs.Scene(), m.now(), ""
	status := m.runs.Status()
	inputs := textInputs{
		m.scene.Lanes[0].Pending.Settings, m.mainLane().Pending.Settings,
		status.Held, status.Ended, status.Seeking, status.Waiting, m.runs.Failure() != nil, m.runs.Newest() != nil,
		m.runs.Starts(), m.cards.Phase(), m.cards.Unmet(),
	}
	if m.mustCompose || inputs != m.composedFor {
		m.mustCompose, m.composedFor = false, inputs
		m.compose()
	}
	m.picture.annotateScene()
}

// compose shares the screen among the components.
func (m *model) compose() {
	if page := m.mode().Page; page != nil && !m.tooSmall() {
		page.Compose(widget.Inset(canvas.Rect{W: m.width, H: m.height}, 1))
	}
	r := split(layoutRequest{
		width: m.width, height: m.height, list: m.settings.Picking(), strip: m.strip.leastBody(),
		card: m.cards.Rows(m.width, m.height), barUnderCard: m.cards.Showing().Bar, watching: m.cards.Phase() == course.Watch,
		// Code needs the bar's row more, and no setting changes what was recorded.
		noBar: m.workbench.Editing() || m.cards.Coding() || m.runs.Source().Logged() || m.runs.View == panel.Frames && !m.settings.Picking(),
	})
	m.header.Compose(widget.Inset(r.header, 1))
	m.strip.Compose(widget.Inset(r.strip, 1))
	m.bar.Compose(r.bar)
	m.settings.Compose(r.list)
	m.cards.Compose(r.card)

	m.caption.choose()
	m.picture.screenHeight, m.picture.captionRows = m.height, m.caption.rows(r.body.W-2)
	m.picture.Compose(r.body)
	m.graph.Compose(m.picture.layout.Area(panel.GraphSlot))
	m.findings.Compose(m.picture.layout.Area(panel.FindingsSlot))
	m.caption.Compose(m.picture.layout.Area(panel.CaptionSlot))
	m.footer.showsNotices = m.caption.Area.H == 0
	m.footer.Compose(r.keys)
}

// View implements tea.Model.
func (m *model) View() string {
	if m.painted != "" {
		return m.painted
	}
	c := &m.canvas
	c.Reset(m.width, m.height)
	switch page := m.mode().Page; {
	case m.tooSmall():
		c.Write(canvas.Rect{W: m.width, H: m.height}, canvas.Wrap(plain("q quits. hitchlab needs a larger window."), m.width)...)
	case page != nil:
		page.Draw(c)
	default:
		for _, component := range m.components {
			component.Draw(c)
		}
	}
	m.painted = c.String()
	return m.painted
}
