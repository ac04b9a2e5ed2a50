package cli_test

import (
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/diagram"
)

func TestDrawShowsWhatIsAskedFor(t *testing.T) {
	for line, patterns := range map[string][]string{
		"hitch --format svg":                           {`width="880"`, `^[^>]*>\n.*\n<rect [^>]*#ffffff`, ">dropped<", ">leftover<", "alpha", "!>cut off<", "!<animate"},
		"display-60 --format svg":                      {">step due<", "!>dropped<"},
		"hitch --format svg --panel 2":                 {`width="1280" height="720"`, `>2\.<`, `!>[13]\.<`},
		"hitch --format svg --view timeline":           {">a frame<", "hitch 120 ms", "!>the game<"},
		"hitch --format svg --view code":               {">the line that runs", "!>the game<"},
		"hitch --format svg --animate":                 {"<animate", "No frame comes", "7 steps owed", "PANIC", "!<script"},
		"hitch --view player":                          {"(?s)frozen.*leap", `lost \d`, "on time", "!step due"},
		"hitch --view player --ascii":                  {"(?s)frozen.*leap", "###", `![^\x00-\x7f]`},
		"hitch --view player --format svg":             {">on screen<", ">an earlier draw<", ">frozen<", `>lost \d`, "!>the game<", "!NaN"},
		"hitch --view player --format svg --animate":   {"<animate", ">frozen<", "leap", `>lost \d`, "!>the game<"},
		"display-60 --view player":                     {"previous +current", "alpha", "!frozen|leap|lost"},
		"hitch --view code --panel 1":                  {"▶", `!2\. Frame`},
		"display-60 --from 5000 --view timeline":       {"frames.*│.*│.*│.*│.*│", "Frame 5000"},
		"--vs display=30 --format svg --animate":       {">A, Frame 8<", ">B, Frame 8<"},
		"hitch --format svg --theme default --panel 1": {`^[^>]*>\n.*\n<rect [^>]*#121212`},
	} {
		got := output(t, "", "draw "+line)
		for _, pattern := range patterns {
			pattern, unwanted := strings.CutPrefix(pattern, "!")
			if regexp.MustCompile(pattern).MatchString(got) == unwanted {
				t.Errorf("draw %s: has %q is %v", line, pattern, unwanted)
			}
		}
	}
}

func TestEveryThemeOfAFigureHasRealColours(t *testing.T) {
	for _, theme := range diagram.ThemeNames() {
		command := "draw hidden-tab --format svg --theme " + theme
		svg := output(t, "", command) + output(t, "", command+" --view player")
		for _, match := range regexp.MustCompile(`(?:fill|stroke)="([^"]*)"`).FindAllStringSubmatch(svg, -1) {
			if c := match[1]; c != "none" && (len(c) != 7 || theme == "mono" && (c[1:3] != c[3:5] || c[3:5] != c[5:])) {
				t.Fatalf("%s has the colour %q", theme, c)
			}
		}
	}
}

func TestAnAnimationIsSmallAndHasOneRingAtATime(t *testing.T) {
	ring := regexp.MustCompile(`(?m)^<g.*keyTimes="(?:0;)?([\d.]+);([\d.]+)".*<circle [^>]*stroke-width`)
	for _, scenario := range []string{"hitch", "hidden-tab", "far-behind", "spiral-guarded", "sleep", "hitch --view timeline", "hitch --view player", "fast-forward --view code"} {
		svg := output(t, "", "draw --format svg --animate "+scenario)
		if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || len(svg) > 1_000_000 || strings.Contains(svg, "NaN") {
			t.Errorf("%s: %d bytes, %v", scenario, len(svg), err)
		}
		if strings.Contains(scenario, "--view") {
			continue
		}
		stays := ring.FindAllStringSubmatch(svg, -1)
		for moment := 0.0; moment < 1; moment += 0.013 {
			shown := 0
			for _, stay := range stays {
				from, _ := strconv.ParseFloat(stay[1], 64)
				if until, _ := strconv.ParseFloat(stay[2], 64); from <= moment && moment < until {
					shown++
				}
			}
			if shown != 1 {
				t.Fatalf("%s has %d rings at %.3f", scenario, shown, moment)
			}
		}
	}
}
