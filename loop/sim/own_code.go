package sim

import (
	"math"
	"slices"
	"strconv"
)

// mostListedCalls bounds a frame's list. Later calls are counted with the last of their kind.
const mostListedCalls = 16

// ownCall is a call that a user's loop made.
type ownCall struct {
	name string
	// given are its arguments and answer its answer. Each is NaN where there is none.
	given  [2]float64
	answer float64
	// more is how many later calls it stands for.
	more int
}

var (
	absent    = math.NaN()
	callRoles = map[string]CodeRole{"wait_for_frame": CodeWait, "update": CodeStep, "draw": CodeDraw}
)

func (o *OwnFrame) noteAnswer(name string, answer float64) {
	o.note(ownCall{name: name, given: [2]float64{absent, absent}, answer: answer})
}

func (o *OwnFrame) noteGiven(name string, first, second float64) {
	o.note(ownCall{name: name, given: [2]float64{first, second}, answer: absent})
}

// note lists a call, unless the loop has a source to show instead.
func (o *OwnFrame) note(call ownCall) {
	if o.Source != nil {
		return
	}
	if len(o.calls) >= mostListedCalls {
		for i, earlier := range slices.Backward(o.calls) {
			if earlier.name == call.name {
				o.calls[i].more++
				return
			}
		}
	}
	o.calls = append(o.calls, call)
}

// ownCode is a script's lines, or the calls that a program made in the frame.
func ownCode(f *Frame, _ int) (lines []CodeLine) {
	switch {
	case f.Own == nil:
	case f.Own.Source != nil:
		for _, text := range f.Own.Source {
			lines = append(lines, CodeLine{Text: text})
		}
	default:
		for _, call := range f.Own.calls {
			lines = append(lines, call.code())
		}
	}
	return lines
}

func (c ownCall) code() CodeLine {
	brief := func(v float64) string { return literal(math.Round(v*1e4) / 1e4) }
	line := CodeLine{Role: callRoles[c.name], Text: c.name}
	for _, v := range c.given {
		if !math.IsNaN(v) {
			line.Text += " " + brief(v)
		}
	}
	if !math.IsNaN(c.answer) {
		line.Value = "gave " + brief(c.answer)
	}
	if c.more > 0 {
		line.Value = "and " + strconv.Itoa(c.more) + " more"
	}
	return line
}
