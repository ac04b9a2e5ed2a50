package presets

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Conditions are comparisons such as "total.panics >= 1", which must all hold.
type Conditions []condition

type condition struct {
	// name, operator and value are the three parts as they were written.
	name, operator, value string
	left, right           figure
	// holds tests the left figure minus the right.
	holds func(difference float64) bool
	// unmet is the lesson's own words for when it is false, if it has any.
	unmet Template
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
	return condition{name: name, operator: operator, value: value, left: left, right: right, holds: operators[operator]}, err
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

// readConditions reads a list whose items are comparisons, or tables that add
// the words to show while a comparison is false.
func readConditions(to *Conditions) reader {
	return each(func(node *tomlNode) error {
		if _, err := node.Pairs(); err != nil {
			return appended((*[]condition)(to), parseCondition)(node)
		}
		var when Conditions
		var unmet Template
		err := keys{"when": appended((*[]condition)(&when), parseCondition), "unmet": into(&unmet, parseUnmet)}.read(node)
		if err != nil {
			return err
		}
		if len(when) == 0 {
			return errors.New(`this condition has no when, such as when = "total.panics == 0"`)
		}
		for _, c := range when {
			c.unmet = unmet
			*to = append(*to, c)
		}
		return nil
	})
}

func parseUnmet(value string) (Template, error) {
	if _, err := prose(longestPrompt)(value); err != nil {
		return Template{}, err
	}
	return parseTemplate(value)
}

func (c condition) met(r Readings) bool { return c.holds(c.left.value(r) - c.right.value(r)) }

// Hold reports whether every condition is met.
func (cs Conditions) Hold(r Readings) bool {
	return !slices.ContainsFunc(cs, func(c condition) bool { return !c.met(r) })
}

// Unmet says in a sentence what the first false condition needs. It is empty if all hold.
func (cs Conditions) Unmet(r Readings) string {
	for _, c := range cs {
		if c.met(r) {
			continue
		}
		if words := c.unmet.Fill(r); words != "" {
			return words
		}
		return c.needs(r)
	}
	return ""
}

// String returns the conditions as a lesson file has them.
func (cs Conditions) String() string {
	texts := make([]string, len(cs))
	for i, c := range cs {
		texts[i] = c.name + " " + c.operator + " " + c.value
	}
	return strings.Join(texts, ", ")
}

func (cs Conditions) only(wanted func(condition) bool) Conditions {
	return slices.DeleteFunc(slices.Clone(cs), func(c condition) bool { return !wanted(c) })
}

func (c condition) onTotal() bool { return strings.Contains(c.name, "total.") }

func (c condition) wantsNone() bool {
	return c.onTotal() && c.value == "0" && (c.operator == "==" || c.operator == "<=")
}

// Zeros returns the conditions that want a total to stay at 0, which one bad frame spoils.
func (cs Conditions) Zeros() Conditions { return cs.only(condition.wantsNone) }

// Lasting returns the conditions that a short stretch of frames can meet by
// luck: those on a rate, and those that keep a total low.
func (cs Conditions) Lasting() Conditions {
	return cs.only(func(c condition) bool {
		isRate := strings.HasSuffix(c.name, "_per_second") || strings.HasSuffix(c.name, "_speed")
		return c.wantsNone() || c.onTotal() && (isRate || strings.HasPrefix(c.operator, "<"))
	})
}
