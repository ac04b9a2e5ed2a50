package cli_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

func TestEverySettingIsInTheHelp(t *testing.T) {
	for _, line := range []string{"--help", "run --help", "sweep --help"} {
		help := output(t, "", line)
		for _, s := range sim.Table() {
			if !strings.Contains(help, "  --"+s.Name()+" VALUE") {
				t.Errorf("%s: --%s is missing", line, s.Name())
			}
		}
	}
}

func TestEveryPresetIsListedOnceWithItsNameFirst(t *testing.T) {
	var listed []string
	for line := range strings.Lines(output(t, "", "presets")) {
		name, _, _ := strings.Cut(line, " ")
		listed = append(listed, name)
	}
	if want := slices.Sorted(slices.Values(presets.Names())); !slices.Equal(slices.Sorted(slices.Values(listed)), want) {
		t.Errorf("listed %v, want %v", listed, want)
	}
}
