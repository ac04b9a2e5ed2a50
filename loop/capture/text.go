package capture

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
	if m.read += int64(n); m.read > maxBytes {
		return 0, errTooLarge
	}
	if m.progress != nil {
		m.progress(m.read)
	}
	return n, err
}

// openText returns the input as UTF-8 with no byte-order mark. Text in a
// one-byte code page passes through, since only names can tell.
func openText(r io.Reader, progress func(int64)) (*bufio.Reader, error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
			return nil, errTooLarge
		}
	}
	text := bufio.NewReaderSize(&meter{r: r, progress: progress}, bufferBytes)
	start, err := text.Peek(sniffBytes)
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
	if order, ok := utf16Order(start); ok {
		text = bufio.NewReaderSize(transform.NewReader(text, unicode.UTF16(order, unicode.UseBOM).NewDecoder()), bufferBytes)
	}
	// An error here comes again with the next read.
	for start, _ = text.Peek(sniffBytes); bytes.HasPrefix(start, []byte("\uFEFF")); start, _ = text.Peek(sniffBytes) {
		_, _ = text.Discard(len("\uFEFF"))
	}
	if i := bytes.IndexFunc(bytes.TrimRight(start, "\x00"), isBinary); i >= 0 {
		return nil, errorAt(1+bytes.Count(start[:i], []byte("\n")), "it is binary, not text")
	}
	return text, nil
}

func isBinary(r rune) bool { return r < '\a' }

// utf16Order goes by the byte-order mark, or else by where the zeros are.
func utf16Order(start []byte) (unicode.Endianness, bool) {
	var zeros [2]int
	for i, b := range start {
		if b == 0 {
			zeros[i%2]++
		}
	}
	most, few := len(start)/3, len(start)/20
	switch {
	case bytes.HasPrefix(start, []byte("\xff\xfe")), zeros[1] > most && zeros[0] <= few:
		return unicode.LittleEndian, true
	case bytes.HasPrefix(start, []byte("\xfe\xff")), zeros[0] > most && zeros[1] <= few:
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, false
}

// toString reads what is not UTF-8 as Windows' western code page.
func toString(text []byte) string {
	if !utf8.Valid(text) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // every byte has a meaning
	}
	return string(text)
}

func startsWithBrace(text *bufio.Reader) bool {
	start, _ := text.Peek(sniffBytes)
	return bytes.HasPrefix(bytes.TrimSpace(start), []byte("{"))
}
