package report

import (
	"encoding/csv"
	"io"
	"strings"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/words"
)

// CheckWriter writes outcomes in one format.
type CheckWriter interface {
	Add(*CheckOutcome) error
	Close() error
}

// CheckJSON writes a list with an object for each loop.
type CheckJSON struct {
	To    io.Writer
	loops []loopObject
}

// Scripts rely on these names.
type (
	loopObject struct {
		Name   string       `json:"name"`
		Passed bool         `json:"passed"`
		Error  string       `json:"error,omitempty"`
		Rules  []ruleObject `json:"rules"`
	}
	ruleObject struct {
		ID     judge.RuleID  `json:"id"`
		Result judge.Verdict `json:"result"`
		Text   string        `json:"text"`
		Watch  string        `json:"watch"`
	}
)

// Add implements Writer.
func (j *CheckJSON) Add(o *CheckOutcome) error {
	rules := make([]ruleObject, len(o.Results))
	for i, r := range o.Results {
		rules[i] = ruleObject{r.ID, r.Verdict, r.Explanation(), o.watch(r.Machine)}
	}
	j.loops = append(j.loops, loopObject{o.Name, o.Passed(), o.Problem(), rules})
	return nil
}

// Close implements Writer.
func (j *CheckJSON) Close() error {
	return words.WriteJSON(j.To, j.loops)
}

// CheckCSV writes a row for each loop, with a column for each of the rules.
type CheckCSV struct {
	To    io.Writer
	Rules []judge.RuleID
	begun bool
}

// Add implements Writer.
func (c *CheckCSV) Add(o *CheckOutcome) error {
	head, row := []string{"name", "passed"}, []string{o.Name, "0"}
	if o.Passed() {
		row[1] = "1"
	}
	for i, id := range c.Rules {
		verdict := ""
		if o.Err == nil {
			verdict = string(o.Results[i].Verdict)
		}
		head, row = append(head, string(id)), append(row, verdict)
	}
	broken := o.FirstBroken()
	if broken == nil {
		broken = &judge.RuleResult{}
	}
	head = append(head, "first_broken", "text", "watch", "error")
	row = append(row, string(broken.ID), broken.Figure, o.watch(broken.Machine), strings.Join(strings.Fields(o.Problem()), " "))
	for i, cell := range row {
		row[i] = AsText(words.Printable(cell))
	}
	rows := [][]string{head, row}
	if c.begun {
		rows = rows[1:]
	}
	c.begun = true
	return csv.NewWriter(c.To).WriteAll(rows)
}

// Close implements Writer.
func (*CheckCSV) Close() error { return nil }
