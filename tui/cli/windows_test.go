package cli_test

import (
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/tui/cli"
)

func TestEveryCommandThatTakesFilesTakesPatterns(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"a.star": "nonsense(", "b.star": "nonsense(",
		"a.toml": output(t, "", "presets hitch"), "b.toml": output(t, "", "presets welcome"),
		"mine.lesson.toml": output(t, "", "learn alpha --print"),
		"a.csv":            "frame_ms\n16\n", "b.csv": "frame_ms\n16\n", "[ab].csv": "frame_ms\n16\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for line, want := range map[string]string{
		"check *.star":            "a.star.*b.star.*2 loops",
		"check *.none.star":       `\*.none.star`,
		"sweep ?.toml --frames 2": "a.toml.*b.toml",
		"run a.t* --frames 2":     "One long frame",
		"draw ?.toml":             "too many names: a.toml b.toml",
		"learn mine.* --print":    "mine.lesson.toml is a file",
		"learn *.toml":            "matches 3 files",
		"run --capture b.c*":      "b.csv",
		"run --capture ?.csv":     "matches 2 files",
		"run --capture [ab].csv":  `\[ab\].csv`,
	} {
		o := call("", strings.Fields(line)...)
		expect(t, line, o.stdout+o.stderr, want)
	}
}

func TestAClosedPipeEndsACommandQuietly(t *testing.T) {
	reader, pipe, err := os.Pipe()
	if err != nil || reader.Close() != nil {
		t.Fatal("no pipe", err)
	}
	defer func() { _ = pipe.Close() }()
	for _, line := range []string{"run --format csv", "sweep --frames 2", "draw", "presets", "learn alpha --handout"} {
		var stderr strings.Builder
		if status := cli.Main(strings.Fields(line), nil, pipe, &stderr); status != 141 || stderr.Len() > 0 {
			t.Errorf("%s: exit %d: %s", line, status, &stderr)
		}
	}
	var stderr strings.Builder
	cli.Main([]string{"run", "--capture", "absent.csv"}, nil, pipe, &stderr)
	expect(t, "another error", stderr.String(), "absent.csv")
}

func TestADoubleClickIsNotTurnedAway(t *testing.T) {
	if cobra.MousetrapHelpText != "" {
		t.Error("Cobra would print this and exit:", cobra.MousetrapHelpText)
	}
}
