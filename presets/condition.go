package presets

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Conditions are comparisons such as "total.panics >= 1", which must all hold.
type Conditions []condition

type condition struct {
	left, right figure
	// holds tests the left figure minus the right.
	holds func(difference float64) bool
}

// sameWithin is how near two figures must be to count as equal.
const sameWithin = 0.001

func below(difference float64) bool { return difference < -sameWithin }
func above(difference float64) bool { return difference > sameWithin }

var operators = map[string]func(difference float64) bool{
	"<":  below,
	">":  above,
	"<=": func(d float64) bool { return !above(d) },
	">=": func(d float64) bool { return !below(d) },
	"==": func(d float64) bool { return !below(d) && !above(d) },
	"!=": func(d float64) bool { return below(d) || above(d) },
}

var comparison = regexp.MustCompile(`^\s*([\w.-]+)\s*(<=|>=|==|!=|<|>)\s*(\S.*?)\s*$`)

func parseCondition(text string) (condition, error) {
	match := comparison.FindStringSubmatch(text)
	if match == nil {
		return condition{}, fmt.Errorf(`%.60q is not a figure, one of < <= == != >= >, and a value, as in "total.panics >= 1"`, text)
	}
	name, operator, value := match[1], match[2], match[3]
	left, err := parseFigure(name)
	if err != nil {
		return condition{}, err
	}
	right, err := parseComparand(name, value)
	return condition{left: left, right: right, holds: operators[operator]}, err
}

// parseComparand reads what the named figure is compared with: a number,
// another figure, or for a setting its own words, such as "2ms" or "off".
func parseComparand(name, value string) (figure, error) {
	if _, setting, isSetting := strings.Cut(name, "setting."); isSetting {
		action, err := sim.ParseAction(setting + "=" + value)
		return constant(action.Value()), err
	}
	number, err := strconv.ParseFloat(value, 64)
	if err != nil || math.IsNaN(number) {
		return parseFigure(value)
	}
	return constant(number), nil
}

func constant(value float64) figure {
	return figure{of: func(Reading) float64 { return value }}
}

// Hold reports whether every condition is met.
func (cs Conditions) Hold(r Readings) bool {
	for _, c := range cs {
		if !c.holds(c.left.value(r) - c.right.value(r)) {
			return false
		}
	}
	return true
}
