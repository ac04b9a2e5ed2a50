package textfile_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hitchlab/hitchlab/loop/textfile"
)

func expectRoundTrip(t *testing.T, saved encoding.Encoding, text string) {
	t.Helper()
	data, err := saved.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if got, _, err := transform.Bytes(textfile.Decoder(data), data); err != nil || string(got) != text {
		t.Errorf("%v: got %q, %v; want %q", saved, got, err, text)
	}
}

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	for _, saved := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		expectRoundTrip(t, saved, "# "+strings.Repeat("試験", 20))
		expectRoundTrip(t, saved, "試験\n"+strings.Repeat("16.7\n", 20))
	}
	expectRoundTrip(t, charmap.Windows1252, "café, 5 µs\n")
}

func TestAStartCutInsideALetterIsStillUTF8(t *testing.T) {
	const text = "é試"
	if got, _, err := transform.String(textfile.Decoder([]byte(text[:len(text)-1])), text); err != nil || got != text {
		t.Errorf("got %q, %v", got, err)
	}
}
