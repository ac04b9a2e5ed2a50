package presets

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// The limits keep a card on a screen of 80×23, and a choice on a digit key.
const (
	longestCardText = 600
	longestPrompt   = 200
	longestChoice   = 70
	longestUnit     = 20
	mostChoices     = 5
	mostRoutes      = 8
	mostHints       = 6
)

var (
	pictureParts = strings.Fields("clock ring time step due ahead leftover alpha guards player")
	screenParts  = append(strings.Fields("history caption settings errors guess runner"), pictureParts...)

	parseID  = matching(`^[\pL\pN_.-]+$`, `id cannot be %.40q: it takes up to 60 letters, digits and hyphens, such as "first-hitch"`)
	parseKey = matching(`^[g.hHobxipsStTmMdD]$`, "key cannot be %.40q: it takes g, or one of . h H o b x i p s S t T m M d D")
)

// matching takes short text that matches a pattern. The refusal is a format for other text.
func matching(pattern, refusal string) parser[string] {
	// In the pattern, this would add milliseconds to every start.
	const longest = 60
	form := regexp.MustCompile(pattern)
	return func(value string) (string, error) {
		if !form.MatchString(value) || utf8.RuneCountInString(value) > longest {
			return "", fmt.Errorf(refusal, value)
		}
		return value, nil
	}
}

func (c *Card) read(table *node) error {
	form := formOf(table)
	c.Type = form.CardType
	if c.Type == QuestionCard && table.has("until") {
		c.Key, c.Press = PlayKey, "try it"
	}
	if table.has("show") || c.Type == QuestionCard && !table.has("until") {
		c.Show = []string{} // an empty list shows nothing, whereas nil shows everything
	}
	number := Number{Within: sameWithin}
	if form.mark == "number" {
		c.Number = &number
	}
	if err := c.Scenario.read(table, c.keys(&number)); err != nil {
		return err
	}
	if err := form.check(table); err != nil {
		return err
	}
	switch {
	case c.Point != "" && !c.Shows(c.Point):
		return table.child("point").errorf("this card points at %s, which its show leaves out", c.Point)
	case c.Type == QuestionCard:
		return c.finishQuestion(table)
	case c.Type == CodeCard:
		return c.finishExercise(table)
	}
	return nil
}

func (c *Card) keys(number *Number) keys {
	cardText, prompt, e := into(&c.Text, prose(longestCardText)), prose(longestPrompt), &c.Exercise
	solution := appended(&c.Solution, sim.ParseAction)
	if c.Type == CodeCard {
		solution = into(&e.Solution, parseScript)
	}
	return keys{
		"id":      into(&c.ID, parseID),
		"moving":  into(&c.Moving, parseBool),
		"still":   into(&c.Still, parseBool),
		"given":   c.Given.read,
		"show":    appended(&c.Show, oneOf("part", screenParts)),
		"point":   into(&c.Point, oneOf("part", pictureParts)),
		"say":     cardText,
		"walk":    appended(&c.Walk, prompt),
		"explain": into(&c.Explain, parseTemplate),
		"hint":    into(&c.Hint, prompt),
		"until":   c.Until.read,
		"hold":    into(&c.Hold, parseBool),

		"ask":     cardText,
		"choices": atMost(mostChoices, "choices", each(c.readChoice)),
		"answer":  ignore,
		"works":   c.Works.read,
		"number":  text(number.parseAnswer),
		"within":  into(&number.Within, parseWithin),
		"unit":    into(&number.Unit, prose(longestUnit)),
		"key":     into(&c.Key, parseKey),
		"press":   into(&c.Press, prompt),
		"does":    appended(&c.Does, parseDoes),

		"goal":     cardText,
		"solution": solution,
		"keep":     c.Keep.read,
		"setting":  into(&c.Setting, parseSettingName),
		"routes":   atMost(mostRoutes, "routes", each(c.readRoute)),

		"task":          cardText,
		"code":          into(&e.Code, parseScript),
		"carry":         into(&e.Carry, parseBool),
		"rules":         appended(&e.Rules, oneOf("rule", judge.RuleIDs())),
		"longest-frame": into(&e.LongestFrame, parseLongestFrame),
		"hints":         atMost(mostHints, "hints", appended(&e.Hints, prose(longestCardText))),
		"blind":         into(&e.Blind, parseBool),
	}
}

// finishQuestion checks the keys that depend on each other, and reads the answer.
func (c *Card) finishQuestion(table *node) error {
	for _, key := range []string{"key", "press", "does", "hold", "works"} {
		if c.Plain() && table.has(key) {
			return fmt.Errorf("this card has no until, which its %s needs", key)
		}
	}
	choicesAct := slices.ContainsFunc(c.Choices, func(choice Choice) bool { return len(choice.Does) > 0 })
	switch {
	case choicesAct && len(c.Works) == 0:
		return errors.New(`a choice has a does, so this card needs a works to judge it, such as works = "total.panics == 0"`)
	case !choicesAct && len(c.Works) > 0:
		return table.child("works").errorf("works judges what a choice does, and no choice here has a does")
	case c.Key == PlayKey && !choicesAct && len(c.Does) == 0:
		return errors.New(`the key g does nothing to the run by itself: give this card a does, such as does = "display=144"`)
	case c.Number == nil:
		return text(c.parseAnswer)(table.child("answer"))
	case c.Plain() && !c.Number.isFixed():
		return errors.New("this card has no until, to say when its figure is read: add one, or give a fixed answer such as number = 110")
	}
	return nil
}

func (c *Card) parseAnswer(value string) error {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > len(c.Choices) {
		return fmt.Errorf("answer cannot be %.40q: it takes the number of a choice, from 1 to %d", value, len(c.Choices))
	}
	c.Answer = n - 1
	return nil
}

// finishExercise checks the keys that depend on each other, and makes the code the card's loop.
func (c *Card) finishExercise(table *node) error {
	switch {
	case table.has("script"):
		return table.child("script").errorf("script does not go on a card with task: its code is what runs")
	case c.Exercise.LongestFrame > 0 && !slices.Contains(c.Exercise.Rules, judge.Overload):
		return table.child("longest-frame").errorf("longest-frame tightens overload, which is not in this card's rules")
	case !table.has("code"):
		c.Exercise.Code, c.Exercise.Blank = BlankPage, true
	}
	return c.Scenario.SetScript(c.Exercise.Code)
}

// readChoice takes a choice's text alone, or a table.
func (c *Card) readChoice(item *node) error {
	var choice Choice
	read := into(&choice.Text, prose(longestChoice))
	if item.shape == tableShape {
		read = keys{"text": read, "when": choice.When.read, "why": into(&choice.Why, parseTemplate), "does": appended(&choice.Does, parseDoes)}.read
	}
	err := read(item)
	if err == nil && choice.Text == "" {
		return errors.New("this choice has no text")
	}
	c.Choices = append(c.Choices, choice)
	return err
}

func (c *Card) readRoute(table *node) error {
	var route Route
	err := keys{"when": route.When.read, "explain": into(&route.Explain, parseTemplate)}.read(table)
	if err == nil && (len(route.When) == 0 || !table.has("explain")) {
		return errors.New("a route needs a when and an explain")
	}
	c.Routes = append(c.Routes, route)
	return err
}

func parseSettingName(value string) (string, error) {
	setting, err := sim.Lookup(value)
	if err != nil {
		return "", err
	}
	if !slices.Contains(sim.Table, setting) {
		return "", fmt.Errorf("%s is an action, not a setting", setting.Name)
	}
	return setting.Name, nil
}

// parseDoes takes an action that a run under way can take.
func parseDoes(value string) (sim.Action, error) {
	action, err := sim.ParseAction(value)
	return action, cmp.Or(err, sim.Entry{Action: action}.Validate())
}

func parseLongestFrame(value string) (time.Duration, error) {
	longest, err := sim.ParseDuration(value)
	if err != nil || longest < time.Millisecond || longest > time.Second {
		return 0, fmt.Errorf(`longest-frame cannot be %.40q: it takes 1ms to 1s, such as "150ms"`, value)
	}
	return longest, nil
}
