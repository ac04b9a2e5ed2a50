package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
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
	var decoded any
	data, err := json.Marshal(totals)
	if err := cmp.Or(err, json.Unmarshal(data, &decoded)); err != nil {
		return nil, err
	}
	numbers := map[string]float64{}
	collectNumbers(numbers, "", decoded)
	for _, e := range all {
		value, known := numbers[e.Left]
		bound, _ := e.Number()
		wanted := e.Operator + " " + words.Exact(bound)
		switch {
		case !known && strings.HasPrefix(e.Left, "recorded.") && !bytes.Contains(data, []byte(`"recorded":`)):
			return nil, wrongf("--expect: %s needs a capture with a steps column", e.Left)
		case !known && !histogramCount.MatchString(e.Left):
			return nil, wrongf("--expect: %w", sim.Unknown("number", e.Left, slices.Sorted(maps.Keys(numbers))))
		case math.IsNaN(value):
			unmet = append(unmet, fmt.Sprintf("%s has no value in this run, and should be %s", e.Left, wanted))
		case !e.Holds(value, bound, 0):
			unmet = append(unmet, fmt.Sprintf("%s is %s, and should be %s", e.Left, words.Exact(value), wanted))
		}
	}
	return unmet, nil
}

// collectNumbers names each number of decoded JSON by its path. A list also
// counts as its length, a flag as 0 or 1, and null as NaN.
func collectNumbers(numbers map[string]float64, path string, value any) {
	switch name := strings.TrimSuffix(path, "."); value := value.(type) {
	case nil:
		numbers[name] = math.NaN()
	case float64:
		numbers[name] = value
	case bool:
		numbers[name] = map[bool]float64{true: 1}[value]
	case []any:
		numbers[name] = float64(len(value))
		for i, item := range value {
			collectNumbers(numbers, fmt.Sprint(path, i, "."), item)
		}
	case map[string]any:
		for key, item := range value {
			collectNumbers(numbers, path+key+".", item)
		}
	}
}
