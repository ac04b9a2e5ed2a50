package words

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestControlsAreEscapedAndReadBackTheSame(t *testing.T) {
	const text = "\x1b\n\x7f\u0085\u009b\u061c\u200f\u202e\u2066\u2028 <é漢>"
	const escaped = `"\u001b\n\u007f\u0085\u009b\u061c\u200f\u202e\u2066\u2028 <é漢>"`
	var out strings.Builder
	if err := WriteJSON(&out, map[string]string{text: text}); err != nil {
		t.Fatal(err)
	}
	if want := "{\n  " + escaped + ": " + escaped + "\n}\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
	var back map[string]string
	if err := json.Unmarshal([]byte(out.String()), &back); err != nil || back[text] != text {
		t.Errorf("it reads back as %q: %v", back, err)
	}
}
