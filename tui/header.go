package tui

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// leastTitle is the room that the title must have for every tab to be shown.
const leastTitle = 12

// header is the top row: a title, the tabs or a lesson's progress, and the state of the clock.
type header struct {
	*common
	widget.Pane
	graph *graph
	tabs  widget.Zones[string]
	// titled says that the scenario's title found room.
	titled bool

	// clock fills at most clockRoom columns at the right, and tells of status.
	clock     canvas.Line
	clockRoom int
	status    playback.Status
}

// Update opens the view of the tab that is clicked.
func (h *header) Update(msg tea.Msg) error {
	x, y, clicked := widget.ClickIn(h.Area, msg)
	if view, found := h.tabs.At(x, y); found && clicked {
		return h.graph.setView(view)
	}
	return widget.ErrPass
}

func (h *header) Compose(area canvas.Rect) {
	h.Area, h.tabs, h.clock = area, nil, nil
	// The room kept for the clock doesn't depend on its state, so the tabs keep still.
	room := area.W - min(h.widestClock(), area.W/2)
	var left canvas.Line
	if h.cards.Active() {
		left = canvas.Cat(lessonTitle(h.cards.Visit(), room-1), canvas.Blank(1))
	} else {
		left = h.titleAndTabs(room)
	}
	h.Lines, h.clockRoom = []canvas.Line{left}, max(0, area.W-left.Width())
	if h.cards.Active() && h.cards.WordsOnly() {
		h.clockRoom = 0
	}
}

func (h *header) Draw(c *canvas.Canvas) {
	h.Pane.Draw(c)
	status := h.runs.Status()
	if !status.Held && !h.runs.Source().Recorded() {
		status.Frame = 0 // not shown
	}
	if h.clock == nil || status != h.status {
		h.status = status
		h.clock = h.clockLine()
	}
	width := min(h.clock.Width(), h.clockRoom)
	c.Write(canvas.Rect{X: h.Area.Right() - width, Y: h.Area.Y, W: width, H: 1}, h.clock)
}

// lessonTitle has a dot for each card, or where those don't fit, a count.
func lessonTitle(v *course.Visit, room int) canvas.Line {
	cards := len(v.Lesson.Cards)
	dots := canvas.Cat(canvas.Blank(2), quiet(strings.Repeat(" ●", v.Index)), strong(" ●"), quiet(strings.Repeat(" ○", cards-v.Index-1)))
	progress := canvas.FirstThatFits(room/2, dots, quiet(fmt.Sprintf("  %d/%d", v.Index+1, cards)))
	return canvas.Cat(canvas.Cut(strong(v.Lesson.Title), room-progress.Width()), progress)
}

func (h *header) titleAndTabs(room int) canvas.Line {
	if h.runs.Source().Recorded() {
		room-- // the clock fills its room, and would touch the last tab
	}
	tabs, s := h.tabsThatFit(room-leastTitle), h.runs.Scenario()
	room -= tabsWidth(tabs)
	line := canvas.Cat(h.name(math.MaxInt), canvas.Blank(2), canvas.Prose(titleOf(s)))
	h.titled = titleOf(s) != "" && line.Width() < room
	if !h.titled {
		line = h.name(room - 1)
	}
	line = canvas.Pad(line, min(room, max(line.Width()+1, (h.Area.W-tabsWidth(tabs))/2)))
	for _, name := range tabs {
		tab := quiet(" " + name + " ")
		if name == h.tab() {
			tab = canvas.Chip(name)
		}
		if len(tabs) == 1 { // there is no other tab to click
			name = panel.NextTab(h.runs.Tabs(), name)
		}
		h.tabs.Add(line.Width(), 0, tab.Width(), name)
		line = canvas.Cat(line, tab)
	}
	return line
}

// tabsThatFit returns every tab, or only the open one. A recording's header is
// crowded, so there the lesser tabs go first. v still goes to every view.
func (h *header) tabsThatFit(room int) []string {
	tabs := h.runs.Tabs()
	for _, lesser := range []string{panel.Game, panel.Code, panel.Timeline} {
		if tabsWidth(tabs) > room && lesser != h.tab() && h.runs.Source().Recorded() {
			tabs = slices.DeleteFunc(tabs, func(name string) bool { return name == lesser })
		}
	}
	if tabsWidth(tabs) > room {
		return []string{h.tab()}
	}
	return tabs
}

func tabsWidth(tabs []string) int { return len(strings.Join(tabs, "")) + 2*len(tabs) }

// name returns the scenario's name, with its loop unless that goes without saying.
func (h *header) name(width int) canvas.Line {
	name, loop, usual := h.runs.Scenario().Name, h.mainLane().Pending.Settings.Loop, sim.Defaults().Loop
	line := quiet(cmp.Or(name, "defaults"))
	// A preset that is named after one loop says so when it runs another.
	namesLoop := slices.ContainsFunc(sim.Loops(), func(l sim.Loop) bool { return l.String() == name })
	if name != loop.String() && (loop != usual || namesLoop) && !h.runs.Source().Logged() {
		// The loop's name is the part that the user may have just changed.
		suffix := quiet(" · " + loop.String())
		line = canvas.FirstThatFits(width, canvas.Cat(canvas.Cut(line, max(4, width-suffix.Width())), suffix), quiet(loop.String()))
	}
	return canvas.FirstThatFits(width, canvas.Cat(strong("hitchlab  "), line), canvas.Cut(line, width))
}

// welcome is the preset that the program opens with.
const welcome = "welcome"

// titleOf returns the title to show. The first screen keeps to a few words, so it goes without.
func titleOf(s *presets.Scenario) string {
	if first, err := openWelcome(); err == nil && s.Title == first.Title {
		return ""
	}
	return s.Title
}

var openWelcome = sync.OnceValues(func() (*presets.Scenario, error) { return presets.Open(welcome) })
