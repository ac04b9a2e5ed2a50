package course

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// Lesson is a lesson and where it came from.
type Lesson struct {
	*presets.Lesson
	// File is empty for a lesson that is built in.
	File string
}

// FromFile gives a lesson the same identity from whichever folder it is opened.
func FromFile(l *presets.Lesson, path string) Lesson {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return Lesson{l, strings.ToValidUTF8(path, "\uFFFD")} // as JSON will give it back
}

// BuiltIn returns the lessons in order: the workshop, the rest of the core, and the extras.
func BuiltIn() (lessons []Lesson) {
	for _, name := range presets.LessonNames() {
		l, _ := Open(name, "") // built in, and tested
		lessons = append(lessons, l)
	}
	return lessons
}

// Open opens a built-in lesson by its name, or else a file by the path that its record has.
func Open(name, file string) (Lesson, error) {
	if file == "" && !slices.Contains(presets.LessonNames(), name) {
		return Lesson{}, fmt.Errorf("this hitchlab has no lesson %.60q", name)
	}
	if info, err := os.Stat(file); err == nil && !info.Mode().IsRegular() {
		return Lesson{}, fmt.Errorf("%s is not a regular file", file) // a pipe would be waited on for ever
	}
	l, err := presets.OpenLesson(cmp.Or(file, name))
	return Lesson{l, file}, err
}

// Origin tells lessons apart. It has either a built-in's name or a file.
type Origin struct {
	Name string `json:"name,omitempty"`
	File string `json:"file,omitempty"`
}

func (l Lesson) origin() Origin {
	if l.File != "" {
		return Origin{File: l.File}
	}
	return Origin{Name: l.Name}
}

func (l Lesson) owns(r record) bool { return r.Origin == l.origin() }

// keys returns what each card is saved under: its id, or else its hash.
func (l Lesson) keys() []string {
	keys := l.hashes()
	for i := range keys {
		keys[i] = cmp.Or(l.Cards[i].ID, keys[i])
	}
	return keys
}

// hashes names each card by what it asks and what is right. So an answer
// follows a card that moves, and is not shown for one that has changed.
// Learners' files hold these hashes, so they must never change.
func (l Lesson) hashes() []string {
	hashes, seen := make([]string, len(l.Cards)), map[string]int{}
	for i := range l.Cards {
		hashes[i] = hashOf(hashInputs(&l.Cards[i]))
		seen[hashes[i]]++
		if count := seen[hashes[i]]; count > 1 {
			hashes[i] += fmt.Sprint("-", count)
		}
	}
	return hashes
}

// hashInputs is what an answer depends on. Settings at their defaults are left
// out, so that a release with a new setting changes no hash.
func hashInputs(card *presets.Card) []string {
	text, within := map[presets.CardType]string{card.Type: card.Text}, 0.0
	if card.Number != nil {
		within = card.Number.Within
	}
	parts := []string{text[presets.QuestionCard], text[presets.GoalCard], text[presets.NarrationCard], card.Key, fmt.Sprint(card.Does, within)}
	if card.Type == presets.CodeCard {
		parts = append(parts, card.Text, card.Exercise.Code)
	}
	if card.Number != nil && card.Plain() {
		parts = append(parts, card.Number.Truth(nil))
	}
	for n, choice := range card.Choices {
		parts = append(parts, choice.Text, fmt.Sprint(n == card.Answer, choice.Does))
	}
	for _, run := range card.Scenario.Runs() {
		var changes []string
		for _, change := range run.Settings.Changes(sim.Defaults()) {
			changes = append(changes, change.String())
		}
		slices.Sort(changes)
		for _, e := range run.Entries {
			changes = append(changes, fmt.Sprintf("%d:%s", e.Time, e.Action))
		}
		parts = append(parts, strings.Join(changes, " "))
	}
	return parts
}

func hashOf(parts []string) string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(parts, "\x00"))))
}
