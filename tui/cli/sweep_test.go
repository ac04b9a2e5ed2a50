package cli_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"github.com/hitchlab/hitchlab/tui/cli"
)

func upTo(n int) string {
	var values []string
	for i := range n {
		values = append(values, fmt.Sprint(30+i))
	}
	return strings.Join(values, ",")
}

func sweepCSV(t *testing.T, stdin, line string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(output(t, stdin, "sweep --format csv "+line))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestSweepTable(t *testing.T) {
	text := output(t, "", "sweep --across max-fps=off,45 --across step-rate=50,60")
	expect(t, "table", text, `^scenario max-fps step-rate speed frames/s worst gap motion error time lost findings defaults off 50 100.0% 60.0 16.7 ms 0.00 ms 0.0 ms healthy defaults off 60 .* 45 50 .* 45 60 100.0% 45.0 33.3 ms .*uneven-cap$`)
	lines := strings.Split(text, "\n")
	if strings.Index(lines[0], "findings") != strings.Index(lines[1], "healthy") {
		t.Errorf("the columns are not aligned:\n%s", text)
	}
	for line, pattern := range map[string]string{
		"--across max-steps=5,20 --at 1s:hitch=120ms": ` 36.7 ms hitches defaults 20 .* 0.0 ms stutter`,
		"--loop lockstep --at 1s:hitch=120ms":         ` 10\d\.\d ms [a-z]`,
		"--across display=60,144 --vs display=30":     `display run speed.* 60 A .* 30 B .* 144 A .* 30 B `,
		"--frames 1":                             `too short to tell`,
		"--across loop=ahead --at 1s:rollback=2": `defaults ahead`,
	} {
		expect(t, line, output(t, "", "sweep "+line), pattern)
	}
}

func TestSweepKeepsItsOrder(t *testing.T) {
	rows := sweepCSV(t, "", "hitch welcome --for 200ms --across display="+upTo(150))
	if len(rows) != 301 {
		t.Fatalf("%d lines", len(rows))
	}
	for i, row := range rows[1:] {
		if row[0] != []string{"hitch", "welcome"}[i/150] || row[1] != fmt.Sprint(30+i%150) {
			t.Fatalf("row %d is %v", i, row)
		}
	}
}

func TestSweepObjectsAreRuns(t *testing.T) {
	recording := strings.Repeat("16.7\n", 100) + "200\n16.7\n"
	var objects []map[string]any
	if err := json.Unmarshal([]byte(output(t, recording, "sweep bevy unity --capture - --across step-rate=50,60 --format json")), &objects); err != nil || len(objects) != 4 {
		t.Fatal(len(objects), err)
	}
	for _, got := range objects {
		settings, _ := got["settings"].(map[string]any)
		line := fmt.Sprintf("run %s --capture - --step-rate %v --format json", got["scenario"], settings["step-rate"])
		var want map[string]any
		if err := json.Unmarshal([]byte(output(t, recording, line)), &want); err != nil {
			t.Fatal(err)
		}
		delete(got, "settings")
		delete(got, "scenario")
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n%v\n%v", line, got, want)
		}
	}
}

func TestSweepCSVKeepsNamesAsText(t *testing.T) {
	file := output(t, "", "presets hitch")
	t.Chdir(t.TempDir())
	for name, want := range map[string]string{"=1+1.toml": "'=1+1.toml", "@a.toml": "'@a.toml", "a,b.toml": "a,b.toml"} {
		if err := os.WriteFile(name, []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := sweepCSV(t, "", name)[1][0]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWrongSweeps(t *testing.T) {
	for line, pattern := range map[string]string{
		"--across dispaly=60":                         "did you mean display",
		"--across display":                            "needs values",
		"--across display=60,":                        "one comma",
		"--across display=60,fast":                    "display .*fast",
		"--across hitch=1s,2s":                        "an action",
		"--across display=60 --across display=75":     "given twice",
		"--capture - --across loop=accumulator,ahead": "loop=ahead: .*cannot replay",
		"--vsync false":                               "--vsync=false",
		"--capture absent.csv --across display=" + upTo(101) + " --across step-rate=" + upTo(100): "at most 10000",
	} {
		o := call("16\n17\n16\n", strings.Fields("sweep "+line)...)
		if o.status != 2 || o.stdout != "" {
			t.Errorf("%s: exit %d, %q", line, o.status, o.stdout)
		}
		expect(t, line, o.stderr, pattern)
	}
}

func TestFailOn(t *testing.T) {
	for _, c := range []struct {
		line   string
		status int
		stderr string
	}{
		{"run --fail-on any", 0, "^$"},
		{"run --max-fps 45 --fail-on spiral,beat", 0, "^$"},
		{"run --max-fps 45 --fail-on any", 3, "^hitchlab: --fail-on: found uneven-cap$"},
		{"run --max-fps 45 --fail-on uneven-cap --fail-on beat --format json", 3, "^hitchlab: --fail-on: found uneven-cap$"},
		{"run --max-fps 45 --fail-on beat,uneven-cap --format csv", 3, "uneven-cap"},
		{"run --vs max-fps=45 --fail-on any", 3, "uneven-cap in run B"},
		{"run --max-fps 45 --vs max-fps=30 --fail-on any", 3, "in run A"},
		{"run --fail-on spirl", 2, "did you mean spiral"},
		{"run --fail-on=", 2, "choose from"},
		{"sweep --across max-fps=30,45,60 --fail-on any", 3, "uneven-cap in 1 of 3 combinations"},
		{"sweep --across max-fps=30,60 --fail-on any", 0, "^$"},
	} {
		o := call("", strings.Fields(c.line)...)
		if o.status != c.status || (o.stdout == "") != (c.status == 2) {
			t.Errorf("%s: exit %d, with %d bytes", c.line, o.status, len(o.stdout))
		}
		expect(t, c.line, o.stderr, c.stderr)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestOutputThatIsLostIsAnError(t *testing.T) {
	for _, line := range []string{"run", "run --format csv", "run --format json", "sweep", "sweep --format csv", "sweep --format json", "presets", "learn --results"} {
		if got := cli.Main(strings.Fields(line), nil, fullDisk{}, new(strings.Builder)); got != 1 {
			t.Errorf("%s: exit %d", line, got)
		}
	}
}

// The limit is 2 s. The hitch and the cap make every run need its reruns.
func BenchmarkSweepOf100(b *testing.B) {
	for b.Loop() {
		output(b, "", "sweep --at 3s:hitch=120ms --max-fps 100 --across display=30,50,59.94,60,75,90,120,144,165,240 --across step-rate=20,25,30,50,60,64,90,100,120,128")
	}
}

// BenchmarkSweep times 3,000 short runs, where what a run costs to set up and judge counts.
func BenchmarkSweep(b *testing.B) {
	upTo := func(last int) (list string) {
		for value := 30; value < last; value++ {
			list += fmt.Sprint(value, ",")
		}
		return list + fmt.Sprint(last)
	}
	for b.Loop() {
		output(b, "", "sweep --across display="+upTo(89)+" --across step-rate="+upTo(79))
	}
}
