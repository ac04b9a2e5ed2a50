package tui

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/presets"
)

// planRow matches a row of the plan: from, to, the lesson if it is one, and what the students write.
var planRow = regexp.MustCompile("(?m)^\\| (\\d+)–(\\d+) \\| (?:`([a-z-]+)`|[^|]+) \\|([^|]*)\\|$")

func TestTheWorkshopsPlanHasTheStarredLessons(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../docs/workshop.md")
	if err != nil {
		t.Fatal(err)
	}
	var planned []string
	minute := "0"
	for _, row := range planRow.FindAllStringSubmatch(string(page), -1) {
		from, name, writes := row[1], row[3], strings.TrimSpace(row[4])
		if from != minute {
			t.Errorf("%s should start at minute %s", row[0], minute)
		}
		if minute = row[2]; name == "" {
			continue
		}
		planned = append(planned, name)
		hasCode := slices.ContainsFunc(builtInLesson(t, name).Cards, func(c presets.Card) bool { return c.Type == presets.CodeCard })
		if hasCode != (writes != "") {
			t.Errorf("%s has a code card: %v, but the plan says that students write %q", name, hasCode, writes)
		}
	}
	starred := slices.DeleteFunc(presets.LessonNames(), func(name string) bool { return !builtInLesson(t, name).Workshop })
	if minute != "90" || !slices.Equal(planned, starred) {
		t.Errorf("the plan has %v in %s minutes, and the stars are on %v", planned, minute, starred)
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
