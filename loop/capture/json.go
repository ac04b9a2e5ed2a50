package capture

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// readJSON reads CapFrameX's JSON, which has an array for each column of each
// run. It walks the tokens, since decoding the whole would keep every column.
func (r *reader) readJSON() error {
	r.table = newTable(&header{format: formatJSON, time: newColumn(0, cmp.Or(r.columnName, "MsBetweenPresents"))})
	j := capFrameX{reader: r}
	// Each token gets a new limit, which bounds what the decoder holds.
	in := &io.LimitedReader{R: r.lines.in}
	decoder := json.NewDecoder(in)
	decoder.UseNumber()
	for in.N = maxLine; j.depth > 0 || decoder.More(); in.N = maxLine {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = errors.New("the JSON is cut short, or one value is over the limit of 1 MB")
		}
		if err := cmp.Or(err, j.readToken(token)); err != nil {
			return fmt.Errorf("at byte %d: %w", decoder.InputOffset(), err)
		}
	}
	if r.rows == 0 {
		return errors.New("this JSON has no frame times at Runs[].CaptureData." + r.taken)
	}
	// The process may be named after its frames.
	r.all[0].process, r.all[0].wanted = j.process, r.Process == "" || sameProcess(r.Process, j.process)
	if j.runs > 1 {
		r.origin.Remarks = []string{fmt.Sprintf("its %d runs were joined", j.runs)}
	}
	return r.time.refuseUntimed()
}

// capFrameX is how far a walk of the tokens has come.
type capFrameX struct {
	*reader
	depth, runs int
	// key is the latest string.
	key, process string
	inFrames     bool
}

func (j *capFrameX) readToken(token json.Token) error {
	const maxDepth = 64
	key := j.key
	j.key, _ = token.(string)
	number, _ := token.(json.Number)
	switch {
	case token == json.Delim(']'), token == json.Delim('}'):
		j.inFrames = false
		j.depth--
	case token == json.Delim('['), token == json.Delim('{'):
		if j.inFrames = strings.EqualFold(key, j.taken); j.inFrames {
			j.runs++
		}
		if j.depth++; j.depth > maxDepth {
			return errors.New("the JSON nests deeper than the limit of 64")
		}
	case j.inFrames:
		return j.readValue([]byte(j.key + string(number)))
	case strings.EqualFold(key, "ProcessName"):
		j.process = j.key
	}
	return nil
}
