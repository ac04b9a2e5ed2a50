package presets_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/hitchlab/hitchlab/presets"
)

// format1 uses every key of format 1. It must open, unchanged, in every release.
func format1(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/format-1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func read(t *testing.T, text string) *presets.Scenario {
	t.Helper()
	s, err := presets.Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v, in:\n%s", err, text)
	}
	return s
}

func TestFormat1OpensWhole(t *testing.T) {
	s := read(t, format1(t))
	saved := string(s.Marshal())
	for line := range strings.Lines(strings.ReplaceAll(format1(t), `\u000A`, `\n`)) {
		if !strings.Contains(saved, line) {
			t.Errorf("it is saved without %q", line)
		}
	}
	if again := read(t, saved); !reflect.DeepEqual(again, s) {
		t.Errorf("it is saved as:\n%s", saved)
	}
	if runs := s.Runs(); len(runs) != 2 || runs[0].Settings.StepRate != 59.94 || runs[1].Settings.StepRate != 30 || len(runs[1].Entries) != len(runs[0].Entries)+1 {
		t.Errorf("its runs are %+v", runs)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := format1(t)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"BOM":       "\uFEFF" + clean,
		"CRLF":      strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":        strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":    utf16,
		"no format": strings.Replace(clean, "format = 1", "", 1),
		"other spellings": strings.NewReplacer("step-rate", "Step_Rate", "[settings]", "[Settings]", `"120ms"`, "120", "59.94", `"59.94 Hz"`,
			"seed = 1000", "seed = 1_000").Replace(clean),
	} {
		if got := read(t, text); !reflect.DeepEqual(got, read(t, clean)) {
			t.Errorf("%s reads as %+v", name, got)
		}
	}
}

func TestOtherEncodingsAreRefusedAndNotGuessed(t *testing.T) {
	for name, text := range map[string]string{
		"Shift-JIS":           "# \x8e\x8e\x8c\xb1\nseed = 1\n",
		"CP1251":              "# \xf8\xe0\xe3\nseed = 1\n",
		"CP1252 after a mark": "\uFEFF# caf\xe9\nseed = 1\n",
		"UTF-16 with no mark": "x\x00=\x001\x00",
	} {
		for _, file := range []string{"loop.star", "scenario.toml"} {
			path := filepath.Join(t.TempDir(), file)
			if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			if _, err := presets.Open(path); err == nil || !strings.Contains(err.Error(), "Save As and the encoding UTF-8") {
				t.Errorf("%s in %s: %v", file, name, err)
			}
		}
	}
}

func TestAnEntrysActionsKeepTheirOrder(t *testing.T) {
	s := read(t, `at = [{ resume = true, time = 5, pause = true }]`)
	if len(s.Entries) != 2 || s.Entries[0].Action.String() != "resume" || s.Entries[1].Time != s.Entries[0].Time {
		t.Errorf("got %v", s.Entries)
	}
}

var badScenarios = map[string]string{
	"":                                               "it is empty",
	"a\x00\x00\x00b":                                 "not UTF-8 text",
	"format = 2\nnew-key = 1":                        "line 1: format 2 needs a newer hitchlab",
	"\ntitel = 'x'":                                  `line 2: unknown key "titel"; did you mean title?`,
	"step-rate = 30":                                 "line 1: step-rate does not go here: put a setting under [settings]",
	"[settings]\n\nstep-rat = 30":                    `line 3: unknown setting or action "step-rat"; did you mean step-rate?`,
	"[settings]\ndisplay = 0":                        `line 2: display cannot be "0": it takes 1 to 1000`,
	"[settings]\ndisplay = nan":                      "line 2: display cannot be",
	"[settings]\ndisplay = [1]":                      "line 2: \"display\" takes one value",
	"[settings]\nhitch = 5":                          "line 2: hitch is an action",
	"[settings]\njitter = 1ms":                       "needs quotes",
	"[settings]\nseed = 1\nseed = 2":                 `line 3: "seed" is given twice; the first is on line 2`,
	"[settings]\n[settings]":                         "line 2: \"settings\" is given twice",
	"settings = 3":                                   "line 1: \"settings\" must be a table",
	"watch = 1\ntitle = “x”":                         "line 2: \"title = “x”\" is not valid TOML",
	"title = 'x'\nwatch = '1/0'":                     "line 2: watch cannot be",
	"view = 'moton'":                                 "did you mean motion?",
	"title = 'x'\n\n[[at]]\nhitch = 5":               "line 3: this entry has no time",
	"[[at]]\ntime = 5":                               "line 1: this entry has no action",
	"[[at]]\ntime = 5\nloop = 'ahead'":               "line 3: loop cannot be timed",
	"repeat = '1us'\n[[at]]\ntime = 0\ninput = true": "line 1: repeat must be from 0.1ms",
	"[[card]]":                                       "hitchlab learn",
	"title = " + strings.Repeat("[", 50) + strings.Repeat("]", 50): `line 1: "title" takes one value`,
}

func TestBadScenariosGiveTheLineAndTheCause(t *testing.T) {
	for text, want := range badScenarios {
		if _, err := presets.Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	for text, want := range map[string]string{
		strings.Repeat(" ", 16<<20+1):       "limit of 16 MB",
		"a = " + strings.Repeat("[", 2<<20): "line 1",
	} {
		if _, err := presets.Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 400 {
			t.Errorf("a huge file: got %.400v, want %q", err, want)
		}
	}
}

func TestOpenTakesNamesAndPaths(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.toml")
	if _, err := presets.Open(path); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
	if err := os.WriteFile(path, []byte("\nnope = 1"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := presets.Open(path); err == nil || !strings.HasPrefix(err.Error(), path+": line 2:") {
		t.Errorf("a bad file: %v", err)
	}
	if _, err := presets.Open("spirl"); !errors.Is(err, presets.ErrUnknown) || !strings.Contains(err.Error(), "did you mean spiral?") {
		t.Errorf("a typo: %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(format1(f))
	for text := range badScenarios {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := presets.Read(strings.NewReader(text))
		if err != nil {
			return
		}
		if err := s.Validate(); err != nil {
			t.Fatalf("it was read, but cannot run: %v", err)
		}
		if again := read(t, string(s.Marshal())); !bytes.Equal(again.Marshal(), s.Marshal()) || again.Title != s.Title || again.Settings != s.Settings {
			t.Errorf("saving changes it:\n%s\n%s", s.Marshal(), again.Marshal())
		}
	})
}

func TestAScriptIsTheLoopUnlessTheSettingsNameAnother(t *testing.T) {
	for text, want := range map[string]string{"script = 'x'": "own", "settings = { loop = 'accumulator' }\nscript = 'x'": "accumulator"} {
		if again := read(t, string(read(t, text).Marshal())); again.Settings.Loop.String() != want || again.Script != "x" {
			t.Errorf("%q is saved with the loop %s", text, again.Settings.Loop)
		}
	}
}
