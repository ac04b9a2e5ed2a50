package report

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
)

const mostMegabytes = 8

var errNoResults = errors.New("it holds nothing that `hitchlab learn --results` printed")

// ReadResults reads a record that this hitchlab or an older one printed, as text or
// JSON. It may be pasted into a message, or be part of a saved mail.
func ReadResults(from io.Reader) (*Results, error) {
	data, err := io.ReadAll(io.LimitReader(from, mostMegabytes<<20+1))
	if err != nil {
		return nil, err
	}
	if len(data) > mostMegabytes<<20 {
		return nil, fmt.Errorf("it is over %d MB, which is too large for results", mostMegabytes)
	}
	failure := errNoResults
	for _, part := range mailParts(data) {
		r, err := readPart(part)
		if err == nil {
			return r, nil
		}
		if errors.Is(failure, errNoResults) {
			failure = err
		}
	}
	return nil, failure
}

func readPart(data []byte) (*Results, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	var lines []string
	for _, line := range lineEnd.Split(string(data), -1) {
		// Mail quotes with >, and does not keep indents.
		lines = append(lines, strings.Join(strings.Fields(strings.TrimLeft(line, "> \t\u00a0")), " "))
	}
	read := readJSON
	if slices.ContainsFunc(lines, totalsLine.MatchString) {
		read = readText
	}
	r, err := read(lines)
	if err != nil {
		return nil, err
	}
	r.fillInReleased()
	r.count()
	return r, nil
}

var (
	lineEnd = regexp.MustCompile(`\r*\n|\r`)
	// jsonStart takes any of the keys first, since an editor may sort them.
	jsonStart = regexp.MustCompile(`\{ *"(name|date|done|right|scored|predictions|goals_met|code|test|skipped|lessons|loop)" *:`)
)

func readJSON(lines []string) (*Results, error) {
	text := strings.Join(lines, " ") // which also mends a string that mail has broken
	start := jsonStart.FindStringIndex(text)
	if start == nil {
		return nil, errNoResults
	}
	var r Results
	decoder := json.NewDecoder(strings.NewReader(text[start[0]:]))
	if err := decoder.Decode(&r); err != nil {
		return nil, fmt.Errorf("its JSON is cut short or damaged: %w", err)
	}
	if len(r.Lessons) == 0 {
		return nil, errNoResults
	}
	if jsonStart.MatchString(text[start[0]+int(decoder.InputOffset()):]) {
		return nil, errSeveral
	}
	return &r, r.addsUp()
}

const cutShort = "it is cut short or was changed: it counts %d %s, and lists %d"

// addsUp compares the totals with the lessons, so that a part is not taken for the whole.
func (r *Results) addsUp() error {
	done, right := 0, 0
	for _, l := range r.Lessons {
		if l.Status == "done" {
			done++
		}
		for _, a := range l.Answers {
			if a.Right && a.Number > 0 {
				right++
			}
		}
	}
	switch {
	case done != r.Done:
		return fmt.Errorf(cutShort, r.Done, "lessons done", done)
	case right != r.Right:
		return fmt.Errorf(cutShort, r.Right, "right answers", right)
	}
	return nil
}

// fillInReleased adds what a hitchlab that printed no date left out: each
// card's kind and question, and the cards that were skipped in a finished lesson.
func (r *Results) fillInReleased() {
	if r.Date != "" {
		return
	}
	for i := range r.Lessons {
		l := &r.Lessons[i]
		for n := range l.Answers {
			l.Answers[n].Kind = cmp.Or(l.Answers[n].Kind, l.Answers[n].releasedKind())
		}
		if l.File != "" {
			continue
		}
		for place, old := range course.OldCards("894ddbe", l.Name) {
			n := slices.IndexFunc(l.Answers, func(a answer) bool { return a.Number == place+1 })
			switch {
			case n >= 0:
				l.Answers[n].Ask = cmp.Or(l.Answers[n].Ask, old.Question)
			case l.Status == "done" && old.Type != presets.NarrationCard:
				l.Skipped = append(l.Skipped, card{Number: place + 1, Kind: old.Type, Ask: old.Question})
			}
		}
	}
}
