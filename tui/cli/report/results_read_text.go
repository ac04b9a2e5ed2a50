package report

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/presets"
)

var (
	totalsLine      = regexp.MustCompile(`^Lessons done: (\d+) of \d+\. Right at the first try: (\d+) of (\d+)\.`)
	predictionsLine = regexp.MustCompile(`^Predictions right: \d+ of (\d+) answered\.`)
	lessonLine      = regexp.MustCompile(`^(.+): (done|at card \d+ of \d+), (\d+) of (\d+) right$`)
	cardLine        = regexp.MustCompile(`^(?:card (\d+)|earlier card), (` +
		strings.Join([]string{skipped, goalMet, noAnswer, "passed (?:" + alone + "|" + withHints + "|" + fromSolution + ")", "(?:right|wrong):.*"}, "|") + `)$`)
	loopLine = regexp.MustCompile(`^Your loop, as it passed (?:card (\d+)|an earlier card) of (.+):$`)
	// titled splits a lesson's name from its title. A file's path may have brackets of its own.
	titled = regexp.MustCompile(`^(?:(.*?\.(?i:toml))|(.*?))(?: \(.*\))?$`)

	errSeveral = errors.New("it holds more than one set of results: give each a file of its own")
)

// textReader reads what WriteText wrote, and passes over the words around it.
type textReader struct {
	Results
	// predicted is the number of predictions that the totals claim, or -1.
	predicted int
	// unfinished is the start of a lesson's line that mail may have broken.
	unfinished string
	// ask and answer are where the latest card's question and answer go.
	ask, answer *string
}

func readText(lines []string) (*Results, error) {
	first := slices.IndexFunc(lines, totalsLine.MatchString)
	if slices.ContainsFunc(lines[first+1:], totalsLine.MatchString) {
		return nil, errSeveral
	}
	totals := totalsLine.FindStringSubmatch(lines[first])
	t := textReader{Results: Results{Done: number(totals[1]), Right: number(totals[2]), Scored: number(totals[3])}, predicted: -1}
	for _, line := range lines[first+1:] {
		if match := loopLine.FindStringSubmatch(line); match != nil {
			t.Loop = &loop{Lesson: match[2], Card: number(match[1])}
			break
		}
		t.readLine(line)
	}
	t.count()
	if t.predicted >= 0 && t.predicted != t.Predictions.Answered {
		return nil, fmt.Errorf(cutShort, t.predicted, "predictions", t.Predictions.Answered)
	}
	return &t.Results, t.addsUp()
}

// number reads the digits that a pattern matched. None are 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func (t *textReader) readLine(line string) {
	key, value, _ := strings.Cut(line, ": ")
	inHeading := len(t.Lessons) == 0
	joined := strings.TrimSpace(t.unfinished + " " + line)
	answer := t.answer
	t.unfinished, t.answer = "", nil
	switch {
	case line == "" || key == "Code cards passed" || key == "Test cards passed":
	case inHeading && key == "Name" && t.Date == "":
		t.Name = value
	case inHeading && key == "Date" && t.Date == "" && dateOnly.MatchString(value):
		t.Date = value
	case inHeading && predictionsLine.MatchString(line):
		t.predicted = number(predictionsLine.FindStringSubmatch(line)[1])
	case !inHeading && cardLine.MatchString(line):
		t.readCard(cardLine.FindStringSubmatch(line))
	case key == "asked" && t.ask != nil:
		*t.ask = value
	case lessonLine.MatchString(joined):
		t.readLesson(lessonLine.FindStringSubmatch(joined))
	case answer != nil:
		*answer = strings.TrimSpace(*answer + " " + line) // mail broke a long answer
	case len(joined) < longestLessonLine:
		t.unfinished = joined
	}
}

const longestLessonLine = 1000

var dateOnly = regexp.MustCompile(`^\d{4}-\d\d-\d\d$`)

func (t *textReader) readLesson(match []string) {
	names := titled.FindStringSubmatch(match[1])
	l := lesson{Name: names[1] + names[2], Status: "begun", Right: number(match[3]), Scored: number(match[4])}
	if strings.ContainsAny(l.Name, `/\`) {
		l.File = l.Name
	}
	if match[2] == "done" {
		l.Status = "done"
	}
	t.Lessons, t.ask = append(t.Lessons, l), nil
}

func (t *textReader) readCard(match []string) {
	l, c, verdict := &t.Lessons[len(t.Lessons)-1], card{Number: number(match[1])}, match[2]
	if verdict == skipped {
		l.Skipped = append(l.Skipped, c)
		t.ask = &l.Skipped[len(l.Skipped)-1].Ask
		return
	}
	l.Answers = append(l.Answers, answer{card: c})
	a := &l.Answers[len(l.Answers)-1]
	t.ask = &a.Ask
	how, passed := strings.CutPrefix(verdict, "passed ")
	switch {
	case passed:
		a.Kind, a.Passed, a.Right = presets.CodeCard, how, how != fromSolution
	case verdict == goalMet:
		a.Kind, a.Right = presets.GoalCard, true
	case verdict == noAnswer:
		a.Kind = presets.QuestionCard
	default:
		judged, given, _ := strings.Cut(verdict, ":")
		a.Kind, a.Right, a.Answer = presets.QuestionCard, judged == "right", strings.TrimSpace(given)
		t.answer = &a.Answer
	}
}
