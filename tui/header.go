package tui

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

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

// header is the top row: a title, the tabs and the state of the clock.
type header struct {
	area  canvas.Rect
	left  canvas.Line
	tabs  widget.Zones[string]
	clock clock
	// Titled says that the scenario's title found room.
	Titled bool
}

// Compose sets the header of a scenario, whose main run has those settings.
func (h *header) Compose(area canvas.Rect, run playback.Summary, shown *sim.Settings) {
	h.area, h.tabs = widget.Inset(area, 1), nil
	// The clock's room doesn't depend on its state, so the tabs keep still.
	room, chosen, names := h.area.W-clockRoom(run, h.area.W), panel.TabOf(run.View), run.Tabs()
	if run.Replaying {
		room-- // the clock fills its room, and would touch the last tab
		names = withoutSpareTabs(names, chosen, room-leastTitle)
	}
	if room-tabsWidth(names) < leastTitle {
		names = []string{chosen}
	}
	room -= tabsWidth(names)
	loop := shown.Loop
	if run.Measured {
		loop = sim.Defaults().Loop // which goes unnamed
	}
	title := scenarioTitle(run.Scenario.Name, loop, room-1)
	whole := canvas.Cat(scenarioTitle(run.Scenario.Name, loop, math.MaxInt), canvas.Blank(2), canvas.Prose(titleOf(run.Scenario)))
	h.Titled = titleOf(run.Scenario) != "" && whole.Width() < room
	if h.Titled {
		title = whole
	}
	h.left = canvas.Pad(title, min(room, max(title.Width()+1, (h.area.W-tabsWidth(names))/2)))
	for _, name := range names {
		tab, opens := canvas.Quiet.Line(" "+name+" "), name
		if name == chosen {
			tab = canvas.Chip(name)
		}
		if len(names) == 1 {
			opens = panel.NextTab(run.Tabs(), name) // there is no other tab to click
		}
		h.tabs.Add(h.area.X+h.left.Width(), h.area.Y, tab.Width(), opens)
		h.left = canvas.Cat(h.left, tab)
	}
	h.clock = newClock(run, shown, h.area, h.left.Width())
}

// ComposeLesson sets the header of a lesson: its title, and a dot for each card.
// A card of words only has no clock.
func (h *header) ComposeLesson(area canvas.Rect, run playback.Summary, shown *sim.Settings, v *course.Visit, wordsOnly bool) {
	h.area, h.tabs = widget.Inset(area, 1), nil
	room, cards := h.area.W-clockRoom(run, h.area.W)-1, len(v.Lesson.Cards)
	dots := canvas.Cat(canvas.Blank(2), canvas.Quiet.Line(strings.Repeat(" ●", v.Index)), canvas.Strong.Line(" ●"), canvas.Quiet.Line(strings.Repeat(" ○", cards-v.Index-1)))
	progress := canvas.FirstThatFits(room/2, dots, canvas.Quiet.Line(fmt.Sprintf("  %d/%d", v.Index+1, cards)))
	h.left = canvas.Cat(canvas.Cut(canvas.Strong.Line(v.Lesson.Title), room-progress.Width()), progress)
	h.clock = newClock(run, shown, h.area, h.left.Width()+1)
	h.clock.speed = nil // it could give an answer away
	if wordsOnly {
		h.clock.room.W = 0
	}
}

// withoutSpareTabs makes room in a recording's crowded header. v still goes to every view.
func withoutSpareTabs(names []string, chosen string, room int) []string {
	for _, spare := range []string{panel.Game, panel.Code, panel.Timeline} {
		if tabsWidth(names) > room && spare != chosen {
			names = slices.DeleteFunc(names, func(name string) bool { return name == spare })
		}
	}
	return names
}

func tabsWidth(names []string) int { return len(strings.Join(names, "")) + 2*len(names) }

func scenarioTitle(name string, loop sim.Loop, width int) canvas.Line {
	title := canvas.Quiet.Line(cmp.Or(name, "defaults"))
	// A preset that is named after one loop says so when it runs another.
	namesLoop := slices.ContainsFunc(sim.Loops(), func(l sim.Loop) bool { return l.String() == name })
	if name != loop.String() && (loop != sim.Defaults().Loop || namesLoop) {
		// The loop's name is the part that the user may have just changed.
		suffix := canvas.Quiet.Line(" · " + loop.String())
		title = canvas.FirstThatFits(width, canvas.Cat(canvas.Cut(title, max(4, width-suffix.Width())), suffix), canvas.Quiet.Line(loop.String()))
	}
	return canvas.FirstThatFits(width, canvas.Cat(canvas.Strong.Line("hitchlab  "), title), canvas.Cut(title, width))
}

// Update follows the playhead.
func (h *header) Update(run playback.Summary) { h.clock.update(run) }

// TabAt returns the view that a click on that cell opens.
func (h *header) TabAt(x, y int) (view string, found bool) { return h.tabs.At(x, y) }

// Draw paints the header.
func (h *header) Draw(c *canvas.Canvas) {
	c.Write(h.area, h.left)
	c.Write(h.clock.at, h.clock.line)
}

// greeting is the title of the scenario that the program opens with.
var greeting = sync.OnceValue(func() string {
	s, err := presets.Open("welcome")
	if err != nil {
		return ""
	}
	return s.Title
})

// titleOf returns the title to show. The first screen keeps to a few words, so it goes without.
func titleOf(s *presets.Scenario) string {
	if s.Title == greeting() {
		return ""
	}
	return s.Title
}
