package tui

import (
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/bubbles/list"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// item is a row of a picker. detail shows under the list, a paragraph each.
type item struct {
	name, summary string
	detail        []string
	choose        func(*model) error
}

// FilterValue implements list.Item.
func (i item) FilterValue() string { return i.name + "\n" + i.summary }

// rows draws items, and marks the selected one with a glyph as well as a style.
type rows struct{ nameWidth int }

func (rows) Height() int                         { return 1 }
func (rows) Spacing() int                        { return 0 }
func (rows) Update(tea.Msg, *list.Model) tea.Cmd { return nil }

func (r rows) Render(w io.Writer, l list.Model, index int, listed list.Item) {
	i, _ := listed.(item)
	line := "  " + padded(i.name, r.nameWidth) + i.summary
	if index == l.Index() {
		line = accent.Render("▸ ") + inverse.Render(i.name) + padded("", r.nameWidth-len(i.name)) + bold.Render(i.summary)
	}
	_, _ = io.WriteString(w, ansi.Truncate(line, l.Width(), "…")) // into memory
}

// picker is a list that filters as the user types.
type picker struct {
	title, verb string
	items       []item
	list        list.Model
	filter      textinput.Model
	filtering   bool
}

func newPicker(title, verb string, items []item, selected int) *picker {
	var listed []list.Item
	var delegate rows
	for _, i := range items {
		listed, delegate.nameWidth = append(listed, i), max(delegate.nameWidth, len(i.name)+2)
	}
	l := list.New(listed, delegate, 80, len(items))
	l.SetShowTitle(false)
	l.SetShowFilter(false)
	l.SetShowStatusBar(false)
	l.SetShowPagination(false)
	l.SetShowHelp(false)
	l.Styles.NoItems, l.Filter, l.InfiniteScrolling = unstyled, containing, true
	l.SetStatusBarItemName("match", "matches")
	l.Select(max(selected, 0))
	return &picker{title: title, verb: verb, items: items, list: l, filter: newInput("filter: ")}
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

func (p *picker) press(m *model, msg tea.KeyMsg) error {
	switch msg.Type {
	case tea.KeyEsc:
		m.overlay = nil
	case tea.KeyEnter:
		if i, ok := p.list.SelectedItem().(item); ok {
			m.overlay = nil
			return i.choose(m)
		}
	case tea.KeyUp, tea.KeyShiftTab:
		p.list.CursorUp()
	case tea.KeyDown, tea.KeyTab:
		p.list.CursorDown()
	case tea.KeyPgUp, tea.KeyPgDown, tea.KeyLeft, tea.KeyRight, tea.KeyHome, tea.KeyEnd:
		p.list, _ = p.list.Update(msg)
	default:
		if msg.String() != "/" {
			p.filter, _ = p.filter.Update(msg)
			p.list.SetFilterText(p.filter.Value())
		}
		p.filtering = p.filter.Value() != "" || msg.String() == "/"
	}
	return nil
}

func (p *picker) view(_ *model, width, height int) string {
	describe := func(i item) string {
		var paragraphs []string
		for _, text := range i.detail {
			paragraphs = append(paragraphs, wrap(text, min(width, 100)))
		}
		return strings.Join(paragraphs, "\n")
	}
	// Room for the longest, so that the list keeps still.
	detailRows := 0
	for _, i := range p.items {
		detailRows = max(detailRows, lineCount(describe(i)))
	}
	listRows := max(1, min(len(p.items), height-4-detailRows))
	if p.list.Width() != width || p.list.Height() != listRows {
		p.list.SetSize(width, listRows)
	}

	filter := "type to filter"
	if p.filtering {
		filter = p.filter.View()
	}
	position, detail := "", ""
	if i, ok := p.list.SelectedItem().(item); ok {
		position, detail = fmt.Sprintf(" %d of %d", p.list.Index()+1, len(p.list.VisibleItems())), describe(i)
	}
	rule := dim.Render(strings.Repeat("─", max(0, width-len(position)))) + position
	lines := strings.Split(strings.Join([]string{spread(bold.Render("hitchlab")+"  "+p.title, filter, width), "", p.list.View(), rule, detail}, "\n"), "\n")
	lines = append(lines, make([]string, height)...)[:height-1]
	hints := []hint{{"↑↓", "choose", 3}, {"enter", p.verb, 1}, {"esc", "back", 0}}
	if !p.filtering {
		hints = append(hints, hint{"q", "quit", 2})
	}
	return strings.Join(append(lines, hintLine(width, hints...)), "\n")
}
