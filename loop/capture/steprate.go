package capture

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
)

// stepRateLine allows for the quotes and empty cells that a spreadsheet adds.
var stepRateLine = regexp.MustCompile(`(?i)^[\s"]*(?:#|//)[\s\x{a0}]*step[-_ ]?rate[\s\x{a0}]*=(.*?)(?:hz)?[\s\x{a0},;|"]*$`)

// readStepRate takes the rate from a line "# step-rate=50", and ignores any other line.
func (c *Capture) readStepRate(text []byte) error {
	m := stepRateLine.FindSubmatch(text)
	if m == nil {
		return nil
	}
	rate, err := readNumber(m[1])
	switch {
	case err != nil || rate == 0:
		return errors.New("the step rate " + quote(bytes.TrimSpace(m[1])) + " is not a number above 0; write it as # step-rate=50")
	case c.StepRate != 0 && c.StepRate != rate:
		return fmt.Errorf("the step rate is %g here and %g above, and a recording can have only one", rate, c.StepRate)
	}
	c.StepRate = rate
	return nil
}
