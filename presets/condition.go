package presets

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// sameWithin is how near two figures must be to count as equal.
const sameWithin = 0.001

// Condition compares a figure of a run with a value, or with another figure.
type Condition struct {
	Comparison
	left, right figure
	// unmet is the lesson's own words for when it is false, if it has any.
	unmet Template
}

// Conditions must all hold.
type Conditions []Condition

func parseCondition(text string) (c Condition, err error) {
	comparison, ok := ParseComparison(text)
	if !ok {
		return c, fmt.Errorf(`%.60q is not a figure, one of < <= == != >= >, and a value, as in "total.panics >= 1"`, text)
	}
	c.Comparison = comparison
	if c.left, err = parseFigure(c.Left); err != nil {
		return c, err
	}
	if setting := c.left.setting; setting != nil { // its values have words of their own, such as "2ms" and "off"
		var action sim.Action
		action, err = setting.Parse(c.Right)
		c.right = figure{fixed: action.Value(), words: setting.Show(action.Value())}
	} else if number, ok := c.Number(); ok {
		c.right = figure{fixed: number, words: c.Right + c.left.unit}
	} else {
		c.right, err = parseFigure(c.Right)
	}
	return c, err
}

// read takes a list whose items are comparisons, or tables that add the words
// to show while a comparison is false.
func (cs *Conditions) read(list *node) error {
	return each(func(item *node) error {
		var when Conditions
		var unmet Template
		read := appended(&when, parseCondition)
		if item.shape == tableShape {
			read = keys{"when": read, "unmet": into(&unmet, template(longestPrompt))}.read
		}
		err := read(item)
		if err == nil && len(when) == 0 {
			return errors.New(`this condition has no when, such as when = "total.panics == 0"`)
		}
		for _, c := range when {
			c.unmet = unmet
			*cs = append(*cs, c)
		}
		return err
	})(list)
}

// Met reports whether the condition holds at that moment.
func (c Condition) Met(r Readings) bool {
	return c.Holds(c.left.value(r), c.right.value(r), sameWithin)
}

// FirstUnmet returns the index of the first false condition, or -1.
func (cs Conditions) FirstUnmet(r Readings) int {
	return slices.IndexFunc(cs, func(c Condition) bool { return !c.Met(r) })
}

// Hold reports whether every condition is met.
func (cs Conditions) Hold(r Readings) bool { return cs.FirstUnmet(r) < 0 }

var operatorWords = map[string]string{"<": "under ", "<=": "at most ", "!=": "other than ", ">=": "at least ", ">": "over "}

// Unmet says in a sentence what the first false condition needs. It is empty if all hold.
func (cs Conditions) Unmet(r Readings) string {
	first := cs.FirstUnmet(r)
	if first < 0 {
		return ""
	}
	c := &cs[first]
	if c.unmet != "" {
		return c.unmet.Fill(r)
	}
	wanted := c.right.words
	if c.right.of != nil {
		wanted += " (" + c.right.text(r) + c.right.unit + ")"
	}
	sentence := fmt.Sprintf("%s is %s%s, and must be %s%s.", c.left.words, c.left.text(r), c.left.unit, operatorWords[c.Operator], wanted)
	return strings.ToUpper(sentence[:1]) + sentence[1:]
}

// Where returns the conditions that pass a test.
func (cs Conditions) Where(wanted func(Condition) bool) Conditions {
	return slices.DeleteFunc(slices.Clone(cs), func(c Condition) bool { return !wanted(c) })
}

// total returns the name of the total that is tested, or "" for another figure.
func (c Condition) total() string {
	_, name, _ := strings.Cut(c.Left, "total.")
	return name
}

// WantsNone reports whether a total must stay at 0, which one bad frame spoils.
func (c Condition) WantsNone() bool {
	return c.total() != "" && c.Right == "0" && (c.Operator == "==" || c.Operator == "<=")
}

// CanBeLucky reports whether a short stretch of frames can meet the condition
// by luck: it is on a rate, or keeps a total low.
func (c Condition) CanBeLucky() bool {
	isRate := strings.HasSuffix(c.total(), "_per_second") || c.total() == "game_speed"
	return isRate || c.WantsNone() || c.total() != "" && c.Operator[0] == '<'
}
