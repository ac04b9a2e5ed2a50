package presets

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// unknownFigure offers the nearest name, since there are too many to list.
func unknownFigure(name string) error {
	typed := strings.ToLower(fmt.Sprintf("%.60s", name))
	distance := func(known string) int {
		_, bare, _ := strings.Cut(known, ".")
		bare = strings.TrimSuffix(bare, "_ms")
		return min(levenshtein.ComputeDistance(typed, known), 1+levenshtein.ComputeDistance(typed, bare))
	}
	nearest := slices.MinFunc(FigureNames(), func(a, b string) int { return distance(a) - distance(b) })
	return fmt.Errorf("unknown figure %.40q; did you mean %s?", name, nearest)
}

var operatorWords = map[string]string{
	"<": "under ", "<=": "at most ", "==": "", "!=": "other than ", ">=": "at least ", ">": "over ",
}

// needs makes a sentence from a false condition, for a lesson that gives none.
func (c condition) needs(r Readings) string {
	subject, unit := figureWords(c.name)
	wanted := c.value + unit
	if c.left.show != nil {
		wanted = c.left.show(c.right.value(r))
	} else if _, err := parseFigure(c.value); err == nil {
		other, otherUnit := figureWords(c.value)
		wanted = fmt.Sprintf("%s (%s%s)", other, c.right.text(r), otherUnit)
	}
	return fmt.Sprintf("%s%s is %s%s, and must be %s%s.",
		strings.ToUpper(subject[:1]), subject[1:], c.left.text(r), unit, operatorWords[c.operator], wanted)
}

// plainNames are for the figures whose own names do not read as English.
var plainNames = map[string]string{
	"raw_ms": "length", "render_delta_ms": "time between draws", "step_length_ms": "step length",
	"real_ms": "time watched", "game_ms": "game time", "dropped_ms": "time dropped",
	"clamped_ms": "time lost to the clamp", "paused_ms": "time paused", "slept_ms": "time slept",
	"stepped_ms": "time stepped", "snapped_ms": "time snapped", "passed_ms": "time passed",
	"stepped_error_ms": "judder without a blend", "interpolated_error_ms": "judder with a blend",
	"jump_peak_cm": "height of the jump", "owed": "number of steps owed",
	"frames_per_second": "frame rate", "steps_per_second": "step rate", "renders_per_second": "draw rate",
	"renders": "number of draws", "presses_lost": "number of lost presses", "presses_doubled": "number of doubled presses",
	"no_step_frames": "number of frames with no step", "one_step_frames": "number of frames with one step",
	"two_step_frames": "number of frames with two steps", "no_step_renders": "number of draws with no step",
	"one_step_renders": "number of draws with one step", "two_step_renders": "number of draws with two steps",
	"walls_passed": "number of walls passed through", "chores_left": "number of chores left",
}

// figureWords names a figure in a sentence, and gives the unit to put after its value.
func figureWords(name string) (subject, unit string) {
	name, ofRunA := strings.CutPrefix(name, "a.")
	group, field, _ := strings.Cut(name, ".")
	bare := field
	for _, u := range []string{"ms", "cm"} {
		if before, found := strings.CutSuffix(field, "_"+u); found {
			bare, unit = before, " "+u
		}
	}
	subject = plainNames[field]
	if subject == "" {
		subject = strings.ReplaceAll(bare, "_", " ")
		if unit == "" && group != "setting" && strings.HasSuffix(bare, "s") {
			subject = "number of " + subject
		}
	}
	switch group {
	case "setting":
		subject = "the setting " + subject
	case "frame":
		subject = "this frame's " + subject
	default:
		subject = "the " + subject
	}
	if ofRunA {
		subject += " in run A"
	}
	return subject, unit
}
