package tui

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

func workshopSays(t *testing.T, format string, figures ...any) {
	t.Helper()
	page, err := os.ReadFile("../docs/workshop.md")
	if err != nil {
		t.Fatal(err)
	}
	if want := fmt.Sprintf(format, figures...); !strings.Contains(string(page), want) {
		t.Errorf("a run gives %q, which the workshop does not say", want)
	}
}

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

func TestTheWorkshopsOverloadIsWhatARunGives(t *testing.T) {
	var rate, gap []float64
	for _, limit := range []string{"1", "2", "5", "15"} {
		run, err := sim.NewRun(preset(t, "display-60", "step-cost=20.833ms", "max-steps="+limit).Scenario)
		if err != nil {
			t.Fatal(err)
		}
		var f *sim.Frame
		for range 100 {
			f = run.Next(sim.Horizon)
		}
		rate, gap = append(rate, float64(f.Steps)/f.Gap.Seconds()), append(gap, ms(f.Gap))
	}
	workshopSays(t, "%.0f at a limit of 1, %.0f at 2, %.0f at 5 and %.0f at 15, while the frames grow from %.0f ms to %.0f.",
		rate[0], rate[1], rate[2], rate[3], gap[0], gap[3])
}

// Each row of the page is filled from its card's run, as an explanation is.
func TestTheWorkshopsAnswersAreWhatTheCardsGive(t *testing.T) {
	for _, c := range []struct {
		lesson string
		card   int
		row    string
	}{
		{"picture", 7, "| 8 | {frame.leftover_ms:0} ms left of a step of {frame.step_length_ms:0} | Alpha is {frame.alpha:2}"},
		{"accumulator", 0, "| 1 | {frame.carried_ms:0} ms carried, {frame.game_ms:0} passed | {frame.steps} steps, {frame.leftover_ms:0} ms left"},
		{"accumulator", 1, "| 2 | {frame.carried_ms:0} ms carried, {frame.game_ms:0} passed | The other {frame.leftover_ms:0} ms"},
		{"accumulator", 2, "| 3 | {frame.carried_ms:0} ms carried, {frame.game_ms:0} passed | No step"},
		{"accumulator", 3, "| 4 | {frame.carried_ms:0} ms carried, {frame.game_ms:0} passed | {frame.steps} steps, {frame.leftover_ms:0} ms left"},
		{"alpha", 0, "| 1 | {frame.raw_ms:0} ms, with a step of {frame.step_length_ms:0} | {frame.alpha:2}"},
		{"alpha", 2, "One whole step, {frame.draw_delay_ms:0} ms"},
		{"hitches", 0, "| 1 | {frame.raw_ms:0} ms | Nothing is lost: {frame.steps} steps run"},
		{"hitches", 1, "{frame.owed} are owed and {frame.steps} run; {frame.dropped_ms:1} ms is dropped"},
		{"hitches", 1, "{frame.stepped_ms:1} ran and half a step, {frame.leftover_ms:1}, was kept"},
		{"hitches", 2, "moves on {frame.stepped_ms:0} ms; {total.clamped_ms:0} ms is clamped and {frame.dropped_ms:1} ms dropped"},
		{"hitches", 3, "{frame.steps} steps run in one frame"},
		{"spiral", 1, "{frame.steps} steps a frame"},
	} {
		lesson, err := presets.ReadLesson(strings.NewReader(fmt.Sprintf(cardExplaining, c.row)))
		if err != nil {
			t.Fatal(err)
		}
		row := lesson.Cards[0].Explain
		lesson, err = presets.OpenLesson(c.lesson)
		if err != nil {
			t.Fatal(err)
		}
		lesson.Cards = lesson.Cards[c.card:]
		d := sit(t, Config{Lesson: lesson})
		if len(lesson.Cards[0].Choices) == 0 {
			d.play("1 enter") // a number must be given first, and any will do
		}
		if d.cards.Visit().Still() {
			d.play(lesson.Cards[0].Key)
		}
		d.wait(longestWatch)
		workshopSays(t, "%s", row.Fill(d.cards.Visit().Readings()))
	}
}

const cardExplaining = `title = "t"
belief = "b"
[[card]]
ask = "a"
choices = ["a", "b"]
answer = 1
key = "h"
press = "p"
until = "total.frames > 0"
explain = %q
`

func TestTheWorkshopsTasksCanBeDone(t *testing.T) {
	sit(t, Config{}).play("S S S S 9s space N").shows("step rate 1000", "PANIC", "7 steps owed")
}

func TestTheWorkshopsGoalsAreItsLessonsLastCards(t *testing.T) {
	for _, name := range []string{"hitches", "spiral"} {
		lesson, err := presets.OpenLesson(name)
		if err != nil {
			t.Fatal(err)
		}
		last := lesson.Cards[len(lesson.Cards)-1]
		if last.Kind != presets.GoalCard {
			t.Fatalf("%s does not end with a goal", name)
		}
		workshopSays(t, "`hitchlab learn %s --card %d`", name, len(lesson.Cards))
		workshopSays(t, "| `%s`", last.Solution[0])
	}
}
