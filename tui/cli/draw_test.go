package cli_test

import (
	"regexp"
	"strings"
	"testing"
)

func TestDrawShowsWhatIsAskedFor(t *testing.T) {
	for line, patterns := range map[string][]string{
		"hitch --format svg":                         {`width="880"`, `^[^>]*>\n.*\n<rect [^>]*#ffffff`, ">dropped 36.7 ms<", ">leftover<", "alpha", "!>cut off<", "!<animate"},
		"display-60 --format svg":                    {">step due<", "!>dropped<"},
		"hitch --format svg --panel 2":               {`width="1280" height="720"`, `>2\.<`, `!>[13]\.<`},
		"hitch --format svg --view timeline":         {">frames<", "hitch 120 ms", "!>game time<"},
		"hitch --format svg --view code":             {">▶<", "!>game time<"},
		"hitch --format svg --animate":               {"<animate", "No frame comes", "7 steps owed", "PANIC", "!<script"},
		"hitch --view player":                        {"(?s)frozen.*leap", `lost \d`, "on time", "!step due"},
		"hitch --view player --ascii":                {"(?s)frozen.*leap", "###", `![^\x00-\x7f]`},
		"hitch --view player --format svg":           {">player<", ">leap<", ">frozen<", `>lost \d`, "!>game time<", "!NaN"},
		"hitch --view player --format svg --animate": {"<animate", ">frozen<", "leap", `>lost \d`, "!>game time<"},
		"display-60 --view player":                   {"previous +current", "alpha", "!frozen|leap|lost"},
		"--view player --display 144 --drawing stepped --vs drawing=interpolated": {"piled dots are judder", "(?s)A sees.*B sees", `!2\. At`},
		"--view jump --loop variable --display 30 --vs display=144":               {`peak 87\.1 cm +B: .*peak 97\.2 cm`},
		"lost-input --view game":                                            {"That press was lost", "presses .*×", "lost 1"},
		"lost-input --view game --read-input latched":                       {"The runner jumps", "lost 0"},
		"hidden-tab --view game --max-frame-delta off --max-steps off":      {`hit 3 blocks in steps`, "3 blocks hit unseen"},
		"hidden-tab --view game":                                            {"No hit went unseen", "!blocks? hit unseen"},
		"hitch --view wall --loop variable --vs loop=accumulator --panel 2": {"A: One update of 120 ms", "B: .*stays between", "(?s)through the wall 1.*through the wall 0"},
		"hitch --view wall --loop variable --ascii":                         {"1 update = 120 ms", `![^\x00-\x7f]`},
		"--view wall --from 100 --frames 3":                                 {`1\. At 1\.66`, `3\. At`, `!4\. At`},
		"hitch --view code --panel 1":                                       {"▶", `!2\. Frame`},
		"display-60 --from 5000 --view timeline":                            {"frames.*▼.*▼.*▼.*▼.*▼", "Frame 5000"},
		"--vs display=30 --format svg --animate":                            {">A, Frame 8<", ">B, Frame 8<"},
		"hitch --format svg --theme default --panel 1":                      {`^[^>]*>\n.*\n<rect [^>]*#121212`},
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
