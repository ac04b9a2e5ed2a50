package presets_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

const largestFile = 16 << 20

// fill repeats a piece until the text has about size bytes.
func fill(size int, head, piece, tail string) string {
	return head + strings.Repeat(piece, (size-len(head)-len(tail))/len(piece)) + tail
}

func TestAHugeBrokenFileIsRefusedByALimit(t *testing.T) {
	var tables strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&tables, "[t%d]\n", i)
	}
	const size, tooLong = 2 << 20, "line 2: the value is longer than 1 MB"
	for _, c := range []struct{ text, want string }{
		{tables.String(), "line 251: the file has too many keys"},
		{fill(size, "\n", "a.", "a=1"), tooLong},
		{fill(size, "\na = [", "true,\n", "]"), tooLong},
		{fill(size, "\na = ", "1", ""), tooLong},
		{fill(size, "\na = '", "€", "'"), tooLong},
		{fill(size, "\na = \"", "a", "\""), tooLong},
		{fill(size, "\na = '''", "a\n", ""), tooLong},
		{fill(size, "\na = \"\"\"", "a\n", ""), tooLong},
		{fill(size, "\na = tru\n", "# a\n", ""), `line 2: "a = tru" is not valid TOML`},
		{strings.Repeat("[[at]]\ntime=1\nstep=1\nhitch=1\nstall=1\n", 200_001), "line 1000001: there are more than 600000 timed actions"},
		{fill(largestFile, "", "[[a]]\n", ""), "more than 2 million values"},
	} {
		if _, err := presets.Read(strings.NewReader(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q: got %v, want %q", c.text, err, c.want)
		}
	}
}

// The screen saves up to 100,000 keys on top of the entries of the file that it
// opened, so saving again and again can fill a file to the limit.
func TestTheLargestSavedRunOpens(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	shortest, err := sim.ParseEntry("0:step")
	if err != nil {
		t.Fatal(err)
	}
	s := read(t, "format = 1")
	empty := len(s.Marshal())
	s.Entries = []sim.Entry{shortest}
	s.Entries = slices.Repeat(s.Entries, (largestFile-empty)/(len(s.Marshal())-empty))
	again, err := presets.Read(bytes.NewReader(s.Marshal()))
	if err != nil {
		t.Fatal(err)
	}
	if len(again.Entries) != len(s.Entries) {
		t.Errorf("%d entries came back as %d", len(s.Entries), len(again.Entries))
	}
}

func TestALessonHasAtMostAThousandCards(t *testing.T) {
	const card = "[[card]]\nsay = 's'\n"
	if l, err := presets.ReadLesson(strings.NewReader(strings.Repeat(card, 1000))); err != nil || len(l.Cards) != 1000 {
		t.Errorf("1,000 cards: %v", err)
	}
	for _, c := range []struct{ text, line string }{
		{strings.Repeat(card, 1001), "line 2001"},
		{"CARD = [" + strings.Repeat("{say = 's'},", 1001) + "]", "line 1"},
	} {
		want := c.line + ": there may be at most 1000 cards"
		if _, err := presets.ReadLesson(strings.NewReader(c.text)); err == nil || err.Error() != want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
