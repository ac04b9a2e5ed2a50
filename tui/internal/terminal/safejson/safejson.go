// Package safejson writes JSON that can do nothing to a terminal that shows it.
package safejson

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"
)

// Marshal returns a value as indented JSON, with no final line break. Each line
// after the first begins with prefix. It escapes the control characters that
// encoding/json leaves raw: DEL, the C1 set, and those that reorder text.
func Marshal(value any, prefix string) ([]byte, error) {
	var raw bytes.Buffer
	encoder := json.NewEncoder(&raw)
	encoder.SetIndent(prefix, "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	safe := make([]byte, 0, raw.Len())
	for _, r := range string(bytes.TrimSuffix(raw.Bytes(), []byte("\n"))) {
		// A raw line break is the layout's. Any other control is inside a string.
		if r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			safe = fmt.Appendf(safe, `\u%04x`, r)
		} else {
			safe = utf8.AppendRune(safe, r)
		}
	}
	return safe, nil
}

// Write writes a value as [Marshal] gives it, and ends the line.
func Write(w io.Writer, value any) error {
	data, err := Marshal(value, "")
	if err != nil {
		return err
	}
	_, err = w.Write(append(data, '\n'))
	return err
}
