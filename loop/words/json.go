package words

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"
)

// MarshalJSON returns a value as indented JSON, with no final line break. Each line
// after the first begins with prefix. It escapes the control characters that
// encoding/json leaves raw: DEL, the C1 set, and those that reorder text.
func MarshalJSON(value any, prefix string) ([]byte, error) {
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
		if (r < ' ' || r > '~') && r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			safe = fmt.Appendf(safe, `\u%04x`, r)
		} else {
			safe = utf8.AppendRune(safe, r)
		}
	}
	return safe, nil
}

// WriteJSON writes a value as [MarshalJSON] gives it, and ends the line.
func WriteJSON(w io.Writer, value any) error {
	data, err := MarshalJSON(value, "")
	if err != nil {
		return err
	}
	_, err = w.Write(append(data, '\n'))
	return err
}
