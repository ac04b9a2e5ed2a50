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

func TestBadCardsGiveTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		numberCard + "within = -1":                                          "line 8: within cannot be",
		numberCard + "answer = 1":                                           "line 8: answer does not go on a card with number",
		numberCard + "show = ['rign']":                                      "line 8: unknown part",
		numberCard + "show = []\npoint = 'ring'":                            "line 9: this card points at ring",
		"[[card]]\nsay = 's'\nkey = 'h'":                                    "line 3: key does not go on a card with say",
		"[[card]]\ngoal = 'g'\nexplain = 'e'":                               "line 1: this card has no until",
		"recap = ['1', '2', '3', '4']\n" + numberCard:                       "line 1: a recap has at most 3",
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
	for text, want := range map[string]float64{"7": 7, " 7,5 ": 7.5, ".5ms": 0.5, "-2 MS": -2, "3.": 3} {
		if got, err := number.Parse(text); err != nil || got != want {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "ms", "NaN", "inf", "1e3", "7 s", "1,2,3", "1 2", "1/2"} {
		if got, err := number.Parse(text); err == nil {
			t.Errorf("%q gives %v", text, got)
		}
	}
}
