package cli_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const naiveLoop = "while True:\n    print('hello \\x1b[2J')\n    wait_for_frame()\n    draw(update(1 / 60))\n"

// allButSpeed keeps a check quick where the rules themselves are not being tested.
const allButSpeed = "fixed,smooth,gap,overload,input,uptime"

func mendedStarter(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("../../loop/own/testdata/mended.star.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func inFolderWith(t testing.TB, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestCheck(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	inFolderWith(t, map[string]string{
		"right.star": mendedStarter(t), "naive.star": naiveLoop, "broken.star": "while True\n", "loop.js": "let x",
		"late.star": mendedStarter(t) + "    if now > 1000:\n        fail('late')\n",
	})
	for line, c := range map[string]struct {
		status   int
		patterns []string
	}{
		"right.star":                       {0, []string{"✓ speed .* ✓ uptime .* Your loop passes.$", "!Usual"}},
		"naive.star --ignore overload,gap": {3, []string{"✗ speed Your game runs at 400% on 240 Hz", "Usual cause", "naive.star --display 240 ✓ fixed", "printed hello .* 5.. more lines", "!\x1b", "!waiting", "!hitchlab:"}},
		"naive.star --ignore speed,smooth,gap,overload --ignore uptime": {0, []string{"!speed", `To try this rule`, "input was not tried"}},
		"broken.star": {1, []string{"^hitchlab: broken.star: line [12]:"}},
		"late.star --ignore speed,fixed,smooth,gap,overload,input": {1, []string{"left on, line 21", "See it: .* --uptime 72h"}},
		"broken.star gone.star naive.star --ignore " + allButSpeed: {1, []string{"broken.star ✗ It could not run", "naive.star ✗ speed", "0 passed, 1 broke a rule, 2 could not run"}},
		"loop.js":                     {1, []string{"a program goes after --"}},
		"-- no-such-program-anywhere": {1, []string{"cannot be started"}},
		"":                            {2, []string{"name a loop"}},
		"right.star -- node loop.js":  {2, []string{"not both"}},
		"right.star --ignore gaps":    {2, []string{`"gaps".*gap`}},
		"right.star --ignore speed,fixed,smooth,gap,overload,input,uptime": {2, []string{"no rule"}},
	} {
		o := call("", strings.Fields("check "+line)...)
		if o.status != c.status {
			t.Errorf("%s: exit %d, want %d", line, o.status, c.status)
		}
		expect(t, line, o.stdout+o.stderr, c.patterns...)
	}
}

func TestCheckGivesACommandThatShowsTheFailure(t *testing.T) {
	files := map[string]string{
		"-my loop.star": naiveLoop,
		"saved.toml":    "script = '''\n" + strings.ReplaceAll(naiveLoop, "'", `"`) + "'''\n[settings]\ndraw-cost = '100ms'\n",
	}
	inFolderWith(t, files)
	for name := range files {
		var loops []struct {
			Name   string
			Passed bool
			Rules  []struct{ ID, Result, Watch string }
		}
		args := []string{"check", "--format", "json", "--ignore=" + allButSpeed, name}
		if name[0] == '-' {
			args = slices.Insert(args, 4, "--")
		}
		o := call("", args...)
		if err := json.Unmarshal([]byte(o.stdout), &loops); err != nil || o.status != 3 || loops[0].Name != name || loops[0].Passed || loops[0].Rules[0].Result != "fail" {
			t.Fatalf("%s: %v: %+v", name, err, o)
		}
		run := []string{"run", "--format", "json"}
		for _, word := range argument.FindAllString(loops[0].Rules[0].Watch, -1)[1:] {
			run = append(run, strings.Trim(word, `"'`))
		}
		shown := call("", run...)
		expect(t, loops[0].Rules[0].Watch, shown.stdout+shown.stderr, `"game_speed": 4.0`, "!warning")
	}
}

func TestCheckKeepsNamesAsTextInCSV(t *testing.T) {
	inFolderWith(t, map[string]string{"=1+1,a.star": naiveLoop})
	rows, err := csv.NewReader(strings.NewReader(call("", "check", "--format", "csv", "--ignore", "gap,overload,uptime", "=1+1,a.star", "gone.star").stdout)).ReadAll()
	if err != nil || len(rows) != 3 {
		t.Fatal(err, rows)
	}
	for i, want := range []string{
		"^name passed speed fixed smooth input first_broken text watch error$",
		`^'=1\+1,a.star 0 fail pass untried untried speed Your game`,
		"^gone.star 0 .*gone.star",
	} {
		expect(t, "a row", strings.Join(rows[i], " "), want)
	}
}

func BenchmarkCheck(b *testing.B) {
	starter, err := os.ReadFile("../../loop/own/files/loop.js.txt")
	if err != nil {
		b.Fatal(err)
	}
	right := mendedStarter(b)
	files := map[string]string{"naive.js": string(starter)}
	// A class has right loops and wrong ones.
	kinds := []string{right, naiveLoop, strings.Replace(right, "while leftover", "if leftover", 1), strings.Replace(right, "* alpha", "", 1)}
	var class []string
	for i := range 100 {
		class = append(class, fmt.Sprintf("%d.star", i))
		files[class[i]] = kinds[i%len(kinds)]
	}
	inFolderWith(b, files)
	for _, c := range []struct {
		name string
		args []string
	}{{"script", class[:1]}, {"node", []string{"--", "node", "naive.js"}}, {"100 scripts", class}} {
		b.Run(c.name, func(b *testing.B) {
			if _, err := exec.LookPath("node"); err != nil && c.name == "node" {
				b.Skip(err)
			}
			for b.Loop() {
				if o := call("", append([]string{"check"}, c.args...)...); o.status != 0 && o.status != 3 {
					b.Fatal(o.stderr)
				}
			}
		})
	}
}
