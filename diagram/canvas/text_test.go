package canvas

import "testing"

func TestWidthIsTheLargerOfTheTwoMeasures(t *testing.T) {
	for text, want := range map[string]int{
		"किताब": 5, "हिन्दी": 5, "বাংলা": 5, "தமிழ்": 4, "น้ำ": 2,
		"e\u0301": 1, "漢": 2, "\u1112\u1161\u11ab": 2, "❤\ufe0f": 2, "🇮🇳": 2,
	} {
		if got := (Line{{Text: text}}).Width(); got != want {
			t.Errorf("%q takes %d cells, want %d", text, got, want)
		}
	}
}

func TestTruncateKeepsCharactersWhole(t *testing.T) {
	for width, want := range []string{"", "…", "…", "कि…", "कि…", "किताब"} {
		if got := Truncate("किताब", width, "…"); got != want {
			t.Errorf("in %d cells: got %q, want %q", width, got, want)
		}
	}
}

func TestDrawingOverPartOfACharacterShiftsNothing(t *testing.T) {
	for x, want := range []string{"| ताब", " |ताब", "कि| ब", "कि |ब", "किता|"} {
		var b Canvas
		b.Reset(5, 1)
		b.Clip(Rect{W: 5, H: 1})
		b.Put(0, 0, Plain.Say("किताब"))
		b.Set(x, 0, '|', Plain)
		if got := b.String(); got != want {
			t.Errorf("at %d: got %q, want %q", x, got, want)
		}
	}
}
