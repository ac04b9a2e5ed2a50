package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// MostRuns is how many combinations a sweep may have.
const MostRuns = 10_000

// Axis is a setting, with the values to try.
type Axis struct {
	Setting *sim.Setting
	Values  []sim.Action
}

// ParseAxis reads NAME=V1,V2.
func ParseAxis(text string) (Axis, error) {
	name, list, _ := strings.Cut(text, "=")
	setting, err := sim.Lookup(name)
	if err != nil {
		return Axis{}, err
	}
	name = setting.Name()
	if !slices.Contains(sim.Table(), setting) {
		return Axis{}, fmt.Errorf("%s is an action, not a setting: time it with --at, and it reaches every run", name)
	}
	if strings.TrimSpace(list) == "" {
		return Axis{}, fmt.Errorf("%s needs values, as in %[1]s=V1,V2: it takes %s", name, setting.Allowed())
	}
	axis, seen := Axis{Setting: setting}, map[float64]bool{}
	for value := range strings.SplitSeq(list, ",") {
		value = strings.TrimSpace(value)
		if value == "" {
			return Axis{}, fmt.Errorf("%s has an empty value: put one comma between values, and no space", name)
		}
		change, err := setting.Parse(value)
		if err != nil {
			return Axis{}, err
		}
		if seen[change.Value()] {
			return Axis{}, fmt.Errorf("%s has the value %s twice", name, setting.Format(change.Value()))
		}
		seen[change.Value()], axis.Values = true, append(axis.Values, change)
	}
	return axis, nil
}

// CountRuns returns the number of combinations, or why they cannot be swept.
func CountRuns(scenarios int, axes []Axis) (int, error) {
	count, seen := scenarios, map[*sim.Setting]bool{}
	for _, axis := range axes {
		if seen[axis.Setting] {
			return 0, fmt.Errorf("--across %s is given twice: list all its values in one, as in %[1]s=V1,V2", axis.Setting.Name())
		}
		// Stopping just past the limit keeps the product from overflowing.
		seen[axis.Setting], count = true, min(count*len(axis.Values), MostRuns+1)
	}
	if count > MostRuns {
		return 0, fmt.Errorf("a sweep takes at most %d combinations: give fewer values, or split it", MostRuns)
	}
	return count, nil
}
