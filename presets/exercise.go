package presets

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Exercise is a loop for the learner to mend, and the rules that it must then hold.
type Exercise struct {
	// Code is the script to start from, and Solution one that passes.
	Code, Solution string
	// Carry starts from the learner's own code, as it last passed a card with Carry.
	Carry bool
	// Rules are ids of hitchlab check.
	Rules []string
	// LongestFrame, unless it is 0, tightens the rule overload.
	LongestFrame time.Duration
	// Hints go from a nudge to the line to write.
	Hints []string
	// Blind tells the learner only whether the loop is mended.
	Blind bool
}

// ruleIDs are those of hitchlab check, which this package cannot import.
var ruleIDs = []string{"speed", "fixed", "smooth", "gap", "overload", "input", "uptime"}

// keys leaves out solution, which a goal has too.
func (e *Exercise) keys() keys {
	return keys{
		"code":          into(&e.Code, parseScript),
		"carry":         into(&e.Carry, parseBool),
		"rules":         appended(&e.Rules, e.parseRule),
		"longest-frame": into(&e.LongestFrame, parseLongestFrame),
		"hints":         appended(&e.Hints, e.parseHint),
		"blind":         into(&e.Blind, parseBool),
	}
}

func (e *Exercise) parseRule(value string) (string, error) {
	value = strings.ToLower(value)
	switch {
	case !slices.Contains(ruleIDs, value):
		return "", sim.Unknown("rule", value, ruleIDs)
	case slices.Contains(e.Rules, value):
		return "", fmt.Errorf("the rule %s is given twice", value)
	}
	return value, nil
}

func (e *Exercise) parseHint(value string) (string, error) {
	if len(e.Hints) == mostHints {
		return "", fmt.Errorf("a card has at most %d hints", mostHints)
	}
	return prose(longestCardText)(value)
}

func parseLongestFrame(value string) (time.Duration, error) {
	longest, err := sim.ParseDuration(value)
	if err != nil || longest < time.Millisecond || longest > time.Second {
		return 0, fmt.Errorf(`longest-frame cannot be %.40q: it takes 1ms to 1s, such as "150ms"`, value)
	}
	return longest, nil
}

func (e *Exercise) check(table *tomlNode) error {
	if node := table.Child("script"); node != nil {
		return node.Wrap(errors.New("script does not go on a card with task: its code is what runs"))
	}
	if e.LongestFrame > 0 && !slices.Contains(e.Rules, "overload") {
		return table.Child("longest-frame").Wrap(errors.New("longest-frame tightens overload, which is not in this card's rules"))
	}
	return nil
}
