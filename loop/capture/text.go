package capture

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"golang.org/x/text/transform"

	"github.com/hitchlab/hitchlab/loop/textfile"
)

const (
	sniffBytes  = 4096
	bufferBytes = 64 << 10
)

var errTooLarge = fmt.Errorf("it is larger than the limit of %d GB", maxBytes>>30)

// meter counts the bytes read, and stops at the limit.
type meter struct {
	r        io.Reader
	read     int64
	progress func(int64)
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.r.Read(p)
	m.read += int64(n)
	if m.read > maxBytes {
		return 0, errTooLarge
	}
	if m.progress != nil {
		m.progress(m.read)
	}
	return n, err
}

// openText returns the input as UTF-8 with no byte-order mark.
func openText(r io.Reader, progress func(int64)) (*bufio.Reader, error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
			return nil, errTooLarge
		}
	}
	text := bufio.NewReaderSize(&meter{r: r, progress: progress}, bufferBytes)
	start, err := text.Peek(bufferBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	for magic, kind := range map[string]string{
		"\x1f\x8b":         "a gzip archive: unpack it first",
		"PK\x03\x04":       "a zip archive or a workbook: unpack it, or save it as CSV",
		"\xd0\xcf\x11\xe0": "a workbook: save it as CSV",
	} {
		if bytes.HasPrefix(start, []byte(magic)) {
			return nil, errors.New("it is binary, not text; it looks like " + kind)
		}
	}
	text = bufio.NewReaderSize(transform.NewReader(text, textfile.Decoder(start)), bufferBytes)
	start, _ = text.Peek(sniffBytes) // an error comes again with the next read
	// A file that was converted twice has a second mark.
	marks := len(start) - len(bytes.TrimLeft(start, "\uFEFF"))
	if i := bytes.IndexFunc(bytes.TrimRight(start, "\x00"), isBinary); i >= 0 {
		return nil, errorAt(1+bytes.Count(start[:i], []byte("\n")), "it is binary, not text")
	}
	_, err = text.Discard(marks)
	return text, err
}

func isBinary(r rune) bool { return r < '\a' }
