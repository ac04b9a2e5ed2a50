package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/words"
)

func (p *page) strip(e *judge.Result) {
	if len(e.Strip) == 0 {
		return
	}
	p.heading(fmt.Sprintf("Steps per frame (frames 1 to %d; + is ten or more)", len(e.Strip)))
	for row := range slices.Chunk(e.Strip, stripWidth) {
		p.WriteString("  ")
		for _, steps := range row {
			p.WriteByte("0123456789+"[min(steps, 10)])
		}
		p.WriteString("\n")
	}
	h := &e.StepsPerFrame
	values := h.Values()
	slices.SortStableFunc(values, func(a, b int) int { return h.Count(b) - h.Count(a) })
	var parts []string
	for _, steps := range slices.Sorted(slices.Values(values[:min(len(values), mostListed)])) {
		parts = append(parts, fmt.Sprintf("%d ran %d", h.Count(steps), steps))
	}
	if len(values) > mostListed {
		parts = append(parts, "the rest ran other numbers")
	}
	p.say(fmt.Sprintf("Of all %s after frame 0: %s.", words.Count(e.Frames-1, "frame"), strings.Join(parts, ", ")))
}

type entry struct {
	name string
	time time.Duration
}

func (p *page) ledger(e *judge.Result) {
	p.heading("Where the time went (ms)")
	sum := func(total entry, parts ...entry) {
		fmt.Fprintf(&p.Buffer, "  %-28s %14.1f\n", total.name, words.Ms(total.time))
		for i, part := range parts {
			if i == 0 || part.time.Abs() >= 50*time.Microsecond {
				fmt.Fprintf(&p.Buffer, "    %-26s %14.1f\n", part.name, words.Ms(part.time))
			}
		}
	}
	adjusted := "adjusted by snapping"
	if e.Settings.Loop.Kind().Engine != nil {
		adjusted = "held back by smoothing"
	}
	sum(entry{"real time", e.Real}, entry{"passed on to the game", e.Passed - e.Paused}, entry{"paused", e.Paused}, entry{"clamped", e.Clamped},
		entry{"slept through", e.Slept}, entry{adjusted, e.Snapped}, entry{"error in reading the clock", e.ClockError})
	if isOwn(e) {
		sum(entry{"game time brought in", e.Game}, entry{"stepped", e.Stepped}, entry{"lost", e.Dropped}, entry{"still owed", e.Leftover}, entry{"gained", -e.Shift})
		return
	}
	sum(entry{"game time brought in", e.Game}, entry{"stepped", e.Stepped}, entry{"dropped", e.Dropped},
		entry{"change in the leftover", e.Leftover - e.StartLeftover - e.Shift}, entry{"not stepped", -e.Lead})
}

func (p *page) worst(e *judge.Result, notes map[int]string) {
	var lines []string
	for _, f := range e.Worst {
		if e.StandsOut(&f) {
			note := ""
			if text := notes[f.Index]; text != "" {
				note = fmt.Sprintf(" (%s)", text)
			}
			lines = append(lines, fmt.Sprintf("Frame %d, at %s%s: %s", f.Index, words.Length(f.Time), note, diagram.Explain(&f)))
		}
	}
	if len(lines) > 0 {
		p.heading("Worst frames")
	}
	for _, line := range lines {
		p.WriteString(strings.TrimPrefix(Wrap(line, "    "), "  ") + "\n")
	}
}

func (p *page) compare(a, b *judge.Result) {
	lost := "dropped"
	if isOwn(a) || isOwn(b) {
		lost = "lost"
	}
	guard := func(e *judge.Result, count int) string {
		if isOwn(e) {
			return "unseen"
		}
		return fmt.Sprint(count)
	}
	p.heading(fmt.Sprintf("%-30s %14s %14s", "Side by side", "A", "B"))
	for _, row := range []struct {
		name string
		of   func(*judge.Result) string
	}{
		{"frames", func(e *judge.Result) string { return fmt.Sprint(e.Frames) }},
		{"steps", func(e *judge.Result) string { return fmt.Sprint(e.Steps) }},
		{"renders", func(e *judge.Result) string { return fmt.Sprint(e.Renders) }},
		{"game speed", func(e *judge.Result) string { return words.Percent(e.Speed()) }},
		{"panics", func(e *judge.Result) string { return guard(e, e.Panics) }},
		{"clamps", func(e *judge.Result) string { return guard(e, e.Clamps) }},
		{lost, func(e *judge.Result) string { return words.Length(e.Dropped) }},
		{"motion error", func(e *judge.Result) string { return fmt.Sprintf("%.2f ms", e.MotionError()) }},
	} {
		fmt.Fprintf(&p.Buffer, "  %-28s %14s %14s\n", row.name, row.of(a), row.of(b))
	}
}
