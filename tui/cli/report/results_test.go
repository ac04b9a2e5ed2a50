package report

import (
	"encoding/base64"
	"encoding/csv"
	"fmt"
	"mime/quotedprintable"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/golden"
	"golang.org/x/text/encoding/unicode"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sample(t *testing.T, name, cards string) course.Lesson {
	t.Helper()
	l, err := presets.ReadLesson(strings.NewReader("title = 'A title (of some length): it goes on, and then on a little more'\n" + cards))
	must(t, err)
	l.Name = name
	return course.Lesson{Lesson: l}
}

func question(ask string) string {
	return fmt.Sprintf("[[card]]\nask = %q\nchoices = ['Yes', 'No']\nanswer = 1\nexplain = 'So.'\n", ask)
}

func codeCard(task string) string {
	return fmt.Sprintf(`[[card]]
task = %q
code = "def frame(dt):\n    draw(0, 0)"
solution = "def frame(dt):\n    draw(1, 0)"
rules = ["speed"]
carry = true
explain = "So."
`, task)
}

// student has done one of everything, and gave an answer to the first card.
func student(t *testing.T, name, first string) *Results {
	t.Helper()
	const goal = "[[card]]\ngoal = 'Go.'\nuntil = 'total.frames >= 1'\nexplain = 'So.'\n"
	store := course.NewStore("")
	store.Answer(sample(t, "one", question("Gone?")), 0, "Yes", true)
	one := sample(t, "one", question("Is **this** so?")+question("Skip?")+goal+codeCard("A.")+codeCard("B.")+codeCard("C."))
	store.Answer(one, 0, first, first == "Yes")
	store.Skip(one, 1)
	store.Answer(one, 2, "", true)
	store.Pass(one, 3, "a")
	store.Helped(one, 4, course.WithHints)
	store.Pass(one, 4, "b")
	store.Helped(one, 5, course.FromSolution)
	store.Pass(one, 5, "c")
	store.Finish(one)
	test := sample(t, testLesson, codeCard("D.")+codeCard("E."))
	store.Pass(test, 0, "def frame(dt):\n\tdraw(0, 0) # \x1b[2J\n\ncard 1, right: Yes\n")
	store.Visit(test, 1)
	return NewResults(store, []course.Lesson{one, test, sample(t, "untouched", goal)}, name, time.Date(2031, 3, 4, 0, 0, 0, 0, time.UTC))
}

func printed(t *testing.T, r *Results) (text, json string) {
	t.Helper()
	return written(t, "text", r.Write), written(t, "json", r.Write)
}

func classIn(t *testing.T, format string, class ...Student) string {
	t.Helper()
	return written(t, format, func(o *Output) { WriteClass(o, class) })
}

func rowOf(t *testing.T, handedIn string) string {
	t.Helper()
	r, err := ReadResults(strings.NewReader(handedIn))
	must(t, err)
	return classIn(t, "csv", Student{File: "file.txt", Results: r})
}

func fixture(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	must(t, err)
	return strings.ReplaceAll(string(data), "\r", "")
}

// Scripts rely on the JSON's names, and teachers keep the text.
func TestGolden(t *testing.T) {
	text, json := printed(t, student(t, "Zoë", "No"))
	class := []Student{{File: "a.txt", Results: student(t, "Zoë", "No")}, {File: "b.txt", Results: student(t, "Zoë", "No")}, {File: "in/学生.txt", Results: student(t, "", "Yes")}}
	golden.RequireEqual(t, strings.Join([]string{text, json, classIn(t, "text", class...), classIn(t, "csv", class...)}, "\n"))
}

func wrapped(text string, width int) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		for len(line) > width {
			space := strings.LastIndex(line[:width], " ")
			b.WriteString(line[:space] + " \n")
			line = line[space+1:]
		}
		b.WriteString(line)
	}
	return b.String()
}

func TestEveryWayOfHandingInGivesTheSameRow(t *testing.T) {
	text, json := printed(t, student(t, "Zoë", "An answer that is so long that mail will break it at the end of a line"))
	ways := map[string]func(string) string{
		"as printed": func(s string) string { return s },
		"PowerShell": func(s string) string {
			saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(s, "\n", "\r\n"))
			must(t, err)
			return saved
		},
		"in a message": func(s string) string {
			return "Date: Tuesday\nName: not this\n\nHello,\n" + s + "\nThank you.\n"
		},
		"quoted":        func(s string) string { return "> " + strings.ReplaceAll(s, "\n", "\n> ") },
		"wrapped":       func(s string) string { return wrapped(s, 72) },
		"double spaced": func(s string) string { return strings.ReplaceAll(s, "\n", "\n\n") },
		"hard spaces":   func(s string) string { return strings.ReplaceAll(s, " ", "\u00a0") },
		"mail's body": func(s string) string {
			var b strings.Builder
			w := quotedprintable.NewWriter(&b)
			_, err := w.Write([]byte(s))
			must(t, err)
			must(t, w.Close())
			return "Content-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n" + b.String()
		},
		"pasted and attached": func(s string) string {
			return "Content-Type: multipart/mixed; boundary=b\n\n--b\n\n" + s + "\n--b\n\n" + s + "\n--b--\n"
		},
		"attached": func(s string) string {
			return "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nHello.\n--b\nContent-Transfer-Encoding: base64\n\n" +
				base64.StdEncoding.EncodeToString([]byte(s)) + "\n--b--\n"
		},
	}
	for edition, forms := range map[string][2]string{"today": {text, json}, "released": {fixture(t, "released.txt"), fixture(t, "released.json")}} {
		want := rowOf(t, forms[1])
		for way, save := range ways {
			for i, form := range forms {
				t.Run(fmt.Sprint(edition, " ", way, " ", i), func(t *testing.T) {
					got, want := rowOf(t, save(form)), want
					if edition == "released" { // its text has no questions to head the columns with
						_, got, _ = strings.Cut(got, "\n")
						_, want, _ = strings.Cut(want, "\n")
					}
					if got != want {
						t.Errorf("got\n%s\nwant\n%s", got, want)
					}
				})
			}
		}
	}
}

func TestALoopIsReadAsItWasWritten(t *testing.T) {
	const code = "while True:\n    if now > 1:  # a remark that is so long that mail will break it at the end of a line\n        x = 1\n\n    draw(0)"
	r := student(t, "", "No")
	r.Loop.Code = code
	text, json := printed(t, r)
	for way, saved := range map[string]string{
		"text": text, "JSON": json, "wrapped": wrapped(text, 72), "signed": text + "Thank you.\n",
		"quoted": "> > " + strings.ReplaceAll(text, "\n", "\r\n> > "), "hard spaces": strings.ReplaceAll(text, " ", "\u00a0"),
	} {
		read, err := ReadResults(strings.NewReader(saved))
		if must(t, err); strings.TrimSpace(read.Loop.Code) != code {
			t.Errorf("%s: got %q", way, read.Loop.Code)
		}
	}
}

func TestAMailIsReadInTheCharsetThatItDeclares(t *testing.T) {
	text, _ := printed(t, student(t, "Zoë", "No"))
	mail := "Content-Type: text/plain; charset=iso-8859-1\r\n\r\n" + strings.NewReplacer("ë", "\xeb", " ", "\xa0").Replace(text)
	if got := rowOf(t, mail); !strings.Contains(got, "Zoë") {
		t.Errorf("got %s", got)
	}
}

func TestTheReleasesResultsAreScored(t *testing.T) {
	text := fixture(t, "released.txt")
	r, err := ReadResults(strings.NewReader(text))
	must(t, err)
	right, wrong := strings.Count(text, ", right: "), strings.Count(text, ", wrong: ")
	if r.Done != 15 || r.Predictions.Right != right || r.Predictions.Answered != right+wrong || r.GoalsMet != strings.Count(text, goalMet) {
		t.Errorf("%d done, and %+v", r.Done, r.scores)
	}
}

func TestAGoalThatWasStoredWithWordsIsStillAGoal(t *testing.T) {
	r, err := ReadResults(strings.NewReader(`{"date": "2031-03-04", "right": 1, "goals_met": 1, "lessons": [
		{"name": "spiral", "answers": [{"card": 4, "kind": "goal", "answer": "Done", "right": true}]}]}`))
	if must(t, err); r.GoalsMet != 1 || r.Predictions.Answered != 0 {
		t.Errorf("got %+v", r.scores)
	}
}

func TestWhatIsNotOneWholeRecordIsRefused(t *testing.T) {
	text, json := printed(t, student(t, "", "No"))
	another, _ := printed(t, student(t, "", "Yes"))
	start, _, _ := strings.Cut(text, testLesson+" (")
	for _, c := range [][2]string{
		{"", "holds nothing"}, {`{"name": "loop.star"}`, "holds nothing"},
		{start, "cut short"}, {json[:len(json)/2], "cut short"},
		{strings.Replace(text, "card 1, wrong: No", "", 1), "cut short"},
		{strings.Replace(text, "card 2, skipped", "", 1), "cut short"},
		{strings.Replace(text, "card 6, passed from", "card 6, p", 1), "cut short"},
		{`{"lessons": [{"status": "new"}], "done": 1}`, "cut short"},
		{strings.Replace(text, "1 of 2 right", "1 of 2 right (my note)", 1), "was changed"},
		{"Content-Type: multipart/mixed; boundary=b\n\n--b\n\n" + text + "\n--b\n\n" + another + "\n--b--\n", "more than one"},
		{text + text, "more than one"}, {json + json, "more than one"},
		{strings.Repeat(" ", mostMegabytes<<20) + text, "too large"},
	} {
		if _, err := ReadResults(strings.NewReader(c[0])); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.40q: got %v, want %s", c[0], err, c[1])
		}
	}
}

func TestAStudentsWordsStayText(t *testing.T) {
	r := student(t, "", "\x1b[2J=1")
	r.Name, r.Date, r.Lessons[0].Name, r.Loop.Lesson = "=A1\x1b[2J\nB", "+1\a", "@SUM", "-1"
	s := Student{File: "=file\x1b.txt", Results: r}
	text, sheet := classIn(t, "text", s), classIn(t, "csv", s)
	if strings.ContainsAny(text+sheet, "\x1b\a") || !strings.Contains(text, "[2J B") {
		t.Errorf("%q\n%q", text, sheet)
	}
	rows, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
	must(t, err)
	for _, cell := range append(rows[0], rows[1]...) {
		if strings.IndexAny(cell, "=+-@") == 0 {
			t.Errorf("%q is a formula", cell)
		}
	}
}
