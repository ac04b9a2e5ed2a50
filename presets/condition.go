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
	signs       string // those of left − right that satisfy it
}

// sameWithin is how near two figures must be to count as equal.
const sameWithin = 0.001

var (
	comparison = regexp.MustCompile(`^\s*([\w.-]+)\s*(<=|>=|==|!=|<|>)\s*(\S.*?)\s*$`)
	signsOf    = map[string]string{"<": "-", "<=": "-0", "==": "0", "!=": "-+", ">=": "0+", ">": "+"}
)

func parseCondition(text string) (c condition, err error) {
	m := comparison.FindStringSubmatch(text)
	if m == nil {
		return c, fmt.Errorf(`%.60q is not a figure, one of < <= == != >= >, and a value, as in "total.panics >= 1"`, text)
	}
	if c.left, err = parseFigure(m[1]); err != nil {
		return c, err
	}
	c.signs = signsOf[m[2]]
	value, notNumber := strconv.ParseFloat(m[3], 64)
	if _, name, isSetting := strings.Cut(m[1], "setting."); isSetting {
		// In the setting's own words, such as "2ms" or "off".
		var action sim.Action
		action, err = sim.ParseAction(name + "=" + m[3])
		value = action.Value()
	} else if notNumber != nil || math.IsNaN(value) {
		c.right, err = parseFigure(m[3])
		return c, err
	}
	c.right.of = func(Reading) float64 { return value }
	return c, err
}

// Hold reports whether every condition is met.
func (cs Conditions) Hold(r Readings) bool {
	for _, c := range cs {
		sign := '0'
		if d := c.left.value(r) - c.right.value(r); d > sameWithin {
			sign = '+'
		} else if d < -sameWithin {
			sign = '-'
		}
		if !strings.ContainsRune(c.signs, sign) {
			return false
		}
	}
	return true
}
