package report

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func written(t *testing.T, format string, write func(*Output)) string {
	t.Helper()
	var b strings.Builder
	o := NewOutput(&b, format)
	write(o)
	must(t, o.Close())
	return b.String()
}

func TestAParagraphKeepsFlagsAndCodeWhole(t *testing.T) {
	for length := range PageWidth {
		text := strings.Repeat("a ", length) + "--max-frame-delta=off `a - b * c` \x01\x1b 漢字"
		got := written(t, "text", func(o *Output) { o.Paragraph("✓ ", "%s", text) })
		if !strings.Contains(got, "--max-frame-delta=off") || !strings.Contains(got, "`a - b * c`") || !strings.Contains(got, "��") {
			t.Fatalf("got %q", got)
		}
		for i, line := range strings.Split(strings.TrimSuffix(got, "\n"), "\n") {
			if ansi.StringWidth(line) > PageWidth || i > 0 && !strings.HasPrefix(line, "  ") {
				t.Fatalf("got %q", got)
			}
		}
	}
}

func TestATableLinesUpAndLosesNothing(t *testing.T) {
	got := written(t, "text", func(o *Output) {
		o.Table([][]string{{"name", "n", "note"}, {"学生\n\x1b[m", "100", "a-b c"}, {"  b", "-1", ""}}, 2)
	})
	if want := "name        n  note\n学生 �[m  100  a-b c\n  b        -1\n"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestACSVHoldsNoFormula(t *testing.T) {
	got := written(t, "csv", func(o *Output) {
		o.csvRow(Record{{"=a", " +1"}, {"b", "-1+1"}, {"c", -0.5}, {"d", true}})
		o.csvRow(Record{{"=a", "@x,y"}, {"b", "\t=1"}, {"c", 2}, {"d", false}})
	})
	if want := "'=a,b,c,d\n' +1,'-1+1,-0.500000,1\n\"'@x,y\",' =1,2,0\n"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestWorkIsDeliveredInOrderUntilAnError(t *testing.T) {
	secondIsDone, enough := make(chan bool), errors.New("enough")
	work := func(ctx context.Context, n *int) error {
		switch *n {
		case 0:
			<-secondIsDone
		case 1:
			close(secondIsDone)
		case 3:
			<-ctx.Done() // endless work must be cancelled
		}
		return nil
	}
	var got []int
	err := inOrder(t.Context(), 2, []int{0, 1, 2, 3, 4}, work, func(n *int, _ error) error {
		got = append(got, *n)
		if *n == 2 {
			return enough
		}
		return nil
	})
	if !errors.Is(err, enough) || !slices.Equal(got, []int{0, 1, 2}) {
		t.Errorf("%v after %v", err, got)
	}
}
