package widget

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/list"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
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
	Status diagram.Line
	// Detail shows under the list, a paragraph each.
	Detail []diagram.Line
	Choose func() error
}

// FilterValue implements list.Item.
func (i Item) FilterValue() string { return i.Name + "\n" + i.Summary }

func (i Item) detail(width int) []diagram.Line {
	var lines []diagram.Line
	for _, paragraph := range i.Detail {
		lines = append(lines, spans.Wrap(paragraph, min(width, widestDetail))...)
	}
	return lines
}

type picker struct {
	title diagram.Line
	verb  string
	items []Item
	// list filters, pages and keeps the cursor. The rows are drawn here.
	list      list.Model
	filter    *Field
	filtering bool
}

// Picker returns a list that filters as the user types. The verb says what enter does.
func Picker(title diagram.Line, verb string, items []Item, selected int) Page {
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
func (p *picker) rows(width int) []diagram.Line {
	nameWidth, summaryWidth, statusWidth, groupWidth := 0, 0, 0, 0
	for _, i := range p.items {
		if i.Group != "" && width >= groupsFrom {
			groupWidth = max(groupWidth, spans.Plain(i.Group).Width()+1)
		}
		nameWidth = max(nameWidth, spans.Plain(i.Name).Width()+2)
		summaryWidth, statusWidth = max(summaryWidth, spans.Plain(i.Summary).Width()), max(statusWidth, i.Status.Width())
	}
	visible := p.list.VisibleItems()
	if len(visible) == 0 {
		return []diagram.Line{spans.Quiet("No matches.")}
	}
	var lines []diagram.Line
	group := ""
	width -= groupWidth
	for at, end := p.list.Paginator.GetSliceBounds(len(visible)); at < end; at++ {
		i, _ := visible[at].(Item)
		line := spans.Cat(spans.Blank(2), spans.Pad(spans.Plain(i.Name), nameWidth), spans.Quiet(i.Summary))
		if at == p.list.Index() {
			line = spans.Cat(spans.Strong("▸ "), spans.Pad(spans.In(diagram.Inverse, i.Name), nameWidth), spans.Strong(i.Summary))
		}
		if i.Status != nil {
			column := min(2+nameWidth+summaryWidth+2, width-statusWidth)
			line = spans.Cat(spans.Pad(spans.Cut(line, column-1), column), i.Status)
		}
		margin := spans.Blank(groupWidth)
		if groupWidth > 0 && i.Group != group {
			margin = spans.Pad(spans.In(diagram.Leftover, i.Group), groupWidth)
		}
		lines, group = append(lines, spans.Cat(margin, line)), i.Group
	}
	return lines
}

func (p *picker) compose(width, height int) []diagram.Line {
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
		filter, hints = spans.Quiet("type to filter"), append(hints, Hinted("q", "quit", 2))
	}
	var position string
	var detail []diagram.Line
	if i, ok := p.list.SelectedItem().(Item); ok {
		position, detail = fmt.Sprintf(" %d of %d", p.list.Index()+1, len(p.list.VisibleItems())), i.detail(width)
	}
	rule := spans.Cat(spans.In(diagram.Faint, strings.Repeat("─", max(0, width-len(position)))), spans.Quiet(position))
	title := spans.Cat(spans.Strong("hitchlab  "), p.title)
	if p.filtering || title.Width()+filter.Width() < width {
		title = spans.Spread(title, filter, width)
	}
	lines := slices.Concat([]diagram.Line{title, nil}, filled(p.rows(width), listRows), []diagram.Line{rule}, detail)
	return append(filled(lines, height-1), HintLine(width, hints...))
}
