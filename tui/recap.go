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
const recapWidth = 68

// paragraph is text that hangs beside its mark.
type paragraph struct{ mark, text canvas.Line }

// finish closes a lesson with its score and recap. It is done unless its last card was skipped.
func (b *library) finish(l course.Lesson) error {
	tick := canvas.Good.Line("✓ ")
	page := []paragraph{{canvas.Blank(2), strong(cmp.Or(l.Title, l.Name) + ": its last card is still to do")}}
	if !(entry{l, b.store.Standing(l)}).skippedEnd() {
		b.store.Finish(l)
		page[0] = paragraph{tick, strong(cmp.Or(l.Title, l.Name) + " is done")}
	}
	core, _, err := b.entries()
	if err != nil {
		return err
	}
	if s := b.store.Standing(l); s.Scored > 0 {
		score := fmt.Sprintf("%d of %d right at the first try", s.Right, s.Scored)
		if skipped := s.Scored - len(s.Answers); skipped > 0 {
			score += fmt.Sprintf(", %d skipped", skipped)
		}
		page = append(page, paragraph{canvas.Blank(2), quiet(score)})
	}
	for _, line := range l.Recap {
		page = append(page, paragraph{quiet("· "), canvas.Prose(line)})
	}
	// The learner's loop is built through the whole core.
	lessons := []course.Lesson{l}
	if l.Core && l.File == "" {
		lessons = nil
		for _, e := range core {
			lessons = append(lessons, e.Lesson)
		}
	}
	loop, _ := b.store.Loop(lessons...)
	if loop.Code != "" && l.Core && !slices.ContainsFunc(core, entry.isCoreToDo) {
		page = append(page, paragraph{tick, canvas.Cat(strong("That is the whole course. Press "), canvas.Chip(lesson.SaveKey), strong(" to save your loop."))})
	}
	b.showRecap(page, loop.Code)
	return nil
}

// showRecap opens the page, which leads to the list of lessons. It offers to save the code, if there is any.
func (b *library) showRecap(page []paragraph, code string) {
	sheet, shown := &widget.Sheet{Title: "recap"}, page
	leave := func() error {
		b.focus.Remove(sheet)
		return b.leaveLesson()
	}
	sheet.Keys = map[string]func() error{"enter": leave, "esc": leave}
	hints := []widget.Hint{hint("enter", "lessons", 0), hint("q", "quit", 2)}
	if code != "" {
		hints = slices.Insert(hints, 1, hint(lesson.SaveKey, "save your loop", 1))
		sheet.Keys[lesson.SaveKey] = func() error {
			shown = slices.Clone(page)
			for _, line := range b.save(code) {
				shown = append(shown, paragraph{canvas.Blank(2), line})
			}
			sheet.Scroll.YOffset = math.MaxInt32 // to the end, where that is said
			return nil
		}
	}
	sheet.Text = func(width, rows int) []canvas.Line { return centred(shown, width, rows) }
	sheet.Footer = func(width int) canvas.Line {
		if sheet.Scroll.TotalLineCount() > sheet.Scroll.Height {
			return widget.HintLine(width, slices.Insert(slices.Clone(hints), 1, hint("↑ ↓", "more", 1))...)
		}
		return widget.HintLine(width, hints...)
	}
	b.focus.Push(sheet)
}

// save writes the learner's loop to a file, and returns what to say of that.
func (b *library) save(code string) []canvas.Line {
	if err := b.cards.Files.Save(code); err != nil {
		return []canvas.Line{canvas.Alarm.Line(err.Error())}
	}
	return b.cards.Files.Saved(code)
}

func centred(page []paragraph, width, rows int) (lines []canvas.Line) {
	margin := canvas.Blank((width - recapWidth) / 2)
	for _, p := range page {
		lines = append(append(lines, nil), hanging(canvas.Cat(margin, p.mark), p.text, margin.Width()+min(width, recapWidth))...)
	}
	return slices.Concat(make([]canvas.Line, max(0, rows-len(lines)+2)/3), lines[1:])
}
