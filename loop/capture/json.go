package capture

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"
)

// capFrameX reads CapFrameX's JSON, which has an array for each column of each
// run. It walks the tokens, since decoding the whole would keep every column.
type capFrameX struct {
	*reader
	// sinceToken counts bytes, to bound what the decoder buffers.
	sinceToken, depth int
	// key is the latest string, and array the key of the array that is being read.
	key, array string
	runs       int
	// seconds sums the rises of TimeInSeconds.
	seconds, lastSecond float64
}

func (r *reader) readJSON() error {
	process := r.process
	r.process, r.table = "", newTable(&header{format: formatJSON, time: newColumn(0, cmp.Or(r.columnName, "MsBetweenPresents"))})
	j := &capFrameX{reader: r}
	if err := j.readTokens(); err != nil {
		return errorAt(r.line, err)
	}
	switch {
	case r.rows == 0:
		return errors.New("this JSON has no frame times at Runs[].CaptureData." + r.taken)
	case process != "" && !sameProcess(process, r.origin.Process):
		return fmt.Errorf("it has no process %s; it has %s", quote(process), quote(r.origin.Process))
	case j.runs > 1:
		r.origin.Remarks = []string{fmt.Sprintf("its %d runs were joined", j.runs)}
	}
	// A run's first frame ends where its clock starts.
	c := r.all[0]
	total := checks{span: j.seconds, sum: c.length, longest: time.Duration(j.runs) * c.checks.longest}
	if j.seconds > 0 && r.held == nil && !total.agrees(time.Second) {
		r.warn("%s: %s", total.describe("TimeInSeconds", time.Second), mismatchCauses)
	}
	return r.time.refuseUntimed()
}

func (j *capFrameX) readTokens() error {
	decoder := json.NewDecoder(j)
	decoder.UseNumber()
	for {
		j.sinceToken = 0
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF) && j.depth == 0:
			return nil
		case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
			return errors.New("the JSON is cut short")
		case err == nil:
			err = j.readToken(token)
		}
		if err != nil {
			return err
		}
	}
}

func (j *capFrameX) readToken(token json.Token) error {
	var text string
	switch v := token.(type) {
	case json.Delim:
		return j.nest(v)
	case json.Number:
		text = string(v)
	case string:
		text = v
	}
	switch {
	case j.array == j.taken:
		return j.readRow([][]byte{[]byte(text)})
	case strings.EqualFold(j.array, "TimeInSeconds"):
		second := parseNumber([]byte(text)).value
		if second > j.lastSecond {
			j.seconds += second - j.lastSecond
		}
		j.lastSecond = second
	case strings.EqualFold(j.key, "ProcessName"):
		j.origin.Process = text
	}
	j.key = text
	return nil
}

func (j *capFrameX) nest(bracket json.Delim) error {
	const maxDepth = 64
	j.array, j.key, j.lastSecond = j.key, "", math.NaN()
	switch {
	case bracket == ']' || bracket == '}':
		j.array = ""
		j.depth--
		return nil
	case j.depth == maxDepth:
		return errors.New("the JSON nests deeper than the limit of 64")
	case strings.EqualFold(j.array, j.taken):
		j.array = j.taken
		j.runs++
	}
	j.depth++
	return nil
}

// Read gives the decoder at most a line, so that an error can name it.
func (j *capFrameX) Read(p []byte) (int, error) {
	in := j.lines.in
	if j.sinceToken > maxLine {
		return 0, errors.New("one value is longer than the limit of 1 MB")
	}
	if _, err := in.Peek(1); err != nil {
		return 0, err
	}
	next, _ := in.Peek(min(len(p), in.Buffered())) // from memory
	j.line = j.lines.number + 1
	if end := bytes.IndexByte(next, '\n'); end >= 0 {
		next = next[:end+1]
		j.lines.number++
	}
	j.sinceToken += len(next)
	return in.Read(p[:len(next)])
}
