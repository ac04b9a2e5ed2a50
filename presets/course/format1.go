package course

import (
	"cmp"
	_ "embed"
	"encoding/csv"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/presets"
)

// Format 1 knew every card by a hash. It had the answers in the progress file
// and, from release cb7084b on, everything else in a file of notes.
const notesName = "progress-notes.json"

// oldFile is either of those two files.
type oldFile struct {
	Format  int         `json:"format"`
	Lessons []oldRecord `json:"lessons"`
}

type oldRecord struct {
	Origin
	At string `json:"at"`
	// Finished is empty until the lesson is done.
	Finished string             `json:"finished"`
	Answers  map[string]answer  `json:"answers"`
	Notes    map[string]oldNote `json:"cards"`
}

type oldNote struct {
	entry
	ID    string `json:"id"`
	Draft string `json:"draft"`
}

//go:embed format1.csv
var oldCardsTable string

// oldCards returns what format 1 left unsaid about each built-in card, by its hash.
func oldCards() map[string]oldNote {
	table := csv.NewReader(strings.NewReader(oldCardsTable))
	table.Comment = '#'
	rows, _ := table.ReadAll() // it is built in, and tests read it
	cards := map[string]oldNote{}
	for _, row := range rows {
		cards[row[0]] = oldNote{ID: row[1], entry: entry{Type: presets.CardType(row[2]), Ask: row[3]}}
	}
	return cards
}

// migrate returns format 1's progress, of which either file may be missing, in
// today's shape. Its Format stays 1 until it is written. Drafts go to their histories.
func (s *Store) migrate(progressFile []byte) (state, error) {
	var answers, notes oldFile
	notesFile, _, err := readFile(filepath.Join(s.folder, notesName))
	if err := cmp.Or(err, decode(progressFile, &answers), decode(notesFile, &notes)); err != nil {
		return state{}, err
	}
	lessons := answers.Lessons
	for _, noted := range notes.Lessons {
		i := slices.IndexFunc(lessons, func(r oldRecord) bool { return r.Origin == noted.Origin })
		if i < 0 {
			lessons = append(lessons, noted)
		} else {
			lessons[i].Notes = noted.Notes
		}
	}
	migrated := state{Format: max(answers.Format, notes.Format)}
	for _, old := range lessons {
		migrated.Lessons = append(migrated.Lessons, s.migrateLesson(old))
	}
	return migrated, nil
}

func (s *Store) migrateLesson(old oldRecord) record {
	r := record{Origin: old.Origin, Done: old.Finished != "", Cards: map[string]entry{}}
	// A lesson file's cards keep their hashes, and are matched when it is next opened.
	var cards map[string]oldNote
	if old.File == "" {
		cards = oldCards()
	}
	keyOf := func(hash string) string { return cmp.Or(old.Notes[hash].ID, cards[hash].ID, hash) }
	r.At = keyOf(old.At)

	// Notes come first, since they say which of two answers an id belongs to.
	hashes := slices.Sorted(maps.Keys(old.Notes))
	for _, hash := range slices.Sorted(maps.Keys(old.Answers)) {
		if _, noted := old.Notes[hash]; !noted {
			hashes = append(hashes, hash)
		}
	}
	for _, hash := range hashes {
		e, key := old.Notes[hash].entry, keyOf(hash)
		if r.Cards[key].First != nil {
			key = hash
		}
		e.Type, e.Ask = cmp.Or(e.Type, cards[hash].Type), cmp.Or(e.Ask, cards[hash].Ask)
		if a, answered := old.Answers[hash]; answered {
			e.answer(a)
		}
		if e.Type != presets.NarrationCard {
			r.Cards[key] = e
		}
		s.history(cardFolder(old.File, key)).keepIfNew(e.Loop, old.Notes[hash].Draft)
	}
	return r
}

func (h *History) keepIfNew(versions ...string) {
	for _, code := range versions {
		if code != "" && !slices.Contains(h.Versions(), code) {
			_, _ = h.Keep(code) // replaceFormat1 tries again, and reports a failure
		}
	}
}

// replaceFormat1 writes the migrated progress, once its drafts are on the disk.
func (s *Store) replaceFormat1() error {
	for _, history := range s.histories {
		if _, err := history.flush(); err != nil {
			return err
		}
	}
	_, err := replace(s.folder, s.state)
	return err
}
