package report

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// classCard is how a class did on one card.
type classCard struct {
	name, ask string
	// verdicts are by student, and lack those who did not reach the card.
	verdicts        map[int]string
	answered, wrong int
	// mistakes counts the wrong verdicts, and commonest is the one that most share.
	mistakes  map[string]int
	commonest string
}

var notPlain = regexp.MustCompile(`[^A-Za-z0-9]+`)

// cardsOf returns the cards that any student reached, with those that most got wrong first.
func cardsOf(class []Student) (cards []*classCard) {
	byKey := map[string]*classCard{}
	for student, s := range class {
		for _, l := range s.Lessons {
			// A lesson's file is the same lesson wherever a student keeps it.
			lesson := cmp.Or(l.File[strings.LastIndexAny(l.File, `/\`)+1:], l.Name)
			for _, o := range l.outcomes {
				if o.Number == 0 && o.Ask == "" {
					continue // nothing says which card it was
				}
				// A number alone would mix up two editions of a lesson. Text holds only
				// a question's start, and PowerShell may garble all but ASCII.
				name := canvas.Squeezed(lesson) + ", " + o.label()
				key := fmt.Sprintf("%s %.24s", name, notPlain.ReplaceAllString(o.Ask, ""))
				if byKey[key] == nil {
					byKey[key] = &classCard{name: name, verdicts: map[int]string{}, mistakes: map[string]int{}}
					cards = append(cards, byKey[key])
				}
				byKey[key].add(student, o)
			}
		}
	}
	slices.SortStableFunc(cards, func(a, b *classCard) int { return cmp.Or(b.wrong-a.wrong, a.answered-b.answered) })
	return cards
}

// add counts a student's outcome, once.
func (c *classCard) add(student int, o outcome) {
	if c.verdicts[student] != "" {
		return
	}
	verdict := canvas.Squeezed(o.verdict)
	c.verdicts[student] = verdict
	if len(o.Ask) > len(c.ask) {
		c.ask = o.Ask
	}
	if verdict != skipped {
		c.answered++
	}
	if o.isWrong() {
		c.wrong++
		c.mistakes[verdict]++
		if c.mistakes[verdict] > c.mistakes[c.commonest] {
			c.commonest = verdict
		}
	}
}

func (c *classCard) summary() string {
	return fmt.Sprintf("%s: %d of %d wrong", c.name, c.wrong, c.answered)
}
