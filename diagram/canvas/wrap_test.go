package canvas

import (
	"reflect"
	"strings"
	"testing"
)

func texts(lines ...Line) string {
	var rows []string
	for _, line := range lines {
		row := ""
		for _, s := range line {
			row += s.Text
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "|")
}

func TestFitting(t *testing.T) {
	for _, c := range []struct{ name, got, want string }{
		{"at spaces", texts(Wrap(Plain.Line("it is at -7 now"), 10)...), "it is at|-7 now"},
		{"a long word", texts(Wrap(Plain.Line("abcdefg h"), 3)...), "abc|def|g h"},
		{"wide characters", texts(Wrap(Plain.Line("a 漢字漢字漢"), 7)...), "a 漢字|漢字漢"},
		{"narrower than a character", texts(Wrap(Plain.Line("漢字"), 1)...), "漢|字"},
		{"combining marks", texts(Wrap(Plain.Line("e\u0301e\u0301e\u0301"), 2)...), "e\u0301e\u0301|e\u0301"},
		{"vowel signs take room, and words stay whole", texts(Wrap(Plain.Line("किताब किताब"), 9)...), "किताब|किताब"},
		{"a chip stays whole", texts(Wrap(Cat(Plain.Line("press "), Chip("h")), 8)...), "press| h "},
		{"too many rows", texts(WrapTo(Plain.Line("one two three four"), 7, 2)...), "one two|three …"},
		{"no rows", texts(WrapTo(Plain.Line("one"), 7, 0)...), ""},
		{"cut", texts(Cut(Plain.Line("漢字漢"), 4)), "漢…"},
		{"spread", texts(Spread(Plain.Line("a long title"), Plain.Line("end"), 10)), "a lon… end"},
		{"an escape", texts(Plain.Line("\x1b[2J")), "�[2J"},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, c.got, c.want)
		}
	}
}

func TestWrappingKeepsTheInks(t *testing.T) {
	got := Wrap(Cat(Plain.Line("a "), Strong.Line("b c")), 3)
	if want := []Line{Cat(Plain.Line("a "), Strong.Line("b")), Strong.Line("c")}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
