package presets_test

import (
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/presets"
)

const numberCard = `[[card]]
ask = "a"
number = "frame.raw_ms"
unit = "ms"
key = "h"
until = "total.frames > 0"
explain = "e"
`

const (
	goalCard = "[[card]]\ngoal = 'g'\nuntil = 'total.panics > 0'\nexplain = 'e'\n"
	codeCard = "[[card]]\ntask = 't'\ncode = 'x'\nsolution = 'y'\nexplain = 'e'\n"
)

func TestBadCardsGiveTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		numberCard + "within = -1":                                   "line 8: within cannot be",
		numberCard + "answer = 1":                                    "line 8: answer does not go on a card with number",
		numberCard + "show = ['rign']":                               "line 8: unknown part",
		numberCard + "show = []\npoint = 'ring'":                     "line 9: this card points at ring",
		"[[card]]\nsay = 's'\nkey = 'h'":                             "line 3: key does not go on a card with say",
		"[[card]]\ngoal = 'g'\nexplain = 'e'":                        "line 1: this card has no until",
		"recap = ['1', '2', '3', '4']\n" + numberCard:                "line 1: there may be at most 3 lines of recap",
		strings.Replace(numberCard, "until", "#", 1):                 "no until, which its key needs",
		strings.Replace(numberCard, `"frame.raw_ms"`, `"110 ms"`, 1): "line 3: number cannot be",
		strings.Replace(numberCard, "frame.raw_ms", "dropped", 1):    `line 3: unknown figure "dropped"; did you mean frame.dropped_ms?`,
		"[[card]]\nask = 'a'\nnumber = 'frame.steps'\nexplain = 'e'": "no until, to say when its figure is read",
		strings.Repeat("[[card]]\nsay = 's'\nid = 'a'\n", 2):         "line 6: an earlier card has the id a",
		goalCard + "keep = [{ unmet = 'u' }]":                        "line 5: this condition has no when",
		goalCard + "routes = [{ explain = 'e' }]":                    "line 5: a route needs a when",
		goalCard + "setting = 'hitch'":                               "line 5: hitch is an action",
		codeCard + "rules = ['sped']":                                "line 6: unknown rule",
		codeCard + "rules = ['gap']\nlongest-frame = '150ms'":        "line 7: longest-frame tightens overload",
		codeCard: "this card has no rules",
		smallLesson + "works = 'total.panics == 0'":                         "line 9: works judges",
		strings.Replace(smallLesson, "when =", "does = 'pause', when =", 1): "needs a works",
	} {
		if _, err := presets.ReadLesson(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTypedNumbers(t *testing.T) {
	number := presets.Number{Unit: "ms"}
	for text, want := range map[string]float64{"7": 7, " 7,5 ": 7.5, ".5ms": 0.5, "-2 MS": -2, "3.": 3, "07": 7, "144/60 ms": 2.4, "(12 + 71) - 4 x 20": 3, "1/3": 0.333333} {
		if got, err := number.Parse(text); err != nil || got != want {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "ms", "NaN", "inf", "1e3", "7 s", "1,2,3", "1 2", "1/0", "2 +", "()", "9**9"} {
		if got, err := number.Parse(text); err == nil {
			t.Errorf("%q gives %v", text, got)
		}
	}
}
