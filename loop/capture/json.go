package capture

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"time"
)

const maxDepth = 64

// jsonSource counts lines for errors, and bounds what the decoder may buffer.
type jsonSource struct {
	r          io.Reader
	newlines   int
	sinceToken int
}

func (s *jsonSource) Read(p []byte) (int, error) {
	if s.sinceToken > maxLine+bufferBytes {
		return 0, fmt.Errorf("one value is longer than the limit of %d MB", maxLine>>20)
	}
	n, err := s.r.Read(p[:min(len(p), bufferBytes)])
	s.newlines += bytes.Count(p[:n], []byte("\n"))
	s.sinceToken += n
	return n, err
}

// capFrameX walks the tokens, since decoding the whole would hold every other
// column in memory too.
type capFrameX struct {
	source  jsonSource
	decoder *json.Decoder
	values  numbers
	series  series
	missing int
	runs    int
	seconds float64 // that the runs span, by their TimeInSeconds
	capture Capture
}

func readJSON(r io.Reader, o Options, holds meaning) (*Capture, error) {
	c := &capFrameX{source: jsonSource{r: r}, capture: Capture{Format: formatJSON, Column: cmp.Or(o.Column, "MsBetweenPresents")}}
	c.decoder = json.NewDecoder(&c.source)
	c.decoder.UseNumber()
	err := c.walk("", 0)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the JSON is cut short")
	} else if err == nil && c.decoder.More() {
		err = errors.New("more follows the end of the JSON")
	}
	switch {
	case err != nil:
		return nil, errorAt(c.line(), err.Error())
	case c.runs == 0:
		return nil, errors.New("this JSON has no frame times at Runs[].CaptureData." + c.capture.Column)
	case o.Process != "" && !sameProcess(o.Process, c.capture.Process):
		return nil, fmt.Errorf("it has no process %s; it has %s", quote(o.Process), quote(c.capture.Process))
	case c.runs > 1:
		c.capture.Notes = append(c.capture.Notes, fmt.Sprintf("its %d runs were joined", c.runs))
	}
	if c.missing > 0 {
		c.capture.warnf("frame times that are null or NA were skipped: %d", c.missing)
	}
	unit := unitNamed(o.Unit)
	if strings.HasPrefix(strings.ToLower(c.capture.Column), "ms") {
		holds, unit = cmp.Or(holds, deltas), cmp.Or(unit, time.Millisecond)
	}
	if holds == unsure {
		holds = c.capture.guessMeaning(&c.series, "--column "+c.capture.Column+":deltas or :timestamps")
	}
	if err := c.capture.fill(&c.series, holds, unit); err != nil {
		return nil, err
	}
	c.checkClock()
	return &c.capture, nil
}

// line is where the decoder is. It is too slow to ask for each value.
func (c *capFrameX) line() int {
	unread, _ := io.ReadAll(c.decoder.Buffered()) // from memory
	return 1 + c.source.newlines - bytes.Count(unread, []byte("\n"))
}

func (c *capFrameX) token() (json.Token, error) {
	c.source.sinceToken = 0
	return c.decoder.Token()
}

// walk reads one value, whose path is like ".runs.capturedata".
func (c *capFrameX) walk(path string, depth int) error {
	token, err := c.token()
	if err != nil {
		return err
	}
	delim, nested := token.(json.Delim)
	switch name, _ := token.(string); {
	case !nested && path == ".info.processname":
		c.capture.Process = name
		return nil
	case !nested:
		return nil
	case depth == maxDepth:
		return fmt.Errorf("the JSON nests deeper than the limit of %d", maxDepth)
	case delim == '[' && strings.EqualFold(path, ".runs.capturedata."+c.capture.Column):
		return c.readRun()
	case delim == '[' && path == ".runs.capturedata.timeinseconds":
		return c.readClock()
	}
	for c.decoder.More() {
		inner := path
		if delim == '{' {
			token, err = c.token()
			if err != nil {
				return err
			}
			key, _ := token.(string)
			inner += "." + strings.ToLower(key[:min(len(key), maxName)])
		}
		if err := c.walk(inner, depth+1); err != nil {
			return err
		}
	}
	_, err = c.token()
	return err
}

func (c *capFrameX) readClock() error {
	var first, last json.Number
	for c.decoder.More() {
		token, err := c.token()
		if err != nil {
			return err
		}
		if number, ok := token.(json.Number); ok {
			first, last = cmp.Or(first, number), number
		}
	}
	// With no numbers both are 0, and nothing is checked.
	from, _ := first.Float64()
	to, _ := last.Float64()
	c.seconds += to - from
	_, err := c.token()
	return err
}

// checkClock allows a frame for each run, whose first ends where its clock starts.
func (c *capFrameX) checkClock() {
	var sum time.Duration
	for _, frame := range c.capture.Frames {
		sum += frame
	}
	allowed := 0.03*c.seconds + float64(c.runs)*slices.Max(c.capture.Frames).Seconds()
	if c.seconds > 0 && math.Abs(sum.Seconds()-c.seconds) > allowed {
		c.capture.warnf("%s: %s", describeMismatch("TimeInSeconds", c.seconds, sum.Seconds()), mismatchCauses)
	}
}

func (c *capFrameX) readRun() error {
	c.runs++
	start := c.line()
	for {
		token, err := c.token()
		if err != nil || token == json.Delim(']') {
			return err
		}
		var text string
		switch v := token.(type) {
		case nil:
		case json.Number:
			text = string(v)
		default:
			text = fmt.Sprint(v)
		}
		v, err := c.values.read([]byte(text))
		if errors.Is(err, errMissing) {
			c.missing++
			continue
		}
		if err == nil {
			err = c.series.add(v, start)
		}
		if err != nil {
			return err
		}
	}
}
