package report

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// Student is one handed-in record, and the file that held it.
type Student struct {
	File string
	*Results
}

// names returns what each student goes by: their name, or else their file's.
// Where two are the same, the file's whole path tells them apart.
func names(class []Student) []string {
	all, count := make([]string, len(class)), map[string]int{}
	for i, s := range class {
		all[i] = cmp.Or(canvas.Truncate(oneLine(s.Name), widestName, "..."), oneLine(strings.TrimSuffix(filepath.Base(s.File), filepath.Ext(s.File))))
		count[all[i]]++
	}
	for i, s := range class {
		switch {
		case count[all[i]] == 1 && all[i] != "":
		case oneLine(s.Name) == "":
			all[i] = oneLine(s.File)
		default:
			all[i] += " (" + oneLine(s.File) + ")"
		}
	}
	return all
}

// classCard is how a class did on one card.
type classCard struct {
	lesson string
	card
	// verdicts has one for each student, which is empty if they did not reach the card.
	verdicts        []string
	answered, wrong int
}

// cardKey tells cards apart. A number alone would mix up two editions of a lesson.
type cardKey struct {
	lesson  string
	number  int
	opening string
}

var notPlain = regexp.MustCompile(`[^A-Za-z0-9]+`)

func keyOf(lesson string, c card) cardKey {
	// Text results hold only a question's start, and PowerShell may garble all but ASCII.
	const letters = 24
	plain := notPlain.ReplaceAllString(c.Ask, "")
	return cardKey{lesson, c.Number, plain[:min(len(plain), letters)]}
}

// sharedName is the same for every student, wherever they keep a lesson's file.
func (l lesson) sharedName() string {
	return oneLine(cmp.Or(l.File[strings.LastIndexAny(l.File, `/\`)+1:], l.Name))
}

// cardsOf returns the cards that any student reached, with those that most got wrong first.
func cardsOf(class []Student) []*classCard {
	var cards []*classCard
	byKey := map[cardKey]*classCard{}
	for i, s := range class {
		for _, l := range s.Lessons {
			for _, o := range l.outcomes() {
				if o.Number == 0 && o.Ask == "" {
					continue // nothing says which card it was
				}
				key := keyOf(l.sharedName(), o.card)
				if byKey[key] == nil {
					byKey[key] = &classCard{lesson: key.lesson, card: o.card, verdicts: make([]string, len(class))}
					cards = append(cards, byKey[key])
				}
				byKey[key].take(i, o)
			}
		}
	}
	slices.SortStableFunc(cards, func(a, b *classCard) int {
		return cmp.Or(cmp.Compare(b.wrong, a.wrong), cmp.Compare(a.answered, b.answered))
	})
	return cards
}

// take counts a student's outcome, once.
func (c *classCard) take(student int, o outcome) {
	if c.verdicts[student] != "" {
		return
	}
	c.verdicts[student] = oneLine(o.verdict)
	if len(o.Ask) > len(c.Ask) {
		c.Ask = o.Ask
	}
	if o.answered {
		c.answered++
	}
	if o.wrong {
		c.wrong++
	}
}

// commonestMistake returns the verdict that most of those who were wrong share, and how many do.
func (c *classCard) commonestMistake() (verdict string, count int) {
	counts := map[string]int{}
	for _, v := range c.verdicts {
		if !strings.HasPrefix(v, "wrong: ") && v != noAnswer && v != "passed "+fromSolution {
			continue
		}
		counts[v]++
		if counts[v] > count {
			verdict, count = v, counts[v]
		}
	}
	return verdict, count
}
