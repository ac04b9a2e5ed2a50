package tui

import (
	"cmp"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/tutor"
)

// Below this there is no room for a diagram.
const leastWidth, leastHeight = 20, 7

type panel func(*diagram.Canvas, diagram.Rect, *diagram.Lane)

var viewPanels = [viewCount]panel{
	historyView: (*diagram.Canvas).History,
	motionView:  (*diagram.Canvas).Motion,
	ledgerView:  (*diagram.Canvas).Ledger,
	jumpView:    (*diagram.Canvas).Jump,
}

// View implements tea.Model.
func (m *model) View() string {
	c := &m.canvas
	c.Reset(m.width, m.height)
	inner := diagram.Rect{X: 1, W: m.width - 2, H: m.height}
	switch _, inline := m.overlay.(*entry); {
	case m.width < leastWidth || m.height < leastHeight:
		c.Markup(diagram.Rect{W: m.width, H: m.height}, wrap("q quits. hitchlab needs a larger window.", m.width))
	case m.overlay != nil && !inline:
		if m.page == "" {
			m.page = m.overlay.view(m, inner.W, inner.H)
		}
		c.Markup(inner, m.page)
	default:
		m.drawRuns(inner)
	}
	return c.String()
}

// stack hands out rows from the top down.
type stack struct {
	diagram.Rect
	gaps int
}

func (s *stack) take(rows int) diagram.Rect {
	s.Y += rows
	return diagram.Rect{X: s.X, Y: s.Y - rows, W: s.W, H: rows}
}

// gap leaves a blank row before a panel, while there are any to spare.
func (s *stack) gap(panelRows int) {
	if panelRows > 0 && s.gaps > 0 {
		s.gaps--
		s.Y++
	}
}

func (m *model) drawRuns(inner diagram.Rect) {
	c, scene := &m.canvas, m.player.Scene()
	m.refreshChrome(scene)
	l, lanes := m.layout(scene), scene.Lanes
	s := stack{diagram.Rect{X: inner.X, Y: 1, W: m.mainWidth()}, l.gaps}
	each := func(rows int, draw panel) {
		for i := range lanes {
			draw(c, s.take(rows), &lanes[i])
		}
	}
	line := func(y int) diagram.Rect { return diagram.Rect{X: inner.X, Y: y, W: inner.W, H: 1} }

	c.Markup(line(0), m.chrome.header)
	if l.card < lineCount(m.chrome.card) && m.tutor.Phase() != tutor.Watch && m.overlay == nil {
		// There is no room for both, so the diagram waits until it is time to watch.
		c.Markup(s.take(m.height-2), m.chrome.card)
		c.Markup(line(m.height-1), cmp.Or(m.notice, m.chrome.footer))
		return
	}
	about := s.take(l.about)
	if l.gaps > 1 {
		s.gap(l.about) // a lone gap is better spent under the diagram
	}
	c.Timing(s.take(len(lanes)*(1+l.band)+2*len(lanes)), scene)
	s.gap(l.leftover)
	each(l.leftover, (*diagram.Canvas).Leftover)
	for view, rows := range l.views {
		s.gap(rows)
		each(rows, viewPanels[view])
	}
	s.gap(l.sentence)
	each(l.sentence, (*diagram.Canvas).Sentence)
	c.Rates(s.take(l.rates), &lanes[0])
	c.Pacing(s.take(l.pacing), &lanes[len(lanes)-1])

	s.Y = m.height - 1 - l.controls - l.card
	c.Markup(s.take(l.card), m.chrome.card)
	c.Markup(diagram.Rect{X: inner.X, Y: s.Y, W: inner.W, H: l.controls}, m.chrome.controls)
	if m.hasSide() {
		c.Markup(diagram.Rect{X: inner.X + inner.W - sideWidth, Y: 2, W: sideWidth, H: m.height - 5}, m.chrome.side)
	}

	// A notice takes the place of the line on the scenario, or else the footer.
	footer := m.chrome.footer
	if m.notice != "" && l.about > 0 && m.overlay == nil {
		c.Markup(about, m.notice)
	} else {
		c.Markup(about, m.chrome.about)
		footer = cmp.Or(m.notice, footer)
	}
	c.Markup(line(m.height-1), footer)
}
