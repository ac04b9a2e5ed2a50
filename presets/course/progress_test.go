package course

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/presets"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func card(ask string) string {
	return fmt.Sprintf(`[[card]]
ask = %q
choices = ["Yes", "No"]
answer = 1
does = "display=144"
until = "total.frames >= 1"
explain = "So."
settings = { max-steps = 2 }
`, ask)
}

func lesson(t *testing.T, text string) Lesson {
	t.Helper()
	l, err := presets.ReadLesson(strings.NewReader(text))
	must(t, err)
	l.Name = "sample"
	return Lesson{Lesson: l}
}

func stands(t *testing.T, folder string, l Lesson, want Standing) {
	t.Helper()
	s := NewStore(folder)
	must(t, s.Load())
	if got := s.Standing(l); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// Learners have files like this one. Never write it again.
func TestFormat2(t *testing.T) {
	folder, l := t.TempDir(), lesson(t, withID("a", card("A?"))+card("B?")+withID("c", codeCard(0)))
	s := NewStore(folder)
	s.Answer(l, 0, "No", false)
	s.Answer(l, 0, "Yes", true)
	s.Helped(l, 2, WithHints)
	s.Pass(l, 2, "mine")
	s.Helped(l, 2, FromSolution)
	s.Finish(l)
	s.Visit(Lesson{l.Lesson, "/lessons/sample.toml"}, 1)
	written := contents(t, folder, fileName)
	if written != strings.ReplaceAll(contents(t, "testdata", "format2.json"), "\r", "") {
		t.Errorf("format 2 is now written as\n%s", written)
	}
}

func contents(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func TestAChangedLessonShowsNoWrongResult(t *testing.T) {
	folder, l := t.TempDir(), lesson(t, card("A?"))
	s := NewStore(folder)
	s.Answer(l, 0, "Yes", true)
	s.Finish(l)
	stands(t, folder, lesson(t, card("New?")+card("A?")+card("A?")), Standing{Begun: true, Done: true, Right: 1, Scored: 3, Answers: []Answer{{1, "Yes", true, presets.QuestionCard, Alone, "A?"}}})
	for _, change := range [][2]string{{"A?", "B?"}, {"No", "Never"}, {"answer = 1", "answer = 2"}, {"144", "30"}, {"steps = 2", "steps = 3"}} {
		stands(t, folder, lesson(t, strings.Replace(card("A?"), change[0], change[1], 1)),
			Standing{Begun: true, Done: true, Scored: 1, Earlier: []Answer{{-1, "Yes", true, presets.QuestionCard, Alone, "A?"}}})
	}
}

func TestWhatCannotBeSavedIsLeftAloneAndToldOnce(t *testing.T) {
	l := lesson(t, card("A?"))
	for text, want := range map[string]string{
		"": "damaged", `{"format": 1, "lessons": [`: "damaged", `{"format": 1, "more": 1}`: "damaged", `{"format": 1, "lessons": [null]}`: "damaged",
		`{"format": 3, "lessons": 7}`: "newer", `{"format": 1}`: "read-only",
	} {
		folder, mode := t.TempDir(), os.FileMode(0o600)
		if want == "read-only" {
			mode = 0o400
		}
		path := filepath.Join(folder, fileName)
		must(t, os.WriteFile(path, []byte(text), mode))
		s := NewStore(folder)
		s.Answer(l, 0, "Yes", true)
		first := s.Warning()
		s.Finish(l)
		_ = s.Load()
		if !strings.Contains(first, want) || s.Warning() != "" || s.Standing(l).Right != 1 {
			t.Errorf("%s: warned %q, and stands at %+v", text, first, s.Standing(l))
		}
		if want != "read-only" {
			keptIn, err := Reset(folder, Lesson{})
			must(t, err)
			path = filepath.Join(keptIn, fileName)
			stands(t, folder, l, Standing{Scored: 1})
		}
		if kept, err := os.ReadFile(path); err != nil || string(kept) != text {
			t.Errorf("%s became %s (%v)", text, kept, err)
		}
	}
}

const writerFolder, writerName = "HITCHLAB_TEST_FOLDER", "HITCHLAB_TEST_WRITER"

func numbered(t *testing.T, writer string, n int) Lesson {
	return lesson(t, card(fmt.Sprint(writer, " ", n)))
}

// TestWriter is the other process. It prints a line for each answer that is
// saved. All of them go to one lesson's record.
func TestWriter(t *testing.T) {
	if os.Getenv(writerFolder) == "" {
		t.Skip("other tests run it")
	}
	s := NewStore(os.Getenv(writerFolder))
	for n := range 10_000 {
		l := numbered(t, os.Getenv(writerName), n)
		for s.Answer(l, 0, "Yes", true); s.trouble != nil; {
			s.Answer(l, 0, "Yes", true)
		}
		fmt.Println("saved")
		time.Sleep(time.Duration(n%3) * time.Millisecond)
	}
}

func TestTwoCopiesThatAreKilledLoseNothing(t *testing.T) {
	folder, saved := t.TempDir(), map[string]int{}
	for round := range 5 {
		writers, lines := map[string]*exec.Cmd{}, map[string]*bufio.Scanner{}
		for _, name := range []string{fmt.Sprint("a", round), fmt.Sprint("b", round)} {
			cmd := exec.Command(os.Args[0], "-test.run=^TestWriter$")
			cmd.Env = append(os.Environ(), writerFolder+"="+folder, writerName+"="+name)
			out, err := cmd.StdoutPipe()
			must(t, err)
			must(t, cmd.Start())
			t.Cleanup(func() { _ = cmd.Process.Kill() })
			writers[name], lines[name] = cmd, bufio.NewScanner(out)
		}
		for name := range writers {
			for saved[name] < 3 && lines[name].Scan() {
				saved[name]++
			}
		}
		for name, cmd := range writers {
			time.Sleep(time.Duration(round) * 700 * time.Microsecond)
			must(t, cmd.Process.Kill())
			for lines[name].Scan() {
				saved[name]++
			}
			_ = cmd.Wait() // it was killed
		}
		must(t, NewStore(folder).Load())
	}
	s, total := NewStore(folder), 0
	must(t, s.Load())
	for name, count := range saved {
		total += count
		for n := range count {
			if s.Standing(numbered(t, name, n)).Right != 1 {
				t.Errorf("answer %d of %s is lost", n, name)
			}
		}
	}
	t.Logf("%d answers outlived %d kills", total, len(saved))
}
