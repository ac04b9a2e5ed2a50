package course

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hitchlab/hitchlab/presets"
)

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	return folder
}

// Release 894ddbe wrote this file. Never write it again.
func TestEveryAnswerOfTheFirstReleaseIsKept(t *testing.T) {
	text := contents(t, "testdata", "released-progress.json")
	folder := folderWith(t, map[string]string{fileName: text})
	var saved oldFile
	must(t, decode([]byte(text), &saved))
	for _, was := range saved.Lessons {
		var want []string
		for _, a := range was.Answers {
			want = append(want, fmt.Sprint(a.Text, a.Right))
		}
		slices.Sort(want)
		lessons := []Lesson{{Lesson: &presets.Lesson{Name: was.Name}}} // with every card cut
		if today, err := Open(was.Name, ""); err == nil {
			lessons = append(lessons, today)
		}
		for _, l := range lessons {
			s := reopened(t, folder).Standing(l)
			var got []string
			for _, a := range slices.Concat(s.Answers, s.Earlier) {
				got = append(got, fmt.Sprint(a.Text, a.Right))
				if a.Ask == "" || a.Type == presets.CodeCard {
					t.Errorf("%s: %+v", was.Name, a)
				}
			}
			slices.Sort(got)
			if !slices.Equal(got, want) || s.Done != (was.Finished != "") || !s.Begun {
				t.Errorf("%s: got %+v, want %q", was.Name, s, want)
			}
		}
	}
}

const (
	oldAnswers = `{"format": 1, "lessons": [{"name": "two-clocks", "at": "e9869a0fb5c01952", "answers": {
		"589c8308872602e1": {"answer": "No", "right": false}, "f344aa47d0ed227a": {"answer": "", "right": true}}}]}`
	oldNotes = `{"format": 1, "lessons": [{"name": "two-clocks", "cards": {
		"f344aa47d0ed227a": {"id": "write-delta", "kind": "code", "ask": "Write.", "help": "hints", "draft": "later", "loop": "mine"}}}]}`
)

// rewritten has the ids of a built-in lesson, and none of its words or settings.
func rewritten(t *testing.T, name, cards string) Lesson {
	l := lesson(t, cards)
	l.Name = name
	return l
}

func TestFormat1IsMigratedOnceWhateverBecameOfTheCards(t *testing.T) {
	files := map[string]string{fileName: oldAnswers, notesName: oldNotes}
	folder := folderWith(t, files)
	l := rewritten(t, "two-clocks", withID("on-144", card("Reworded?"))+withID("on-30", card("B?")))
	moved := rewritten(t, "another", withID("write-delta", codeCard(0)))
	for range 2 {
		stands(t, folder, l, Standing{
			Begun: true, Card: 1, Scored: 2,
			Answers: []Answer{{0, "No", false, presets.QuestionCard, Alone, "Reworded?"}},
			Earlier: []Answer{{-1, "", true, presets.CodeCard, WithHints, "Write."}},
		})
		holds(t, NewStore(folder).CardHistory(moved, 0), "later", "mine")
	}
	if loop, _ := reopened(t, folder).Loop(l); loop.Code != "mine" || loop.Card != -1 {
		t.Errorf("the loop is %+v", loop)
	}
	for name, text := range files {
		if contents(t, folder, "old-1", name) != text {
			t.Errorf("%s is not kept as it was", name)
		}
	}
	if exists(filepath.Join(folder, notesName)) || exists(filepath.Join(folder, "old-2")) {
		t.Error("the migration did not end")
	}
}

func TestNotesAloneAreMigrated(t *testing.T) {
	folder, l := folderWith(t, map[string]string{notesName: oldNotes}), rewritten(t, "two-clocks", withID("write-delta", codeCard(0)))
	NewStore(folder).Visit(l, 0)
	holds(t, NewStore(folder).CardHistory(l, 0), "later", "mine")
	if loop, _ := reopened(t, folder).Loop(l); loop.Code != "mine" {
		t.Errorf("the loop is %+v", loop)
	}
}

func TestReadOnlyFormat1IsStillRead(t *testing.T) {
	folder := folderWith(t, map[string]string{fileName: oldAnswers, notesName: oldNotes})
	must(t, os.Chmod(filepath.Join(folder, fileName), 0o400))
	if loop, _ := reopened(t, folder).Loop(rewritten(t, "two-clocks", card("A?"))); loop.Code != "mine" {
		t.Errorf("the loop is %+v", loop)
	}
	if contents(t, folder, notesName) != oldNotes || exists(filepath.Join(folder, "old-1")) {
		t.Error("files were set aside, though none was replaced")
	}
}

func TestDamagedNotesAreSetAsideByReset(t *testing.T) {
	folder := folderWith(t, map[string]string{fileName: oldAnswers, notesName: "{"})
	if NewStore(folder).Load() == nil {
		t.Error("the damage went unseen")
	}
	keptIn, err := Reset(folder, Lesson{})
	must(t, err)
	if len(reopened(t, folder).state.Lessons) > 0 || contents(t, keptIn, notesName) != "{" {
		t.Error("the old files are not set aside")
	}
}

// The hashes are those that the releases gave these cards. If this fails after
// a change to the settings, mend hashInputs, not the hashes.
func TestATeachersLessonIsMigrated(t *testing.T) {
	for _, away := range []bool{false, true} {
		file := filepath.Join(t.TempDir(), "teacher.toml")
		folder := folderWith(t, map[string]string{
			fileName: fmt.Sprintf(`{"format": 1, "lessons": [{"file": %q, "finished": "acda67ae57093963", "answers": {
				"678dc6f1d7b558e5": {"answer": "Yes", "right": true}, "2c21b2327e4b1197": {"answer": "Yes", "right": false}}}]}`, file),
			notesName: fmt.Sprintf(`{"format": 1, "lessons": [{"file": %q, "cards": {
				"08f3d7890bed254c": {"kind": "code", "skipped": true, "draft": "mine"}}}]}`, file),
		})
		if away {
			reopened(t, folder)
		}
		must(t, os.WriteFile(file, []byte(contents(t, "testdata", "teacher.toml")), 0o600))
		l, err := Open("", file)
		must(t, err)
		stands(t, folder, l, Standing{
			Begun: true, Done: true, Right: 1, Scored: 3, Skipped: []int{2},
			Answers: []Answer{{0, "Yes", true, presets.QuestionCard, Alone, "Named?"}, {1, "Yes", false, presets.QuestionCard, Alone, "Unnamed?"}},
		})
		holds(t, NewStore(folder).CardHistory(l, 2), "mine")
	}
}

func TestCardsWithNoIDKeepTheirHashes(t *testing.T) {
	folder, l := folderWith(t, map[string]string{fileName: contents(t, "testdata", "format1.json")}), lesson(t, card("A?")+card("B?"))
	stands(t, folder, Lesson{l.Lesson, "/lessons/sample.toml"}, Standing{Begun: true, Card: 1, Scored: 2})
}

func TestAFinishedLessonOfTheFirstReleaseStaysDone(t *testing.T) {
	const finished = `{"format": 1, "lessons": [{"name": "two-clocks", "finished": "acda67ae57093963"}]}`
	l := rewritten(t, "two-clocks", withID("added-since", card("A?"))+withID("on-30", card("B?")))
	stands(t, folderWith(t, map[string]string{fileName: finished}), l, Standing{Begun: true, Done: true, Scored: 2})
}

// Learners' files hold these hashes. If this fails, mend hashInputs, not the hashes.
func TestEveryFormOfCardKeepsItsHash(t *testing.T) {
	const want = "[a4097b9800d64c6a a4097b9800d64c6a-2 8b0e5681f5ed06cd ccf0e99aba771051 5ba4b65c405d7b7e da204245cc970735 2b7ce9968872fb4a]"
	if got := fmt.Sprint(lesson(t, contents(t, "testdata", "unnamed.toml")).hashes()); got != want {
		t.Errorf("got %s", got)
	}
}
