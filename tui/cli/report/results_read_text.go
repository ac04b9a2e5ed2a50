package report

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// totalsLine also takes the words of earlier releases.
	totalsLine = regexp.MustCompile(`^Lessons done: (\d+) of \d+\. (?:Cards right|Right at the first try): (\d+) of \d+\.`)
	scoresLine = regexp.MustCompile(`^(Predictions right|Code cards passed|Test cards passed): `)
	dateLine   = regexp.MustCompile(`^Date: \d{4}-\d\d-\d\d$`)
	// lessonLine has a name or a file's path, which may have brackets of its own, and then a title.
	lessonLine = regexp.MustCompile(`^(.*?\.(?i:toml)|.+?)(?: \(.*\))?: (done|at card \d+ of \d+), \d+ of \d+ right$`)
	cardLine   = regexp.MustCompile(`^(?:card (\d+)|earlier card), (skipped|goal met|played with no answer|passed (?:alone|with hints|from the solution)|(right|wrong):.*)$`)
	loopLine   = regexp.MustCompile(`^Your loop, as it passed (?:card (\d+)|an earlier card) of (.+):$`)
	// codeLines are those under loopLine that are indented, or blank.
	codeLines = regexp.MustCompile(`Your loop, as it passed .*\n((?: *\n|    .*\n)*)`)
	// brokenCode is the rest of a line that mail has broken, with more code under it.
	brokenCode = regexp.MustCompile(`(\n    .*\S) ?\n(\S.*\n    )`)
)

// readText reads what Write wrote, and passes over the words around it.
func (r *Results) readText(lines []string, code string) error {
	lines = lines[slices.IndexFunc(lines, totalsLine.MatchString):]
	if slices.ContainsFunc(lines[1:], totalsLine.MatchString) {
		return errSeveral
	}
	if end := slices.IndexFunc(lines, loopLine.MatchString); end >= 0 {
		match := loopLine.FindStringSubmatch(lines[end])
		r.Loop, lines = &learnerLoop{Lesson: match[2], Card: number(match[1]), Code: code}, lines[:end]
	}
	r.scanTotals(strings.Join(lines, " "))
	reader := textReader{Results: r}
	for _, line := range lines[1:] {
		reader.read(line)
	}
	return nil
}

// codeIn returns the learner's loop, without the indent that Write gave it.
func codeIn(text string) string {
	match := codeLines.FindStringSubmatch(brokenCode.ReplaceAllString(text+"\n", "$1 $2"))
	if match == nil {
		return ""
	}
	return strings.ReplaceAll("\n"+match[1], "\n    ", "\n")[1:]
}

// scanTotals leaves at 0 what it cannot find, and recount then tells whether that is right.
func (r *Results) scanTotals(text string) {
	scan := func(format string, numbers ...any) {
		start, _, _ := strings.Cut(format, "%")
		_, rest, _ := strings.Cut(text, start)
		_, _ = fmt.Sscanf(start+rest, format, numbers...)
	}
	totals := totalsLine.FindStringSubmatch(text)
	r.Done, r.Right = number(totals[1]), number(totals[2])
	scan(predictionsFormat, &r.Predictions.Right, &r.Predictions.Answered, &r.GoalsMet, &r.Skipped)
	for kind, p := range map[string]*passes{"Code": &r.Code, "Test": &r.Test} {
		scan(kind+passesFormat, new(int), &p.Cards, &p.Alone, &p.WithHints, &p.FromSolution)
	}
}

// number reads the digits that a pattern matched. None are 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// textReader joins the long lines that mail has broken.
type textReader struct {
	*Results
	// unfinished may be the start of a lesson's line.
	unfinished string
	// card is the latest of its lesson, and inAnswer says that its answer was on the last line.
	card     *outcome
	inAnswer bool
}

func (t *textReader) read(line string) {
	const longestLessonLine = 1000
	key, value, _ := strings.Cut(line, ": ")
	joined, inAnswer, inHeading := strings.TrimSpace(t.unfinished+" "+line), t.inAnswer, t.Lessons == nil
	t.unfinished, t.inAnswer = "", false
	asCard, asLesson := cardLine.FindStringSubmatch(line), lessonLine.FindStringSubmatch(joined)
	switch {
	case line == "" || scoresLine.MatchString(line):
	case inHeading && t.Date == "" && key == "Name":
		t.Name = value
	case inHeading && t.Date == "" && dateLine.MatchString(line):
		t.Date = value
	case asCard != nil && !inHeading:
		l := &t.Lessons[len(t.Lessons)-1]
		l.outcomes = append(l.outcomes, outcome{card{Number: number(asCard[1])}, asCard[2]})
		t.card, t.inAnswer = &l.outcomes[len(l.outcomes)-1], asCard[3] != ""
	case key == "asked" && t.card != nil:
		t.card.Ask = value
	case asLesson != nil:
		l := lesson{Name: asLesson[1], Status: asLesson[2]}
		if strings.ContainsAny(l.Name, `/\`) {
			l.File = l.Name
		}
		t.Lessons, t.card = append(t.Lessons, l), nil
	case inAnswer:
		t.card.verdict += " " + line
	case len(joined) < longestLessonLine:
		t.unfinished = joined
	}
}
