package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const rightLoop = `step = 1 / 50
spare, before, after, wanted = 0.01, 0, 0, False
then = clock()
while True:
    now = wait_for_frame()
    spare, then = spare + min(now - then, 0.25), now
    wanted = wanted or pressed()
    while spare >= step:
        before, after = after, update(step, wanted)
        wanted = False
        spare -= step
    draw(before + (after - before) * spare / step, spare / step)
`

// editedLoop saves the right loop with some pairs of old and new text replaced.
func editedLoop(t *testing.T, edits ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.star")
	if err := os.WriteFile(path, []byte(strings.NewReplacer(edits...).Replace(rightLoop)), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheFindingsOfAnOwnLoop(t *testing.T) {
	ids := regexp.MustCompile(`"id": "([a-z-]+)"`)
	for _, c := range []struct {
		flags, want string
		edits       []string
	}{
		{"--display 144", "", nil},
		{"--display 144", "", []string{", spare / step)", ", 7 * now)"}}, // a wrong alpha is no fault
		{"", "", []string{"1 / 50", "1 / 5"}},
		{"--step-cost 20ms --draw-cost 0 --display 30", "", []string{"1 / 50", "1 / 5"}},
		{"--at 1s:hitch=120ms", "stutter", nil},
		{"--at 1s:hitch=2s", "hitches", nil},
		{"--at 1s:hitch=2s", "hitches", []string{", spare / step)", ")"}},
		{"--at 1s:hitch=2s", "long-gap", []string{"0.25", "9"}},
		{"--step-cost 25ms", "spiral missed-refreshes", nil},
		{"--display 25", "wrong-speed", []string{"while spare", "if spare"}},
		{"", "wrong-speed", []string{"-= step", "-= step / 2"}},
		{"", "wrong-speed", []string{"1 / 50", "16"}}, // it never steps
		{"", "frozen", []string{"spare -= step", "pass"}},
		{"--display 144", "judder", []string{"draw(before + (after - before) * spare / step", "draw(after"}},
		{"--display 1000 --draw-cost 0 --for 2s --at 1001ms:press", "lost-presses", []string{"wanted or ", ""}},
		{"--at 1s:press", "doubled-presses", []string{"        wanted = False\n", ""}},
		{"--jitter 0.1ms", "variable", []string{"while spare >= step:", "if spare > 0:\n        step = spare", "* spare / step,", ","}},
	} {
		var got []string
		for _, id := range ids.FindAllStringSubmatch(output(t, "", "run --for 5s --format json "+editedLoop(t, c.edits...)+" "+c.flags), -1) {
			got = append(got, id[1])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q with %q: found %q, want %q", c.flags, c.edits, got, c.want)
		}
	}
}

func TestAReportOnAnOwnLoopNamesNoGuardAndShowsItsOutput(t *testing.T) {
	report := output(t, "", "run --at 1s:hitch=2s "+editedLoop(t, "    wanted = wanted", "    print('at', now)\n    wanted = wanted"))
	expect(t, "the report", report, `lost 1\.7\d s`, `printed\s+at 0.0\s`, `And \d+ more lines`)
	if word := regexp.MustCompile("panic|clamp|dropped").FindString(report); word != "" {
		t.Errorf("it says %q:\n%s", word, report)
	}
}

func TestWrongCallsWithAnOwnLoop(t *testing.T) {
	for line, want := range map[string]string{
		"run --loop own":                                                        "needs code",
		"run -- node loop.js":                                                   "add --loop own",
		"run --loop own -- no-such-program":                                     "cannot be started",
		"run " + editedLoop(t, "0.25), now", "0.25), "):                         "line 6: ",
		"draw " + editedLoop(t, "clock()", "clok()"):                            "line 3: clok .* then = clok",
		"run " + editedLoop(t, "step = 1 / 50", "#"+strings.Repeat("x", 1<<16)): "64 kB",
	} {
		if o := call("", strings.Fields(line)...); o.status == 0 {
			t.Errorf("%s passed", line)
		} else {
			expect(t, line, o.stderr, want)
		}
	}
}
