package tui

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/presets"
)

// planRow matches a row of a plan: from, to, the lesson, and what the students write.
var planRow = regexp.MustCompile("(?m)^\\| (\\d+)–(\\d+) \\| `([a-z-]+)` \\|[^|]+\\|([^|]*)\\|$")

func TestTheWorkshopsPlansFollowTheCourse(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../docs/workshop.md")
	if err != nil {
		t.Fatal(err)
	}
	names, rows := presets.LessonNames(), planRow.FindAllStringSubmatch(string(page), -1)
	minute, inShortPlan := "0", map[string]bool{}
	shortPlanOver := false
	for i, row := range rows {
		from, to, name, writes := row[1], row[2], row[3], strings.TrimSpace(row[4])
		if from != minute || name != names[i] {
			t.Fatalf("%s starts at minute %s, where %s should start at %s", name, from, names[i], minute)
		}
		cards := builtInLesson(t, name).Cards
		hasCode := slices.ContainsFunc(cards, func(c presets.Card) bool { return c.Type == presets.CodeCard })
		if hasCode != (writes != "") {
			t.Errorf("%s has a code card: %v, but the plan says that students write %q", name, hasCode, writes)
		}
		inShortPlan[name] = !shortPlanOver
		minute, shortPlanOver = to, shortPlanOver || to == "45"
	}
	if !shortPlanOver || minute != "90" {
		t.Errorf("a lesson ends at minute 45: %v, and the last ends at %s", shortPlanOver, minute)
	}
	for _, name := range names {
		if starred := builtInLesson(t, name).Workshop; starred != inShortPlan[name] {
			t.Errorf("%s has a star: %v, but is in the 45-minute plan: %v", name, starred, inShortPlan[name])
		}
	}
}

func builtInLesson(t *testing.T, name string) *presets.Lesson {
	t.Helper()
	lesson, err := presets.OpenLesson(name)
	if err != nil {
		t.Fatal(err)
	}
	return lesson
}
