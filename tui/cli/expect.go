package cli

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

// expectation compares one number in the JSON with a plain number.
type expectation = presets.Comparison

func parseExpectation(text string) (expectation, error) {
	e, _ := presets.ParseComparison(strings.ToLower(text))
	if bound, ok := e.Number(); !ok || math.IsInf(bound, 0) {
		return e, fmt.Errorf("it cannot be %.60q: it takes a name from the JSON, one of < <= == != >= >, and a plain number, in quotes, as in 'frame_ms.p99 <= 20'", text)
	}
	return e, nil
}

// A histogram leaves out the numbers of steps that never came up.
var histogramCount = regexp.MustCompile(`^(vs\.)?steps_per_(frame|render)\.\d+$`)

// unmetExpectations says what was found for each one that does not hold. A name
// that the JSON lacks is an error, or a slip in it would be a test that always passes.
func unmetExpectations(all []expectation, totals report.Record) (unmet []string, err error) {
	if len(all) == 0 {
		return nil, nil
	}
	data, err := json.Marshal(totals)
	if err != nil {
		return nil, err
	}
	numbers := map[string]*float64{}
	collectNumbers(numbers, "", data)
	for _, e := range all {
		value, known := numbers[e.Left]
		if !known && histogramCount.MatchString(e.Left) {
			value, known = new(float64), true
		}
		bound, _ := e.Number()
		wanted := e.Operator + " " + words.Exact(bound)
		switch {
		case !known && strings.HasPrefix(e.Left, "recorded.") && numbers["recorded.steps"] == nil:
			return nil, wrongf("--expect: %s needs a capture with a steps column", e.Left)
		case !known:
			return nil, wrongf("--expect: %w", sim.Unknown("number", e.Left, slices.Sorted(maps.Keys(numbers))))
		case value == nil:
			unmet = append(unmet, fmt.Sprintf("%s has no value in this run, and should be %s", e.Left, wanted))
		case !e.Holds(*value, bound, 0):
			unmet = append(unmet, fmt.Sprintf("%s is %s, and should be %s", e.Left, words.Exact(*value), wanted))
		}
	}
	return unmet, nil
}

// collectNumbers names each number by its path. A list also counts as its
// length, a flag as 0 or 1, and null as a number with no value.
func collectNumbers(numbers map[string]*float64, path string, data json.RawMessage) {
	var number *float64
	var flag bool
	var list []json.RawMessage
	var object map[string]json.RawMessage
	set := func(value float64) { numbers[path] = &value }
	within := func(key string) string { return strings.TrimPrefix(path+"."+key, ".") }
	switch {
	case json.Unmarshal(data, &number) == nil:
		numbers[path] = number
	case json.Unmarshal(data, &flag) == nil:
		set(map[bool]float64{true: 1}[flag])
	case json.Unmarshal(data, &list) == nil:
		set(float64(len(list)))
		for i, item := range list {
			collectNumbers(numbers, within(strconv.Itoa(i)), item)
		}
	case json.Unmarshal(data, &object) == nil:
		for key, item := range object {
			collectNumbers(numbers, within(key), item)
		}
	}
}
