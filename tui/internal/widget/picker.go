package widget

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

const (
	// firstRow is where the list begins, under the title and a blank row.
	firstRow = 2
	// groupsFrom is the width that has room for the names of groups.
	groupsFrom = 60
)

// Item is a row of a picker.
type Item struct {
	Name, Summary string
	// Group, unless it is empty, is written in the margin beside the first row of those that share it.
	Group string
	// Status ends the row. On a narrow screen the summary gives way to it.
	Status canvas.Line
	// Detail shows under the list, a paragraph each.
	Detail []canvas.Line
	Choose func() error
}

func (i *Item) detail(width int) (lines []canvas.Line) {
	for _, paragraph := range i.Detail {
		lines = append(lines, canvas.Wrap(paragraph, min(width, WidestText))...)
	}
	return lines
}

// picker is a page with a list, which filters as the user types.
type picker struct {
	page
	focus *Focus
	title canvas.Line
	verb  string

	items, matches []Item
	selected, rows int // of the matches; they are shown rows at a time
	filter         *Field
	filtering      bool
}

// Pick pushes a list, with one of its items selected. The verb says what enter does.
func (s *Focus) Pick(title canvas.Line, verb string, items []Item, selected int) {
	s.Push(&picker{focus: s, title: title, verb: verb, items: items, matches: items, selected: max(selected, 0), rows: 1, filter: NewField("filter: ")})
}

func (p *picker) Mode() Mode { return Mode{Typing: p.filtering, Modal: true, Page: p} }

func (p *picker) Update(msg tea.Msg) error {
	if mouse, isMouse := msg.(tea.MouseMsg); isMouse {
		return p.mouse(mouse)
	}
	count := max(1, len(p.matches))
	switch key, _ := msg.(tea.KeyMsg); key.Type {
	case tea.KeyEsc:
		p.focus.Remove(p)
	case tea.KeyEnter:
		return p.choose()
	case tea.KeyUp, tea.KeyShiftTab:
		p.selected = (p.selected + count - 1) % count
	case tea.KeyDown, tea.KeyTab:
		p.selected = (p.selected + 1) % count
	case tea.KeyPgUp, tea.KeyLeft:
		p.move(-p.rows)
	case tea.KeyPgDown, tea.KeyRight:
		p.move(p.rows)
	case tea.KeyHome:
		p.move(-count)
	case tea.KeyEnd:
		p.move(count)
	default:
		if key.String() != "/" {
			p.filter.Edit(key)
			p.match()
		}
		p.filtering = p.filter.Value() != "" || key.String() == "/"
	}
	return nil
}

func (p *picker) move(by int) { p.selected = max(0, min(p.selected+by, len(p.matches)-1)) }

// top returns the first of the matches in view.
func (p *picker) top() int { return p.selected - p.selected%p.rows }

// mouse selects the row that is clicked, to show its detail. A second click chooses it.
func (p *picker) mouse(msg tea.MouseMsg) error {
	switch row := msg.Y - firstRow; {
	case Wheel(msg) != 0:
		p.move(-Wheel(msg))
	case p.top()+row == p.selected:
		return p.choose()
	case row >= 0 && row < min(p.rows, len(p.matches)-p.top()):
		p.selected = p.top() + row
	}
	return nil
}

func (p *picker) choose() error {
	if len(p.matches) == 0 {
		return nil
	}
	p.focus.Remove(p)
	return p.matches[p.selected].Choose()
}

// match puts names that start with the filter first. A fuzzy match would find
// nearly every row in their summaries.
func (p *picker) match() {
	var first, rest []Item
	for _, i := range p.items {
		if at := strings.Index(strings.ToLower(i.Name+"\n"+i.Summary), strings.ToLower(p.filter.Value())); at == 0 {
			first = append(first, i)
		} else if at > 0 {
			rest = append(rest, i)
		}
	}
	p.matches, p.selected = slices.Concat(first, rest), 0
}

func (p *picker) Compose(area canvas.Rect) {
	// Room for the longest detail, so that the list keeps still.
	detailRows := 0
	for _, i := range p.items {
		detailRows = max(detailRows, len(i.detail(area.W)))
	}
	p.Area, p.rows = area, max(1, min(len(p.items), area.H-4-detailRows))

	filter, hints := p.filter.Line(), []Hint{{"↑ ↓", "choose", 3}, {"enter", p.verb, 1}, {"esc", "back", 0}}
	if !p.filtering {
		filter, hints = quiet("type to filter"), append(hints, Hint{"q", "quit", 2})
	}
	title := canvas.Cat(strong("hitchlab  "), p.title)
	if p.filtering || title.Width()+filter.Width() < area.W {
		title = canvas.Spread(title, filter, area.W)
	}
	list, position, detail := []canvas.Line{quiet("No matches.")}, "", []canvas.Line(nil)
	if len(p.matches) > 0 {
		list, position, detail = p.list(), fmt.Sprintf(" %d of %d", p.selected+1, len(p.matches)), p.matches[p.selected].detail(area.W)
	}
	rule := canvas.Cat(canvas.Faint.Line(strings.Repeat("─", max(0, area.W-len(position)))), quiet(position))
	p.set(title, slices.Concat([]canvas.Line{nil}, Filled(list, p.rows), []canvas.Line{rule}, detail), HintLine(area.W, hints...))
}

// list returns the matches in view. A glyph marks the selected row, as well as an ink.
func (p *picker) list() (lines []canvas.Line) {
	var groups, names, summaries, statuses int // the widths of the columns
	for _, i := range p.items {
		if i.Group != "" && p.Area.W >= groupsFrom {
			groups = max(groups, canvas.Width(i.Group)+1)
		}
		names, summaries, statuses = max(names, canvas.Width(i.Name)+2), max(summaries, canvas.Width(i.Summary)), max(statuses, i.Status.Width())
	}
	for at := p.top(); at < min(p.top()+p.rows, len(p.matches)); at++ {
		i := p.matches[at]
		line := canvas.Cat(canvas.Blank(2), canvas.Pad(plain(i.Name), names), quiet(i.Summary))
		if at == p.selected {
			line = canvas.Cat(strong("▸ "), canvas.Pad(canvas.Inverse.Line(i.Name), names), strong(i.Summary))
		}
		if i.Status != nil {
			column := min(2+names+summaries+2, p.Area.W-groups-statuses)
			line = canvas.Cat(canvas.Pad(canvas.Cut(line, column-1), column), i.Status)
		}
		if groups == 0 || at > p.top() && i.Group == p.matches[at-1].Group {
			i.Group = ""
		}
		lines = append(lines, canvas.Cat(canvas.Pad(strong(i.Group), groups), line))
	}
	return lines
}
