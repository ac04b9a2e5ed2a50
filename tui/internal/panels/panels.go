// Package panels is the table of what the screen can show of a run, and where.
package panels

import (
	"slices"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
)

// Mode is all that the layout depends on.
type Mode struct {
	Width, Height, Runs     int
	View                    string
	AboutRows, CardRows     int
	InLesson, Picked, Paced bool
}

// The parts that are given rows. The first four are the views, in the order of presets.Views.
const (
	history = iota
	motion
	ledger
	jump
	about
	band
	leftover
	sentence
	rates
	pacing
	card
	bar
	gaps
	parts
)

// panel is one row of the table, which is in order from the top of the screen.
type panel struct {
	part int
	gap  bool // a blank row above it, while there are any
	// lanes picks the runs that it is drawn for.
	lanes func([]diagram.Lane) []diagram.Lane
	draw  func(*diagram.Canvas, diagram.Rect, *diagram.Lane)
}

func every(l []diagram.Lane) []diagram.Lane { return l }
func last(l []diagram.Lane) []diagram.Lane  { return l[len(l)-1:] }

var table = []panel{
	{leftover, true, every, (*diagram.Canvas).Leftover},
	{history, true, every, (*diagram.Canvas).History},
	{motion, true, every, (*diagram.Canvas).Motion},
	{ledger, true, every, (*diagram.Canvas).Ledger},
	{jump, true, every, (*diagram.Canvas).Jump},
	{sentence, true, every, (*diagram.Canvas).Sentence},
	{rates, false, last, (*diagram.Canvas).Rates},
	{pacing, false, last, (*diagram.Canvas).Pacing},
}

// Model is the panels as they are laid out.
type Model struct {
	About, Card, Bar diagram.Rect

	mode    Mode
	rows    [parts]int
	picture diagram.Rect
	areas   []diagram.Rect // of each panel's first run
}

// Update lays the panels out again if the mode has changed.
func (m *Model) Update(mode Mode, lanes []diagram.Lane) {
	if mode == m.mode {
		return
	}
	m.mode, m.rows, m.areas = mode, grow(mode), nil
	y, spare := 1, m.rows[gaps]
	take := func(rows, times int, gap bool) diagram.Rect {
		if gap && rows > 0 && spare > 0 {
			y, spare = y+1, spare-1
		}
		y += rows * times
		return diagram.Rect{X: 1, Y: y - rows*times, W: mode.Width, H: rows}
	}
	m.About = take(m.rows[about], 1, false)
	// A lone gap is better spent under the diagram.
	m.picture = take(mode.Runs*(3+m.rows[band]), 1, spare > 1 && m.About.H > 0)
	for _, p := range table {
		m.areas = append(m.areas, take(m.rows[p.part], len(p.lanes(lanes)), p.gap))
	}
	y = mode.Height - 1 - m.rows[bar] - m.rows[card]
	m.Card, m.Bar = take(m.rows[card], 1, false), take(m.rows[bar], 1, false)
}

// Draw paints the panels.
func (m *Model) Draw(c *diagram.Canvas, scene *diagram.Scene) {
	c.Timing(m.picture, scene)
	for i, p := range table {
		r, lanes := m.areas[i], p.lanes(scene.Lanes)
		for run := range lanes {
			p.draw(c, r, &lanes[run])
			r.Y += r.H
		}
	}
}

// NextView passes over the views whose panels are on the screen anyway.
func (m *Model) NextView() (name, help string) {
	views := presets.Views()
	next := (slices.Index(views, m.mode.View) + 1) % len(views)
	for next != 0 && m.rows[next] > 0 {
		next = (next + 1) % len(views)
	}
	return views[next], viewHelp[next]
}

var viewHelp = [...]string{
	history: "a column a frame, the newest on the right",
	motion:  "one ball drawn three ways, with the error of each",
	ledger:  "where the time went",
	jump:    "a toy game whose jump depends on the step length",
}
