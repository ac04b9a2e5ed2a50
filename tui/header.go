package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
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
	if status := h.runs.Status(); h.clock == nil || status != h.status {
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
	tabs := h.tabsThatFit(room - leastTitle)
	room -= tabsWidth(tabs)
	line := h.title(room - 1)
	line = canvas.Pad(line, min(room, max(line.Width()+1, (h.Area.W-tabsWidth(tabs))/2)))
	for _, name := range tabs {
		tab := quiet(" " + name + " ")
		if name == h.tab() {
			tab = canvas.Chip(name)
		}
		h.tabs.Add(line.Width(), 0, tab.Width(), name)
		line = canvas.Cat(line, tab)
	}
	return line
}

// tabsThatFit leaves the lesser tabs out first, and never the open one. v still goes to every view.
func (h *header) tabsThatFit(room int) []string {
	tabs := h.runs.Tabs()
	for _, lesser := range []string{panel.Game, panel.Code, panel.Timeline, panel.Stats, panel.Diagram, panel.Frames} {
		if tabsWidth(tabs) > room && lesser != h.tab() {
			tabs = slices.DeleteFunc(tabs, func(name string) bool { return name == lesser })
		}
	}
	return tabs
}

func tabsWidth(tabs []string) int { return len(strings.Join(tabs, "")) + 2*len(tabs) }

// welcome is the preset that the program opens with.
const welcome = "welcome"

// title names the scenario, and its loop unless that goes without saying.
func (h *header) title(width int) canvas.Line {
	s, loop := h.runs.Scenario(), h.mainLane().Pending.Settings.Loop
	name := cmp.Or(s.Name, "defaults")
	// A preset that is named after one loop says so when it runs another.
	_, namesNoLoop := sim.Named("loop").Parse(name)
	if name != loop.String() && (loop != sim.Defaults().Loop || namesNoLoop == nil) && !h.runs.Source().Logged() {
		// The loop is the part that the user may have just changed, so it is never cut.
		suffix := " · " + loop.String()
		name = strings.TrimPrefix(canvas.Truncate(name, width-canvas.Width(suffix), "…")+suffix, " · ")
	}
	if name == welcome { // the first screen keeps to a few words
		return canvas.Cut(strong("hitchlab"), width)
	}
	named := canvas.Cat(strong("hitchlab  "), quiet(name))
	titled := canvas.Cat(named, canvas.Blank(2), canvas.Prose(s.Title))
	if s.Title == "" {
		titled = named
	}
	return canvas.FirstThatFits(width, titled, named, canvas.Cut(quiet(name), width))
}
