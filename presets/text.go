package presets

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxBytes = 16 << 20

// readText returns a scenario, lesson or script as UTF-8 with lines that end in
// \n. It takes UTF-8, or UTF-16 with its mark. A guess at any other encoding
// could garble the text, and the editor would then save the damage.
func readText(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", maxBytes>>20)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return nil, errors.New("it is not UTF-8 text: in your editor, choose Save As and the encoding UTF-8")
	}
	// Some Windows tools add a second mark, an end-of-file character or a second \r.
	data = bytes.Trim(data, "\uFEFF\x1a")
	for _, lineEnd := range []string{"\r\r\n", "\r\n", "\r"} {
		data = bytes.ReplaceAll(data, []byte(lineEnd), []byte("\n"))
	}
	return data, nil
}
