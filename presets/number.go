package presets

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Number is a figure of the run or a fixed answer, for the learner to predict.
type Number struct {
	// Within is how far off a right answer may be.
	Within float64
	// Unit is shown after the number, and may be typed after it.
	Unit string

	figure figure
	fixed  bool
}

const mostDecimals = 9

// read takes a figure's name, or a fixed answer.
func (n *Number) read(text string) error {
	value, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	if err != nil && !typedNumber.MatchString(text) {
		n.figure, err = parseFigure(text)
		return err
	}
	const tooLarge = 1e12
	if err != nil || math.IsNaN(value) || math.Abs(value) >= tooLarge {
		return fmt.Errorf(`number cannot be %.40q: it takes a figure, or a bare number of up to 12 digits, as in number = 110 with unit = "ms"`, text)
	}
	n.figure, n.fixed = constant(value), true
	_, fraction, _ := strings.Cut(strconv.FormatFloat(value, 'f', -1, 64), ".")
	n.figure.decimals = min(len(fraction), mostDecimals)
	return nil
}

// rounding keeps an answer that is exactly Within off from failing by a last bit.
const rounding = 1e-9

// Value returns the figure at that moment.
func (n Number) Value(r Readings) float64 { return n.figure.value(r) }

// Accepts reports whether the guess is near enough to the figure.
func (n Number) Accepts(guess float64, r Readings) bool {
	return math.Abs(guess-n.Value(r)) <= n.Within+rounding
}

// Truth returns the figure and its unit, with enough decimals to be accepted.
func (n Number) Truth(r Readings) string {
	for decimals := n.figure.decimals; ; decimals++ {
		scale := math.Pow10(decimals)
		if rounded := math.Round(n.Value(r)*scale) / scale; n.Accepts(rounded, r) || decimals >= mostDecimals {
			return n.Show(rounded)
		}
	}
}

// Show returns a value with the unit.
func (n Number) Show(value float64) string {
	if value == 0 {
		value = 0 // not -0
	}
	return strings.TrimSpace(strconv.FormatFloat(value, 'f', -1, 64) + " " + n.Unit)
}

var typedNumber = regexp.MustCompile(`^([+-]?(?:\d+[.,]?\d*|[.,]\d+))\s*(.*)$`)

// Parse reads what a learner typed. It takes a decimal comma, and the unit after the number.
func (n Number) Parse(text string) (float64, error) {
	text = strings.TrimSpace(text)
	if match := typedNumber.FindStringSubmatch(text); match != nil && n.isUnit(match[2]) {
		if value, err := strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1), 64); err == nil {
			return value, nil
		}
	}
	if n.Unit != "" {
		return 0, fmt.Errorf("%.20q is not a number in %s: type one such as 12 or 0.5", text, n.Unit)
	}
	return 0, fmt.Errorf("%.20q is not a number: type one such as 12 or 0.5", text)
}

// isUnit takes "1 step" where the unit is steps, and x for a sign that few keyboards have.
func (n Number) isUnit(typed string) bool {
	typed, unit := strings.ToLower(typed), strings.ToLower(n.Unit)
	return typed == "" || typed == unit || len(typed) > 2 && typed+"s" == unit || typed == "x" && unit == "×"
}

func parseWithin(value string) (float64, error) {
	within, err := strconv.ParseFloat(value, 64)
	if err != nil || math.IsNaN(within) || math.IsInf(within, 0) || within < 0 {
		return 0, fmt.Errorf("within cannot be %.40q: it takes a number from 0, such as 0.5", value)
	}
	return within, nil
}
