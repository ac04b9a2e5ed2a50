package presets

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Comparison is the three parts of a test such as "total.panics >= 1". A
// lesson's conditions and --expect each say what the two sides may name.
type Comparison struct{ Left, Operator, Right string }

var comparisonForm = regexp.MustCompile(`^\s*([\w.-]+)\s*(<=|>=|==|!=|<|>)\s*(\S.*?)\s*$`)

// ParseComparison reads a name, one of < <= == != >= >, and a value.
func ParseComparison(text string) (c Comparison, ok bool) {
	parts := comparisonForm.FindStringSubmatch(text)
	if parts == nil {
		return c, false
	}
	return Comparison{parts[1], parts[2], parts[3]}, true
}

// Number returns the right side, if it is a plain number.
func (c Comparison) Number() (value float64, ok bool) { return parseNumber(c.Right) }

// Holds tests the values of the two sides. Those within the tolerance of each other are equal.
func (c Comparison) Holds(left, right, tolerance float64) bool {
	switch {
	case left-right < -tolerance:
		return strings.ContainsAny(c.Operator, "<!")
	case left-right > tolerance:
		return strings.ContainsAny(c.Operator, ">!")
	}
	return c.Operator == "==" || c.Operator == "<=" || c.Operator == ">="
}

func (c Comparison) String() string { return c.Left + " " + c.Operator + " " + c.Right }

func parseNumber(text string) (value float64, ok bool) {
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil && !math.IsNaN(value)
}
