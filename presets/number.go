package presets

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/hitchlab/hitchlab/loop/words"
)

// Number is a figure of the run or a fixed answer, for the learner to predict.
type Number struct {
	// Within is how far off a right answer may be.
	Within float64
	// Unit is shown after the number, and may be typed after it.
	Unit string

	answer figure
}

const mostDecimals = 9

// parseAnswer takes a figure's name, or a fixed answer.
func (n *Number) parseAnswer(text string) (err error) {
	const tooLarge = 1e12
	value, isNumber := parseNumber(strings.ReplaceAll(text, "_", ""))
	switch {
	case isNumber && math.Abs(value) < tooLarge:
		_, fraction, _ := strings.Cut(words.Exact(value), ".")
		n.answer = figure{fixed: value, decimals: min(len(fraction), mostDecimals)}
	case isNumber || typedNumber.MatchString(text):
		err = fmt.Errorf(`number cannot be %.40q: it takes a figure, or a bare number of up to 12 digits, as in number = 110 with unit = "ms"`, text)
	default:
		n.answer, err = parseFigure(text)
	}
	return err
}

func parseWithin(value string) (float64, error) {
	within, ok := parseNumber(value)
	if !ok || within < 0 || within > math.MaxFloat64 {
		return 0, fmt.Errorf("within cannot be %.40q: it takes a number from 0, such as 0.5", value)
	}
	return within, nil
}

func (n *Number) isFixed() bool { return n.answer.of == nil }

// Value returns the answer at that moment. A fixed one needs no readings.
func (n *Number) Value(r Readings) float64 { return n.answer.value(r) }

// Accepts reports whether the guess is near enough to the answer.
func (n *Number) Accepts(guess float64, r Readings) bool {
	const lastBit = 1e-9 // or a guess that is exactly Within off could fail
	return math.Abs(guess-n.Value(r)) <= n.Within+lastBit
}

// Truth returns the answer and its unit, with enough decimals to be accepted.
func (n *Number) Truth(r Readings) string {
	for decimals := n.answer.decimals; ; decimals++ {
		scale := math.Pow10(decimals)
		if rounded := math.Round(n.Value(r)*scale) / scale; n.Accepts(rounded, r) || decimals >= mostDecimals {
			return n.Show(rounded)
		}
	}
}

// Show returns a value with the unit.
func (n *Number) Show(value float64) string {
	if value == 0 {
		value = 0 // not -0
	}
	return strings.TrimSpace(words.Exact(value) + " " + n.Unit)
}

// typedNumber matches a number or a sum, and whatever follows it.
var typedNumber = regexp.MustCompile(`^([-+*x×/().,\d ]*[\d.,)])\s*(.*)$`)

// Parse reads what a learner typed: a number or a sum, such as 144/60. It takes
// a decimal comma, and the unit at the end.
func (n *Number) Parse(text string) (float64, error) {
	const rounding = 1e6 // so that 1/3 is shown short
	text = strings.TrimSpace(text)
	if parts := typedNumber.FindStringSubmatch(text); parts != nil && n.isUnit(parts[2]) {
		sum := strings.NewReplacer(",", ".", "x", "*", "×", "*").Replace(parts[1])
		if value, ok := parseNumber(sum); ok {
			return value, nil
		}
		result, _ := starlark.EvalOptions(&syntax.FileOptions{}, &starlark.Thread{}, "", sum, nil) // nil is no number
		if value, ok := starlark.AsFloat(result); ok {
			return math.Round(value*rounding) / rounding, nil
		}
	}
	return 0, fmt.Errorf("%.20q is not a number: type one such as %s, or a sum such as 3 * 4", text, n.Show(12))
}

// isUnit takes "1 step" where the unit is steps, and x for a sign that few keyboards have.
func (n *Number) isUnit(typed string) bool {
	typed, unit := strings.ToLower(typed), strings.ToLower(n.Unit)
	return typed == "" || typed == unit || len(typed) > 2 && typed+"s" == unit || typed == "x" && unit == "×"
}
