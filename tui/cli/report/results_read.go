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
)

const mostMegabytes = 8

var (
	errNoResults = errors.New("it holds nothing that `hitchlab learn --results` printed")
	errSeveral   = errors.New("it holds more than one set of results: give each a file of its own")

	lineEnd = regexp.MustCompile(`\r*\n|\r`)
	quoting = regexp.MustCompile(`(?m)^( *>)+ ?`)
	// jsonStart takes any of the keys first, since an editor may sort them.
	jsonStart = regexp.MustCompile(`\{\s*"(name|date|done|right|scored|predictions|goals_met|code|test|skipped|lessons|loop)" *:`)
)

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
	var found *Results
	failure := errNoResults
	for _, part := range mailParts(data) {
		switch r, err := readPart(part); {
		case err == nil && found == nil:
			found = r
		case err == nil && (r.Name != found.Name || r.scores != found.scores): // the same may be both pasted and attached
			return nil, errSeveral
		case err != nil && errors.Is(failure, errNoResults):
			failure = err
		}
	}
	if found == nil {
		return nil, failure
	}
	return found, nil
}

func readPart(data []byte) (*Results, error) {
	data, _, _ = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // it replaces what it cannot decode
	// Mail quotes with >, and may send hard spaces.
	text := quoting.ReplaceAllString(strings.ReplaceAll(lineEnd.ReplaceAllString(string(data), "\n"), "\u00a0", " "), "")
	r := &Results{}
	// Mail may not keep indents, so only the code is read with them.
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	if slices.ContainsFunc(lines, totalsLine.MatchString) {
		return r, cmp.Or(r.readText(lines, codeIn(text)), r.recount())
	}
	return r, cmp.Or(r.readJSON(text), r.recount())
}

func (r *Results) readJSON(text string) error {
	text = strings.NewReplacer(" \n", " ", "\n", " ").Replace(text) // which also mends a string that mail has broken
	start := jsonStart.FindStringIndex(text)
	if start == nil {
		return errNoResults
	}
	text = text[start[0]:]
	decoder := json.NewDecoder(strings.NewReader(text))
	switch err := decoder.Decode(r); {
	case err != nil:
		return fmt.Errorf("its JSON is cut short or damaged: %w", err)
	case len(r.Lessons) == 0:
		return errNoResults
	case jsonStart.MatchString(text[decoder.InputOffset():]):
		return errSeveral
	}
	for i := range r.Lessons {
		r.Lessons[i].listOutcomes()
	}
	return nil
}

// recount checks the totals against the lessons, so that a part is not taken for the whole.
func (r *Results) recount() error {
	claimed := *r
	// The first release printed no date and no scores.
	firstRelease := r.Date == "" && r.scores == scores{}
	r.count()
	if r.Done != claimed.Done || r.Right != claimed.Right || r.scores != claimed.scores && !firstRelease {
		return errors.New("it is cut short or was changed: its totals are not those of the cards that it lists")
	}
	return nil
}
