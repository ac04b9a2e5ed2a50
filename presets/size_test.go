package presets

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// fill repeats a piece until the text has more bytes than a value may.
func fill(head, piece, tail string) string {
	const size = maxExpressionBytes + 1000
	return head + strings.Repeat(piece, (size-len(head)-len(tail))/len(piece)) + tail
}

func TestAHugeBrokenFileIsRefusedByALimit(t *testing.T) {
	var tables strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&tables, "[t%d]\n", i)
	}
	const tooLong = "line 2: the value is longer than 1 MB"
	for _, c := range []struct{ text, want string }{
		{tables.String(), "line 251: the file has too many keys"},
		{fill("\n", "a.", "a=1"), tooLong},
		{fill("\na = [", "true,\n", "]"), tooLong},
		{fill("\na = ", "1", ""), tooLong},
		{fill("\na = '", "€", "'"), tooLong},
		{fill("\na = \"", "a", "\""), tooLong},
		{fill("\na = '''", "a\n", ""), tooLong},
		{fill("\na = \"\"\"", "a\n", ""), tooLong},
		{fill("\na = tru\n", "# a\n", ""), `line 2: "a = tru" is not valid TOML`},
		{strings.Repeat("[[a]]\nb=["+strings.Repeat("1,", 1000)+"]\n", 2000), "more than 2 million values"},
	} {
		if _, err := Read(strings.NewReader(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q: got %v, want %q", c.text, err, c.want)
		}
	}
}

// The screen saves up to 100,000 keys on top of the entries of the file that it
// opened, so saving again and again can fill a file to the limit.
func TestTheLargestSavedRunIsWithinTheOtherLimits(t *testing.T) {
	shortest, err := sim.ParseEntry("0:step")
	if err != nil {
		t.Fatal(err)
	}
	s := &Scenario{Scenario: sim.Scenario{Settings: sim.Defaults()}}
	empty := len(s.Marshal())
	s.Entries = []sim.Entry{shortest}
	const nodesEach = 3 // its table, time and action
	if entries := maxBytes / (len(s.Marshal()) - empty); entries > mostEntries || entries*nodesEach > maxNodes {
		t.Errorf("a file of %d entries can be saved, and would be refused", entries)
	}
}

func TestTimedActionsAreLimited(t *testing.T) {
	root, err := parseTOML([]byte("[[at]]\ntime = 1\nstep = 1\nhitch = 1\n[[at]]\ntime = 2\nstep = 1"))
	if err != nil {
		t.Fatal(err)
	}
	count := mostEntries - 2
	err = readEntries(new([]sim.Entry), &count)(root.child("at"))
	if want := "line 5: there are more than 600000 timed actions"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestALessonHasAtMostAThousandCards(t *testing.T) {
	const card = "[[card]]\nsay = 's'\n"
	if l, err := ReadLesson(strings.NewReader(strings.Repeat(card, 1000))); err != nil || len(l.Cards) != 1000 {
		t.Errorf("1,000 cards: %v", err)
	}
	for _, c := range []struct{ text, line string }{
		{strings.Repeat(card, 1001), "line 2001"},
		{"CARD = [" + strings.Repeat("{say = 's'},", 1001) + "]", "line 1"},
	} {
		want := c.line + ": there may be at most 1000 cards"
		if _, err := ReadLesson(strings.NewReader(c.text)); err == nil || err.Error() != want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
