package presets

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Card is one screen of a lesson. A question goes predict, press, watch, explain.
type Card struct {
	// ID, unless it is empty, names the card in its lesson, so that it can be reworded.
	ID string
	// Scenario is the card's own run. On a [CodeCard], its script is the starting code.
	Scenario Scenario
	Kind     CardKind
	// A card has one of Ask, Goal, Say and Task.
	Ask, Goal, Say, Task string
	Choices              []Choice
	// Answer is the index of the right choice.
	Answer int
	// Works judges a card whose choices act: the pick is right if it holds with Until.
	Works Conditions
	// Number is what a [NumberCard] asks for.
	Number Number
	// Solution is one way to meet a goal.
	Solution []sim.Action
	// Keep must hold all the while that a goal is being met.
	Keep Conditions
	// Setting names the setting that a goal puts in view, or is empty.
	Setting string
	// Routes explain the ways to meet a goal. The first that holds is shown before Explain.
	Routes []Route
	// Exercise is what a [CodeCard] asks for.
	Exercise Exercise
	// Key is the key to press, and Press ends the sentence "Press KEY to".
	Key, Press string
	// Does, unless it is empty, is what the key does on this card.
	Does []sim.Action
	// Until says when the card is done. Its totals count from the press.
	Until Conditions
	// Hold stops the picture on the frame that meets Until.
	Hold    bool
	Explain Template
	Hint    string

	// Moving lets the picture run before the key is pressed.
	Moving bool
	// Still keeps the picture from following the clock, which then moves across it.
	Still bool
	// Given is what the text claims of the moment on which the card opens.
	Given Conditions
	// Show names all that is to be shown. Nil means everything.
	Show []string
	// Point names a part of the picture to point at, or is empty.
	Point string
}

// Choice is one answer to a card's question.
type Choice struct {
	Text string
	// When, unless it is empty, says in which runs this choice is the true one.
	When Conditions
	// Why is shown if this choice was picked and is wrong.
	Why Template
	// Does is applied by the card's key, before the card's own, if this choice was picked.
	Does []sim.Action
}

// Route is one way to meet a goal.
type Route struct {
	When    Conditions
	Explain Template
}

// Plain reports whether the card is a question with no key to press and no run to watch.
func (c *Card) Plain() bool { return c.Kind.Asks() && len(c.Until) == 0 }

// Scored reports whether the card can be got right, as all but narration can.
func (c *Card) Scored() bool { return c.Kind != NarrationCard }

func (c *Card) read(table *tomlNode) error {
	c.Kind = kindOf(table)
	if c.Kind.Asks() && table.Child("until") != nil {
		c.Key, c.Press = "g", "try it"
	}
	if c.Kind == NumberCard {
		c.Number.Within = sameWithin
	}
	own := keys{
		"id":       into(&c.ID, parseID),
		"task":     into(&c.Task, prose(longestCardText)),
		"keep":     readConditions(&c.Keep),
		"setting":  into(&c.Setting, parseSettingName),
		"routes":   each(c.readRoute),
		"ask":      into(&c.Ask, prose(longestCardText)),
		"goal":     into(&c.Goal, prose(longestCardText)),
		"say":      into(&c.Say, prose(longestCardText)),
		"choices":  each(c.readChoice),
		"answer":   ignore,
		"works":    readConditions(&c.Works),
		"number":   text(c.Number.read),
		"within":   into(&c.Number.Within, parseWithin),
		"unit":     into(&c.Number.Unit, prose(longestUnit)),
		"solution": appended(&c.Solution, sim.ParseAction),
		"key":      into(&c.Key, parseKey),
		"press":    into(&c.Press, prose(longestPrompt)),
		"does":     appended(&c.Does, parseDoes),
		"until":    readConditions(&c.Until),
		"hold":     into(&c.Hold, parseBool),
		"explain":  into(&c.Explain, parseTemplate),
		"hint":     into(&c.Hint, prose(longestPrompt)),
		"moving":   into(&c.Moving, parseBool),
		"still":    into(&c.Still, parseBool),
		"given":    readConditions(&c.Given),
		"show":     c.readShow,
		"point":    into(&c.Point, parsePart(pictureParts)),
	}
	maps.Copy(own, c.Exercise.keys())
	if c.Kind == CodeCard {
		own["solution"] = into(&c.Exercise.Solution, parseScript)
	}
	if err := c.Scenario.read(table, own); err != nil {
		return err
	}
	return c.check(table)
}

// check looks at the keys that depend on each other, and reads the answer.
func (c *Card) check(table *tomlNode) error {
	if err := c.Kind.checkKeys(table); err != nil {
		return err
	}
	choicesAct := slices.ContainsFunc(c.Choices, func(choice Choice) bool { return len(choice.Does) > 0 })
	if c.Plain() {
		if err := c.checkPlain(table, choicesAct); err != nil {
			return err
		}
		if c.Show == nil {
			c.Show = []string{}
		}
	}
	switch {
	case c.Point != "" && !c.Shows(c.Point):
		return table.Child("point").Wrap(fmt.Errorf("this card points at %s, which its show leaves out", c.Point))
	case choicesAct && len(c.Works) == 0:
		return errors.New(`a choice has a does, so this card needs a works to judge it, such as works = "total.panics == 0"`)
	case !choicesAct && len(c.Works) > 0:
		return table.Child("works").Wrap(errors.New("works judges what a choice does, and no choice here has a does"))
	case c.Kind.Asks() && !c.Plain() && !choicesAct && len(c.Does) == 0 && !actsOnRun.MatchString(c.Key):
		return fmt.Errorf(`the key %s does nothing to the run by itself: give this card a does, such as does = "display=144"`, c.Key)
	case c.Kind == ChoiceCard:
		return into(&c.Answer, c.parseAnswer)(table.Child("answer"))
	case c.Kind == CodeCard:
		if err := c.Exercise.check(table); err != nil {
			return err
		}
		return c.Scenario.SetScript(c.Exercise.Code)
	}
	return nil
}

// checkPlain refuses a question that seems meant to have a run, and lacks its until.
func (c *Card) checkPlain(table *tomlNode, choicesAct bool) error {
	for _, key := range slices.Concat(runKeys, []string{"works"}) {
		if table.Child(key) != nil {
			return fmt.Errorf("this card has no until, which its %s needs", key)
		}
	}
	switch {
	case choicesAct:
		return errors.New("this card has no until, which a choice's does needs")
	case c.Kind == NumberCard && !c.Number.fixed:
		return errors.New("this card has no until, to say when its figure is read: add one, or give a fixed answer such as number = 110")
	}
	return nil
}

func (c *Card) readRoute(table *tomlNode) error {
	if len(c.Routes) == mostRoutes {
		return fmt.Errorf("a goal has at most %d routes", mostRoutes)
	}
	var route Route
	if err := (keys{"when": readConditions(&route.When), "explain": into(&route.Explain, parseTemplate)}).read(table); err != nil {
		return err
	}
	if len(route.When) == 0 || table.Child("explain") == nil {
		return errors.New("a route needs a when and an explain")
	}
	c.Routes = append(c.Routes, route)
	return nil
}

var cardID = regexp.MustCompile(`^[\pL\pN_.-]{1,60}$`)

func parseID(value string) (string, error) {
	if !cardID.MatchString(value) {
		return "", fmt.Errorf(`id cannot be %.40q: it takes up to 60 letters, digits and hyphens, such as "first-hitch"`, value)
	}
	return value, nil
}

func parseSettingName(value string) (string, error) {
	setting, err := sim.Lookup(value)
	if err != nil {
		return "", err
	}
	if _, isSetting := figures()["setting."+setting.Name()]; !isSetting {
		return "", fmt.Errorf("%s is an action, not a setting", setting.Name())
	}
	return setting.Name(), nil
}

func (c *Card) readChoice(node *tomlNode) error {
	if len(c.Choices) == mostChoices {
		return fmt.Errorf("a card has at most %d choices", mostChoices)
	}
	var choice Choice
	read := into(&choice.Text, prose(longestChoice))
	if _, err := node.Pairs(); err == nil {
		read = keys{
			"text": read,
			"when": readConditions(&choice.When),
			"why":  into(&choice.Why, parseTemplate),
			"does": appended(&choice.Does, parseDoes),
		}.read
	}
	if err := read(node); err != nil {
		return err
	}
	if choice.Text == "" {
		return errors.New("this choice has no text")
	}
	c.Choices = append(c.Choices, choice)
	return nil
}

func (c *Card) parseAnswer(value string) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > len(c.Choices) {
		return 0, fmt.Errorf("answer cannot be %.40q: it takes the number of a choice, from 1 to %d", value, len(c.Choices))
	}
	return n - 1, nil
}

var actsOnRun = regexp.MustCompile(`^[hHobxisStTmMdDp.]$`)

func parseKey(value string) (string, error) {
	if value != "g" && !actsOnRun.MatchString(value) {
		return "", fmt.Errorf("key cannot be %.40q: it takes g, or one of . h H o b x i p s S t T m M d D", value)
	}
	return value, nil
}

func parseDoes(value string) (sim.Action, error) {
	action, err := sim.ParseAction(value)
	if err != nil {
		return action, err
	}
	return action, sim.Entry{Action: action}.Validate()
}

var (
	pictureParts = []string{"clock", "ring", "time", "step", "due", "ahead", "leftover", "alpha", "guards", "player"}
	screenParts  = slices.Concat(pictureParts, []string{"history", "caption", "settings", "errors", "guess", "runner"})
)

// Shows reports whether the card shows the named part of the screen.
func (c *Card) Shows(part string) bool { return c.Show == nil || slices.Contains(c.Show, part) }

func (c *Card) readShow(list *tomlNode) error {
	c.Show = []string{} // an empty list shows nothing, whereas nil shows everything
	return appended(&c.Show, parsePart(screenParts))(list)
}

func parsePart(names []string) func(string) (string, error) {
	return func(value string) (string, error) {
		value = strings.ToLower(value)
		if slices.Contains(names, value) {
			return value, nil
		}
		return "", sim.Unknown("part", value, names)
	}
}
