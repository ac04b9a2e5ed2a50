package presets_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/internal/tomltree"
)

// fill repeats a piece up to about size bytes, and returns how often.
func fill(size int, head, piece, tail string) (string, int) {
	n := (size - len(head) - len(tail)) / len(piece)
	return head + strings.Repeat(piece, n) + tail, n
}

func TestAHugeBrokenFileIsRefusedEarly(t *testing.T) {
	var tables strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&tables, "[%d.%d.%d]\n", i/2500, i/50%50, i%50)
	}
	dotted, _ := fill(16<<20, "", "a.", "a=1")
	long, _ := fill(16<<20, "title = '", "a", "'")
	for text, want := range map[string]string{tables.String(): "too many keys", dotted: "too many keys", long: "longer than 1 MB"} {
		if _, err := presets.Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v", text, err)
		}
	}
}

// At 6 bytes a byte, the tree of a 16 MB file stays under 100 MB.
func TestTheTreeIsNotMuchLargerThanItsFile(t *testing.T) {
	const size = 1 << 20
	liveBytes := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	for _, c := range []struct{ head, piece, tail string }{
		{"a=[", "1,", "]"}, {"a=[[", "[],", "]]"}, {"at=[", "{a=1},", "]"}, {"", "[[at]]\na=1\n", ""}, {"[[card]]\n", "[[card.at]]\n", ""},
	} {
		text, _ := fill(size, c.head, c.piece, c.tail)
		before := liveBytes()
		root, err := tomltree.Parse([]byte(text))
		if grown := liveBytes() - before; err != nil || grown > 6*size {
			t.Errorf("%.20q takes %d bytes: %v", text, grown, err)
		}
		runtime.KeepAlive(root)
		runtime.KeepAlive(text)
	}
}

func TestValidFilesOfTheLargestSizeOpen(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	for _, c := range []struct{ head, piece, tail string }{
		{"", "[[at]]\ntime = \"1s\"\nhitch = \"120ms\"\n\n", ""},
		{"at=[", "{time=0,snap=0},", "]"}, // as dense as entries get
	} {
		text, want := fill(16<<20, c.head, c.piece, c.tail)
		s, err := presets.Read(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		if len(s.Entries) != want {
			t.Errorf("%.20q has %d entries, want %d", text, len(s.Entries), want)
		}
	}
}
