package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/own"
)

var (
	// hitchlabCall finds the arguments of a call, up to a redirection or a comment.
	hitchlabCall = regexp.MustCompile(`(?:^|\$ |\| |&& )(?:hitchlab|go run \.)((?: +(?:"[^"]*"|'[^']*'|[^\s#>|&]\S*))*)(?:\s|$)`)
	argument     = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)
	inlineCode   = regexp.MustCompile("`([^`]+)`")
	// placeholder marks a pattern, such as `hitchlab run [SCENARIO]`, which is no whole command.
	placeholder = regexp.MustCompile(`(^|[ \[])[A-Z]+([ \]…-]|$)|…`)
)

const reachedScript = "the script was run"

// documentedCommand is a call of hitchlab that a page shows.
type documentedCommand struct {
	args    []string
	comment string
}

// commandsOf finds the commands in a page's code blocks and inline code.
func commandsOf(page string) []documentedCommand {
	var pieces []string
	for i, part := range strings.Split(page, "```") {
		if i%2 == 1 {
			pieces = append(pieces, strings.Split(strings.ReplaceAll(part, "\\\n", " "), "\n")...)
			continue
		}
		for _, match := range inlineCode.FindAllStringSubmatch(part, -1) {
			pieces = append(pieces, match[1])
		}
	}
	var commands []documentedCommand
	for _, piece := range pieces {
		code, comment, _ := strings.Cut(strings.TrimSpace(piece), " # ")
		for _, match := range hitchlabCall.FindAllStringSubmatch(code, -1) {
			if placeholder.MatchString(match[1]) {
				continue
			}
			c := documentedCommand{comment: comment}
			for _, arg := range argument.FindAllString(match[1], -1) {
				c.args = append(c.args, strings.Trim(arg, `"'`))
			}
			commands = append(commands, c)
		}
	}
	return commands
}

// makeInputs writes the files that a command names, each by its extension, and
// returns its standard input. A page that needs a new kind of file adds a case.
func makeInputs(t *testing.T, args []string) (stdin string) {
	t.Helper()
	steady := strings.Repeat("16.667\n", 200)
	frameTimes := steady + "120\n" + steady
	for _, arg := range args {
		var content string
		switch extension := filepath.Ext(arg); {
		case extension == ".star" && args[0] != "new":
			content = rightLoop
			if args[0] == "check" { // a check ends at its first machine then, and other tests see it through
				content = "fail('" + reachedScript + "')"
			}
		case extension == ".txt" && args[0] == "class":
			content = output(t, "", "learn --results")
		case extension == ".csv":
			content = "MsBetweenPresents\n" + frameTimes
		case extension == ".txt":
			content = frameTimes
		case extension == ".toml" && args[0] == "learn":
			content = output(t, "", "learn fixed-steps --print") // it has no code to check
		case extension == ".toml":
			content = output(t, "", "presets hitch")
		default:
			continue
		}
		if err := os.MkdirAll(filepath.Dir(arg), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(arg, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return frameTimes
}

// Every command that the README and docs show must work, with no warning. One
// whose comment says "goes wrong" must find a fault and advise, and one whose
// comment says "warns" must warn.
func TestDocsCommandsWork(t *testing.T) {
	paths, err := filepath.Glob("../../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	var commands []documentedCommand
	for _, path := range append(paths, "../../README.md") {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		commands = append(commands, commandsOf(string(page))...)
	}
	if len(commands) < 30 {
		t.Fatalf("only %d commands were found", len(commands))
	}
	program := buildGoStarter(t)
	tried := map[string]bool{}
	for _, c := range commands {
		line := strings.Join(c.args, " ")
		if key := line + c.comment; !tried[key] {
			tried[key] = true
			t.Run(line, func(t *testing.T) { c.check(t, program) })
		}
	}
}

// buildGoStarter returns a program to stand in for those in other languages, so that only Go is needed.
func buildGoStarter(t *testing.T) []string {
	t.Helper()
	s, err := own.WriteStarter(filepath.Join(t.TempDir(), "loop.go"))
	if err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command(s.Build[0], slices.Insert(s.Build[1:], 1, "-ldflags=-s -w")...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return s.Program
}

func (c documentedCommand) check(t *testing.T, program []string) {
	t.Chdir(t.TempDir())
	t.Setenv("XDG_STATE_HOME", t.TempDir()) // keeps the developer's own progress out of it
	args := slices.Clone(c.args)
	if i := slices.Index(args, "--frames"); i >= 0 && len(args[i+1]) > len("1000") {
		args[i+1] = "1000" // the commands that measure speed would take seconds
	}
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], "*.", "one.") // as a shell would
	}
	if len(args) > 0 && args[0] == "check" {
		args = slices.Insert(args, 1, "--ignore="+allButSpeed) // each machine is a process
	}
	if slices.Equal(args, []string{"learn", "--check"}) {
		args = append(args, "fixed-steps") // package course checks them all
	}
	dash := slices.Index(args, "--")
	if dash >= 0 {
		args = append(args[:dash+1], program...)
	}
	o := call(makeInputs(t, args), args...)

	// The check for a terminal is the last thing before the screen opens.
	reachedScreen := strings.Contains(o.stderr, "the live screen needs a terminal")
	failedAsAsked := o.status == 3 && slices.Contains(args, "--fail-on")
	naiveProgramFailed := o.status == 3 && dash >= 0 && args[0] == "check"
	if o.status != 0 && !reachedScreen && !strings.Contains(o.stdout+o.stderr, reachedScript) && !failedAsAsked && !naiveProgramFailed {
		t.Errorf("exit %d: %s", o.status, o.stderr)
	}
	lacksLanguage := slices.Contains(args, "new") && strings.Contains(o.stderr, "was not found")
	if want := strings.Contains(c.comment, "warns"); strings.Contains(o.stderr, "warning:") != want && !lacksLanguage {
		t.Errorf("a warning is expected: %v\n%s", want, o.stderr)
	}
	if strings.Contains(c.comment, "goes wrong") {
		expect(t, c.comment, o.stdout, "!Healthy", "Try --")
	}
}

func TestCommandsAreFoundInAPage(t *testing.T) {
	const page = "Run `hitchlab`, `hitchlab learn NAME` or `hitchlab run [SCENARIO]`. hitchlab is `hitchlab-1.toml`.\n" +
		"```sh\ngo run . play  # a game\n$ hitchlab explain 'step rate' > out\ngo run ./game | hitchlab --capture - \\\n --follow\n```\n"
	var got []string
	for _, c := range commandsOf(page) {
		got = append(got, strings.Join(c.args, ",")+"#"+c.comment)
	}
	if want := []string{"#", "play#a game", "explain,step rate#", "--capture,-,--follow#"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
