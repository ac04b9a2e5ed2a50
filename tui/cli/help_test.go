package cli_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

func TestEveryHelpIsShort(t *testing.T) {
	for _, command := range strings.Split(",run,sweep,draw,play,learn,class,new,check,presets,explain", ",") {
		help := output(t, "", command+" --help")
		if lines := strings.Count(help, "\n"); lines > 60 {
			t.Errorf("%s --help has %d lines", command, lines)
		}
		if strings.Contains(help, "--step-rate VALUE") {
			expect(t, command, help, "Everyday settings:", "hitchlab help flags", "!--seed")
		}
	}
}

func TestHelpFlagsListsEverySettingUnderItsGroup(t *testing.T) {
	help := output(t, "", "help flags")
	for _, s := range sim.Table {
		if !regexp.MustCompile(`(?m)^` + s.Group + `:\n( .*\n)* +--` + s.Name + ` VALUE`).MatchString(help) {
			t.Errorf("--%s is not under %s:\n%s", s.Name, s.Group, help)
		}
	}
	expect(t, "the others", help, "--column NAME", "--glyphs NAME", "--mouse")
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
