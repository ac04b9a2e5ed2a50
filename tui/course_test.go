package tui

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hitchlab/hitchlab/presets"
)

func courseLesson(t *testing.T) *presets.Lesson {
	t.Helper()
	text := `title = "Mine <b>"` + "\n" + `recap = ["Keep one.", "Keep two.", "Keep three."]`
	for _, ask := range []string{"First?", "Second?"} {
		text += "\n[[card]]\nask = '" + ask + "'\nchoices = ['Yes', 'No']\nanswer = 1\nkey = 'h'\nuntil = 'total.frames >= 1'\nexplain = 'So.'"
	}
	return readLesson(t, text)
}

func TestALessonResumesAndEndsWithItsScore(t *testing.T) {
	t.Parallel()
	c := Config{Lesson: courseLesson(t), LessonFile: "/mine.toml", ProgressFolder: t.TempDir()}
	sit(t, c).play("2 h 15s r 1 h 15s enter").shows(`Second\?`)
	d := sit(t, c).shows(`Second\?`).play("1 h 15s enter").shows("Mine <b> is done", "1 of 2 right", "Keep one", "Keep three")
	d.size(40, 12).shows("1 of 2 right", "Keep three").play("enter").shows("lessons", "!✓")
	sit(t, c).shows(`First\?`)
	c.Card = 2
	sit(t, c).shows(`Second\?`)
}

func TestTheListOpensOnTheLessonToGoOnWith(t *testing.T) {
	t.Parallel()
	name, folder := presets.LessonNames()[2], t.TempDir()
	l, err := presets.OpenLesson(name)
	if err != nil {
		t.Fatal(err)
	}
	sit(t, Config{Lesson: l, Card: len(l.Cards), ProgressFolder: folder})
	list := Config{PickLesson: true, ProgressFolder: folder}
	d := sit(t, list).shows("▸ "+name+` .*card \d+ of`).size(40, 12).shows("▸ " + name + ` .*card \d+ of`).play("enter")
	if d.cards.Visit().Index != len(l.Cards)-1 {
		t.Errorf("it went on at card %d", d.cards.Visit().Index+1)
	}
	if err := d.cards.Skip(); err != nil {
		t.Fatal(err)
	}
	sit(t, list).shows(name+` .*card \d+ of`, "!✓", "▸ "+presets.LessonNames()[3]) // its last card was skipped
	d.size(80, 23).shows("still to do").play("enter up enter").retype(l.Cards[len(l.Cards)-1].Exercise.Solution).passed().play("enter")
	sit(t, list).shows(name+" .*✓", "!▸ "+name)
}

func TestTheListOpensOnTheWorkshopWithTheExtrasFolded(t *testing.T) {
	t.Parallel()
	names, folder := presets.LessonNames(), t.TempDir()
	extra, err := presets.OpenLesson(names[len(names)-1])
	if err != nil {
		t.Fatal(err)
	}
	if err := sit(t, Config{Lesson: extra, Card: len(extra.Cards), ProgressFolder: folder}).cards.Skip(); err != nil {
		t.Fatal(err)
	}
	sit(t, Config{PickLesson: true, ProgressFolder: folder}).shows("(?s)workshop +▸ "+names[0]+".*homework .*extras .*more lessons", "!"+extra.Name).
		play("up enter").shows("extras +▸ picture", extra.Name)
}

func TestDamagedProgressStopsNoLesson(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "progress.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := sit(t, Config{Lesson: courseLesson(t), LessonFile: "/mine.toml", ProgressFolder: folder}).shows("not saved")
	d.play("1 h 15s enter").shows(`Second\?`, "!not saved").play("1 h 15s enter").shows("2 of 2 right")
	sit(t, Config{PickLesson: true, ProgressFolder: folder}).shows("not saved").play("enter").shows("!not saved")
}

func TestQuittingSavesWhatCouldNotBeSavedBefore(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "blocked")
	if err := os.WriteFile(folder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	d := sit(t, Config{Lesson: courseLesson(t), LessonFile: "/mine.toml", ProgressFolder: folder})
	if told := d.close(); len(told) != 1 {
		t.Errorf("the loss is told as %q", told)
	}
	if err := os.Remove(folder); err != nil {
		t.Fatal(err)
	}
	told := d.close()
	if _, err := os.Stat(filepath.Join(folder, "progress.json")); err != nil || len(told) > 0 {
		t.Errorf("%v, and it told %q", err, told)
	}
}
