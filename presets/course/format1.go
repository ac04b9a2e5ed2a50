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
	// Finished is the hash of all the cards' hashes.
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

// OldCard is a card as it was when format 1 was saved.
type OldCard struct {
	Type     presets.CardType
	Question string
	hash, id string
}

// OldCards returns the cards that a built-in lesson had in a release, in order.
func OldCards(release, lesson string) []OldCard {
	table := csv.NewReader(strings.NewReader(oldCardsTable))
	table.Comment = '#'
	rows, _ := table.ReadAll() // it is built in, and tests read it
	var cards []OldCard
	for _, row := range rows {
		if row[0] == release && row[1] == lesson {
			cards = append(cards, OldCard{hash: row[2], id: row[3], Type: presets.CardType(row[4]), Question: row[5]})
		}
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
	editions, cards := old.editions(), map[string]OldCard{}
	for _, card := range slices.Concat(editions...) {
		if cards[card.hash].Question == "" {
			cards[card.hash] = card
		}
	}
	keyOf := func(hash string) string { return cmp.Or(old.Notes[hash].ID, cards[hash].id, hash) }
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
		e.Type, e.Ask = cmp.Or(e.Type, cards[hash].Type), cmp.Or(e.Ask, cards[hash].Question)
		if a, answered := old.Answers[hash]; answered {
			e.answer(a)
		}
		if e.Type != presets.NarrationCard {
			r.Cards[key] = e
		}
		s.history(cardFolder(old.File, key)).keepIfNew(e.Loop, old.Notes[hash].Draft)
	}

	// Release 894ddbe noted no skips, but it did note which edition was finished.
	for _, edition := range editions {
		if hashOfEdition(edition) != old.Finished {
			continue
		}
		for _, card := range edition {
			if key := keyOf(card.hash); card.Type != presets.NarrationCard && r.Cards[key] == (entry{}) {
				r.Cards[key] = entry{Type: card.Type, Skipped: true}
			}
		}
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

// editions returns each list of cards that a record may have been saved with.
// For a lesson file, only the file itself can tell. If it is away just now, its
// cards keep their hashes, and are matched when it is next opened.
func (old oldRecord) editions() [][]OldCard {
	if old.File == "" {
		return [][]OldCard{OldCards("894ddbe", old.Name), OldCards("cb7084b", old.Name)}
	}
	l, err := Open("", old.File)
	if err != nil {
		return nil
	}
	var cards []OldCard
	for i, hash := range l.hashes() {
		card := &l.Cards[i]
		cards = append(cards, OldCard{Type: card.Type, Question: card.Text, hash: hash, id: card.ID})
	}
	return [][]OldCard{cards}
}

func hashOfEdition(cards []OldCard) string {
	var hashes []string
	for _, card := range cards {
		hashes = append(hashes, card.hash)
	}
	return hashOf(hashes)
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
