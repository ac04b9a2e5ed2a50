package cardstate

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/presets"
)

// Dispute says that the run did not bear out the lesson's own answer. It is
// empty if it did, and until the card is done.
func (v *Visit) Dispute() string {
	card := v.Card()
	// Where the choices act, only the one that was picked has been run.
	tried := len(card.Works) == 0 || v.Choice == card.Answer
	if !v.done || card.Kind != presets.ChoiceCard || !tried || v.Truth == card.Answer {
		return ""
	}
	return fmt.Sprintf(`The lesson expected "%s", but this run shows otherwise.`, card.Choices[card.Answer].Text)
}

// truth goes by the run where the card says how, since the learner may have
// changed other settings too.
func (v *Visit) truth() int {
	card := v.Card()
	switch {
	case card.Kind != presets.ChoiceCard:
		return NoChoice
	case len(card.Works) > 0:
		return v.truthOfAFix()
	case len(card.Choices[card.Answer].When) > 0 && card.Choices[card.Answer].When.Hold(v.readings):
		return card.Answer
	}
	for i, choice := range card.Choices {
		if len(choice.When) > 0 && choice.When.Hold(v.readings) {
			return i
		}
	}
	if len(card.Choices[card.Answer].When) == 0 {
		return v.truthByNumber()
	}
	return NoChoice
}

// truthOfAFix judges a choice that was itself applied to the run.
func (v *Visit) truthOfAFix() int {
	switch card := v.Card(); {
	case v.Choice != NoChoice && card.Works.Hold(v.readings):
		return v.Choice
	case v.Choice == card.Answer:
		return NoChoice
	default:
		return card.Answer
	}
}

// truthByNumber is for choices such as "Two" and "Seven" that have no when. It
// keeps the lesson's answer, unless the explanation lacks that number and its
// figures give exactly one of the others.
func (v *Visit) truthByNumber() int {
	card := v.Card()
	key, isNumber := soleNumber(card.Choices[card.Answer].Text)
	if !isNumber || slices.ContainsFunc(numbersIn(card.Explain.Fill(v.readings)), func(n float64) bool { return near(n, key) }) {
		return card.Answer
	}
	measured := numbersIn(strings.Join(card.Explain.Figures(v.readings), " "))
	var shown []int
	for i, choice := range card.Choices {
		if n, ok := soleNumber(choice.Text); ok && len(choice.When) == 0 && slices.Contains(measured, n) {
			shown = append(shown, i)
		}
	}
	if len(shown) == 1 {
		return shown[0]
	}
	return card.Answer
}

// near allows for a choice that rounds its figure.
func near(figure, choice float64) bool { return figure >= 0.95*choice && figure <= 1.05*choice }

var (
	wordOrNumber = regexp.MustCompile(`\d+(\.\d+)?|\pL+`)
	numberWords  = strings.Fields("none one two three four five six seven eight nine ten eleven twelve")
)

func numbersIn(text string) (numbers []float64) {
	for _, word := range wordOrNumber.FindAllString(strings.ToLower(text), -1) {
		if n, err := strconv.ParseFloat(word, 64); err == nil {
			numbers = append(numbers, n)
		} else if n := slices.Index(numberWords, word); n >= 0 {
			numbers = append(numbers, float64(n))
		}
	}
	return numbers
}

// soleNumber reads a choice that is a number, with at most a unit beside it.
func soleNumber(text string) (float64, bool) {
	numbers := numbersIn(text)
	if len(numbers) != 1 || len(strings.Fields(text)) > 2 {
		return 0, false
	}
	return numbers[0], true
}
