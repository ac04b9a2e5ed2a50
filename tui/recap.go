package tui

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/lesson"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// recapWidth leaves margins on a screen of 80 columns.
const recapWidth = 72

// finish closes a lesson with its score and recap. It is done unless its last card was skipped.
func (b *library) finish(l course.Lesson) error {
	title := strong(cmp.Or(l.Title, l.Name))
	page := []canvas.Line{canvas.Cat(title, strong(": its last card is still to do"))}
	if !b.store.SkippedEnd(l) {
		b.store.Finish(l)
		page[0] = canvas.Cat(canvas.Good.Line("✓ "), title, strong(" is done"))
	}
	if s := b.store.Standing(l); s.Scored > 0 {
		score := fmt.Sprintf("%d of %d right", s.Right, s.Scored)
		if len(s.Skipped) > 0 {
			score += fmt.Sprintf(", %d skipped", len(s.Skipped))
		}
		page = append(page, quiet(score))
	}
	for _, line := range l.Recap {
		page = append(page, canvas.Prose(line))
	}
	// The learner's loop is built through the whole course.
	lessons := []course.Lesson{l}
	if l.File == "" {
		lessons = course.BuiltIn()
	}
	loop, _ := b.store.Loop(lessons...)
	b.showRecap(page, loop.Code)
	return nil
}

// showRecap opens a page of paragraphs, which leads to the list of lessons. It offers to save the code, if there is any.
func (b *library) showRecap(page []canvas.Line, code string) {
	sheet, shown := &widget.Sheet{Title: "recap"}, page
	leave := func() error {
		b.focus.Remove(sheet)
		return b.leaveLesson()
	}
	sheet.Keys = map[string]func() error{"enter": leave, "esc": leave}
	hints := []widget.Hint{hint("enter", "lessons", 0), hint("q", "quit", 2)}
	if code != "" {
		hints = slices.Insert(hints, 1, hint(lesson.SaveKey, "save your loop", 1))
		sheet.Keys[lesson.SaveKey] = func() error { //nolint:unparam // other keys of a sheet can fail
			shown = slices.Concat(page, []canvas.Line{strong(b.cards.Save(code))})
			sheet.Scroll.YOffset = math.MaxInt32 // to the end, where that is said
			return nil
		}
	}
	sheet.Text = func(width, rows int) []canvas.Line { return centred(shown, width, rows) }
	sheet.Footer = func(width int) canvas.Line {
		if !sheet.Scroll.AtBottom() {
			return widget.HintLine(width, append(hints, hint("↓", "more", 1))...)
		}
		return widget.HintLine(width, hints...)
	}
	b.focus.Push(sheet)
}

func centred(page []canvas.Line, width, rows int) (lines []canvas.Line) {
	margin := canvas.Blank((width - recapWidth) / 2)
	for _, paragraph := range page {
		lines = append(append(lines, nil), canvas.Hanging(margin, paragraph, width-margin.Width())...)
	}
	return slices.Concat(make([]canvas.Line, max(0, rows-len(lines)+2)/3), lines[1:])
}
