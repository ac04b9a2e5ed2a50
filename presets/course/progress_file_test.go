package course

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestALinkStaysALink(t *testing.T) {
	folder, elsewhere := t.TempDir(), t.TempDir()
	link := filepath.Join(folder, fileName)
	target, err := filepath.Rel(folder, filepath.Join(elsewhere, fileName))
	must(t, err)
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	l := lesson(t, card("A?")+card("B?"))
	answer := func(card, wantRight int) {
		t.Helper()
		NewStore(folder).Answer(l, card, "Yes", true)
		_, err := os.Readlink(link)
		must(t, err)
		if got := reopened(t, elsewhere).Standing(l).Right; got != wantRight {
			t.Errorf("the target has %d right answers, want %d", got, wantRight)
		}
	}
	answer(0, 1) // the target does not exist yet
	answer(1, 2)
	must(t, os.WriteFile(filepath.Join(elsewhere, fileName), []byte("damaged"), 0o600))
	_, err = Reset(folder, Lesson{})
	must(t, err)
	answer(0, 1)
}

func TestCloseSavesWhatTheLockKeptOut(t *testing.T) {
	folder, l := t.TempDir(), lesson(t, card("A?"))
	s := NewStore(folder)
	must(t, locked(folder, func() error {
		s.Answer(l, 0, "Yes", true)
		return nil
	}))
	if len(s.unsaved) == 0 {
		t.Fatal("it saved in spite of the lock")
	}
	must(t, s.Close())
	if reopened(t, folder).Standing(l).Right != 1 {
		t.Error("the answer is lost")
	}
}

func TestAFileOverTheLimitIsRefusedAndLeftAlone(t *testing.T) {
	large := `{"format": 1, "lessons": []}` + strings.Repeat(" ", mostBytes)
	for _, name := range []string{fileName, notesName} {
		folder := t.TempDir()
		path := filepath.Join(folder, name)
		must(t, os.WriteFile(path, []byte(large), 0o600))
		s := NewStore(folder)
		s.Answer(lesson(t, card("A?")), 0, "Yes", true)
		for _, err := range []error{s.Load(), s.Close()} {
			if err == nil || !strings.Contains(err.Error(), "limit of 4 MB") {
				t.Errorf("%s: got %v", name, err)
			}
		}
		if after, _ := os.ReadFile(path); string(after) != large {
			t.Errorf("%s was changed", name)
		}
	}
}

func TestResetNamesTheFileThatIsReadOnly(t *testing.T) {
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, fileName), []byte(oldAnswers), 0o400))
	if _, err := Reset(folder, Lesson{}); err == nil || err.Error() != "progress.json is read-only" {
		t.Errorf("got %v", err)
	}
}
