package widget

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/list"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

const (
	// widestDetail keeps a paragraph easy to read on a wide screen.
	widestDetail = 100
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

// FilterValue implements list.Item.
func (i Item) FilterValue() string { return i.Name + "\n" + i.Summary }

func (i Item) detail(width int) []canvas.Line {
	var lines []canvas.Line
	for _, paragraph := range i.Detail {
		lines = append(lines, canvas.Wrap(paragraph, min(width, widestDetail))...)
	}
	return lines
}

type picker struct {
	title canvas.Line
	verb  string
	items []Item
	// list filters, pages and keeps the cursor. The rows are drawn here.
	list      list.Model
	filter    *Field
	filtering bool
}

// Picker returns a list that filters as the user types. The verb says what enter does.
func Picker(title canvas.Line, verb string, items []Item, selected int) Page {
	var listed []list.Item
	for _, i := range items {
		listed = append(listed, i)
	}
	l := list.New(listed, list.DefaultDelegate{}, 80, len(items))
	l.SetShowTitle(false)
	l.SetShowFilter(false)
	l.SetShowStatusBar(false)
	l.SetShowPagination(false)
	l.SetShowHelp(false)
	l.Filter, l.InfiniteScrolling = containing, true
	l.Select(max(selected, 0))
	return &picker{title: title, verb: verb, items: items, list: l, filter: NewField("filter: ")}
}

// containing puts names that start with the text first. A fuzzy match would
// find nearly every row in their summaries.
func containing(text string, targets []string) []list.Rank {
	var first, rest []list.Rank
	text = strings.ToLower(text)
	for i, target := range targets {
		if at := strings.Index(strings.ToLower(target), text); at == 0 {
			first = append(first, list.Rank{Index: i})
		} else if at > 0 {
			rest = append(rest, list.Rank{Index: i})
		}
	}
	return append(first, rest...)
}

func (p *picker) typing() bool { return p.filtering }

func (p *picker) update(msg tea.Msg) (bool, func() error) {
	if mouse, ok := msg.(tea.MouseMsg); ok {
		return p.mouse(mouse)
	}
	pressed, _ := msg.(tea.KeyMsg)
	return p.press(pressed)
}

func (p *picker) choose() (bool, func() error) {
	i, ok := p.list.SelectedItem().(Item)
	return ok, i.Choose
}

// mouse selects the row that is clicked, to show its detail. A second click chooses it.
func (p *picker) mouse(msg tea.MouseMsg) (bool, func() error) {
	count := len(p.list.VisibleItems())
	first, end := p.list.Paginator.GetSliceBounds(count)
	switch row, turn := first+msg.Y-firstRow, Wheel(msg); {
	case turn != 0:
		p.list.Select(max(0, min(p.list.Index()-turn, count-1)))
	case row < first || row >= end:
	case row == p.list.Index():
		return p.choose()
	default:
		p.list.Select(row)
	}
	return false, nil
}

func (p *picker) press(msg tea.KeyMsg) (bool, func() error) {
	switch msg.Type {
	case tea.KeyEsc:
		return true, nil
	case tea.KeyEnter:
		return p.choose()
	case tea.KeyUp, tea.KeyShiftTab:
		p.list.CursorUp()
	case tea.KeyDown, tea.KeyTab:
		p.list.CursorDown()
	case tea.KeyPgUp, tea.KeyPgDown, tea.KeyLeft, tea.KeyRight, tea.KeyHome, tea.KeyEnd:
		p.list, _ = p.list.Update(msg)
	default:
		if msg.String() != "/" {
			p.filter.Update(msg)
			p.list.SetFilterText(p.filter.Value())
		}
		p.filtering = p.filter.Value() != "" || msg.String() == "/"
	}
	return false, nil
}

// rows returns the list's present page. A glyph marks the selected row, as well as an ink.
func (p *picker) rows(width int) []canvas.Line {
	nameWidth, summaryWidth, statusWidth, groupWidth := 0, 0, 0, 0
	for _, i := range p.items {
		if i.Group != "" && width >= groupsFrom {
			groupWidth = max(groupWidth, canvas.Plain.Line(i.Group).Width()+1)
		}
		nameWidth = max(nameWidth, canvas.Plain.Line(i.Name).Width()+2)
		summaryWidth, statusWidth = max(summaryWidth, canvas.Plain.Line(i.Summary).Width()), max(statusWidth, i.Status.Width())
	}
	visible := p.list.VisibleItems()
	if len(visible) == 0 {
		return []canvas.Line{canvas.Quiet.Line("No matches.")}
	}
	var lines []canvas.Line
	group := ""
	width -= groupWidth
	for at, end := p.list.Paginator.GetSliceBounds(len(visible)); at < end; at++ {
		i, _ := visible[at].(Item)
		line := canvas.Cat(canvas.Blank(2), canvas.Pad(canvas.Plain.Line(i.Name), nameWidth), canvas.Quiet.Line(i.Summary))
		if at == p.list.Index() {
			line = canvas.Cat(canvas.Strong.Line("▸ "), canvas.Pad(canvas.Inverse.Line(i.Name), nameWidth), canvas.Strong.Line(i.Summary))
		}
		if i.Status != nil {
			column := min(2+nameWidth+summaryWidth+2, width-statusWidth)
			line = canvas.Cat(canvas.Pad(canvas.Cut(line, column-1), column), i.Status)
		}
		margin := canvas.Blank(groupWidth)
		if groupWidth > 0 && i.Group != group {
			margin = canvas.Pad(canvas.Leftover.Line(i.Group), groupWidth)
		}
		lines, group = append(lines, canvas.Cat(margin, line)), i.Group
	}
	return lines
}

func (p *picker) compose(width, height int) []canvas.Line {
	// Room for the longest, so that the list keeps still.
	detailRows := 0
	for _, i := range p.items {
		detailRows = max(detailRows, len(i.detail(width)))
	}
	listRows := max(1, min(len(p.items), height-4-detailRows))
	if p.list.Width() != width || p.list.Height() != listRows {
		p.list.SetSize(width, listRows)
	}

	filter, hints := p.filter.Line(), []Hint{Hinted("↑ ↓", "choose", 3), Hinted("enter", p.verb, 1), Hinted("esc", "back", 0)}
	if !p.filtering {
		filter, hints = canvas.Quiet.Line("type to filter"), append(hints, Hinted("q", "quit", 2))
	}
	var position string
	var detail []canvas.Line
	if i, ok := p.list.SelectedItem().(Item); ok {
		position, detail = fmt.Sprintf(" %d of %d", p.list.Index()+1, len(p.list.VisibleItems())), i.detail(width)
	}
	rule := canvas.Cat(canvas.Faint.Line(strings.Repeat("─", max(0, width-len(position)))), canvas.Quiet.Line(position))
	title := canvas.Cat(canvas.Strong.Line("hitchlab  "), p.title)
	if p.filtering || title.Width()+filter.Width() < width {
		title = canvas.Spread(title, filter, width)
	}
	lines := slices.Concat([]canvas.Line{title, nil}, filled(p.rows(width), listRows), []canvas.Line{rule}, detail)
	return append(filled(lines, height-1), HintLine(width, hints...))
}
