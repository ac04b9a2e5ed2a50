package presets_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

func coreCards(t *testing.T) (cards []presets.Card) {
	t.Helper()
	for _, name := range presets.LessonNames() {
		lesson, err := presets.OpenLesson(name)
		if err != nil {
			t.Fatal(err)
		}
		if lesson.Core {
			cards = append(cards, lesson.Cards...)
		}
	}
	return cards
}

// A learner who skips a card must start the next as if they had solved it.
func TestTheCourseGrowsOneLoop(t *testing.T) {
	var before presets.Exercise
	for _, card := range coreCards(t) {
		next := card.Exercise
		if !next.Carry {
			continue
		}
		if before.Carry && !next.Blank && next.Code != before.Solution {
			t.Errorf("%s does not start from the last solution", card.ID)
		}
		for _, rule := range before.Rules {
			if !slices.Contains(next.Rules, rule) {
				t.Errorf("%s lets the rule %s break again", card.ID, rule)
			}
		}
		before = next
	}
	if len(before.Rules) != 7 {
		t.Errorf("the finished loop holds only %v", before.Rules)
	}
}

func TestTheCourseBuildsTheLoopOfTheCodeView(t *testing.T) {
	const frame = "while True:"
	cards, settings := coreCards(t), sim.Defaults()
	for id, withButton := range map[string]bool{"write-limit": false, "write-latch": true} {
		listing, err := settings.Listing(withButton)
		_, shown, _ := strings.Cut(listing, frame)
		_, built, _ := strings.Cut(cards[slices.IndexFunc(cards, func(c presets.Card) bool { return c.ID == id })].Exercise.Solution, frame)
		if err != nil || built != shown {
			t.Errorf("%s builds%s\nand the code view shows%s\n%v", id, built, shown, err)
		}
	}
}

func TestNoPlaceHoldsMostOfTheCoursesRightAnswers(t *testing.T) {
	right, questions := map[int]int{}, 0
	for _, card := range coreCards(t) {
		if len(card.Choices) > 0 {
			right[card.Answer]++
			questions++
		}
	}
	for place := range 3 {
		if share := float64(right[place]) / float64(questions); share < 0.2 || share > 0.4 {
			t.Errorf("choice %d is right on %d of %d cards", place+1, right[place], questions)
		}
	}
}
