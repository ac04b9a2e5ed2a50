package course

import (
	"context"
	"regexp"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// A trial lasts this long, or at very high rates, for this many frames.
const (
	trialLength = 20 * time.Second
	trialFrames = 10_000
)

// trial is a card's run played again unseen, for longer than anyone would watch it.
type trial struct {
	gauges
	// troubles are what is wrong with the main run, the worst first.
	troubles []trouble
	// brokenKeep is about the first keep that broke, or is empty.
	brokenKeep string
}

// trouble is a finding, with what to tell a learner who has caused it.
type trouble struct{ id, words string }

// The judge takes a pause and a time scale to be meant, but neither mends a game.
var (
	stopped  = trouble{"stopped", "The game has stopped, and it must go on running."}
	rescaled = trouble{"rescaled", "The time scale is not 1, so the game runs at the wrong speed."}
)

func (t *trial) has(other trouble) bool {
	return slices.ContainsFunc(t.troubles, func(own trouble) bool { return own.id == other.id })
}

// trials keep a goal from passing on a few lucky frames, or by breaking
// something else. The learner's settings must do as well in a trial as those of
// the card's solution.
type trials struct {
	card *presets.Card
	// These are what the learner's trial must be free of, and must hold.
	forbids func(trouble) bool
	lasting presets.Conditions
	keeps   bool

	// The verdict is kept, since it is asked for on every frame.
	tried   []sim.Settings
	verdict string
}

// aboutTime matches the figures of a goal that may be meant to stop the game.
var aboutTime = regexp.MustCompile(`pause|time-scale|game_|step|alpha|leftover|owed`)

func isAboutTime(c presets.Condition) bool {
	return aboutTime.MatchString(c.Left) || aboutTime.MatchString(c.Right)
}

func newTrials(card *presets.Card) *trials {
	t := &trials{card: card, lasting: card.Until.Where(presets.Condition.WantsNone), keeps: true}
	t.forbids = func(found trouble) bool { return found == stopped && !slices.ContainsFunc(card.Until, isAboutTime) }
	if len(card.Solution) == 0 { // nothing says what a mended game is like here
		return t
	}
	before, solved := t.run(opening(card, nil), nil), t.run(opening(card, card.Solution), card.Solution)
	if before == nil || solved == nil {
		return t
	}
	// A goal may be to cause trouble, or have a price, and other routes will have other prices.
	hasPrice := slices.ContainsFunc(solved.troubles, func(found trouble) bool { return !before.has(found) })
	t.forbids = func(found trouble) bool { return !solved.has(found) && (!hasPrice || found == stopped) }
	lasting := t.lasting
	if !hasPrice {
		lasting = card.Until.Where(presets.Condition.CanBeLucky)
	}
	t.lasting = lasting.Where(func(c presets.Condition) bool { return c.Met(solved.readings) })
	t.keeps = solved.brokenKeep == ""
	return t
}

// opening returns each run's settings as the card opens, with the main one's changed.
func opening(card *presets.Card, changes []sim.Action) (setups []sim.Settings) {
	for _, run := range card.Scenario.Runs() {
		for _, e := range run.Entries {
			if e.Time <= card.Scenario.From {
				run.Settings.Apply(e.Action)
			}
		}
		setups = append(setups, run.Settings)
	}
	for _, change := range changes {
		setups[len(setups)-1].Apply(change)
	}
	return setups
}

// objection says why the runs do not meet the goal after all, or is empty.
func (t *trials) objection(now presets.Readings) string {
	if now[0].Frame.Paused { // a longer run would show nothing more
		return t.judge(&trial{gauges: gauges{readings: now}, troubles: []trouble{stopped}})
	}
	var setups []sim.Settings
	for _, r := range now {
		setups = append(setups, *r.Frame.Settings)
	}
	if !slices.Equal(setups, t.tried) {
		t.tried, t.verdict = setups, t.judge(t.run(setups, t.card.Solution))
	}
	return t.verdict
}

func (t *trials) judge(learners *trial) string {
	const longer = "That would not last. Over a longer run: "
	if learners == nil {
		return ""
	}
	if unmet := t.lasting.Unmet(learners.readings); unmet != "" {
		return longer + unmet
	}
	if t.keeps && learners.brokenKeep != "" {
		return longer + learners.brokenKeep
	}
	if i := slices.IndexFunc(learners.troubles, t.forbids); i >= 0 {
		return learners.troubles[i].words
	}
	return ""
}

// run plays a trial, with the hitches and other events among the actions. It
// returns nil for runs that do not start, as a script's don't, since it is left out.
func (t *trials) run(setups []sim.Settings, actions []sim.Action) *trial {
	scenarios := t.scenarios(setups, actions)
	result, from := &trial{gauges: newGauges(len(setups))}, t.card.Scenario.From
	main := result.readings[len(setups)-1]
	runs := unseenRuns{observe: func(run int, f *sim.Frame, refresh time.Duration) bool {
		result.take(run, f, refresh, f.Time > from)
		if result.brokenKeep == "" && result.all(func(t *sim.Totals) bool { return t.Real >= time.Second }) {
			result.brokenKeep = t.card.Keep.Unmet(result.readings)
		}
		return false
	}}
	defer runs.close()
	if runs.open(scenarios, from) != nil {
		return nil
	}
	runs.play(trialLength, trialFrames)
	switch settings := main.Frame.Settings; {
	case settings.TimeScale == 0 || main.Totals.Paused > main.Totals.Real/2:
		result.troubles = []trouble{stopped}
	case settings.TimeScale != 1:
		result.troubles = []trouble{rescaled}
	}
	judged, err := judge.Examine(context.Background(), scenarios[len(setups)-1], sim.Span{For: runs.now, Frames: runs.main().Totals().Frames})
	if err != nil {
		return nil
	}
	for _, finding := range judged.Findings {
		result.troubles = append(result.troubles, trouble{finding.ID, "With these settings: " + finding.Title + "."})
	}
	return result
}

// scenarios returns the card's runs, on settings that stay as they are.
func (t *trials) scenarios(setups []sim.Settings, actions []sim.Action) (scenarios []sim.Scenario) {
	runs := t.card.Scenario.Runs()
	for i, settings := range setups {
		s := runs[min(i, len(runs)-1)]
		s.Settings, s.Entries = settings, slices.Clone(s.Entries)
		for _, a := range actions {
			s.Entries = append(s.Entries, sim.Entry{Time: t.card.Scenario.From + time.Nanosecond, Action: a, Once: true})
		}
		s.Entries = slices.DeleteFunc(s.Entries, func(e sim.Entry) bool { return e.Action.ChangesSetting() })
		scenarios = append(scenarios, s)
	}
	return scenarios
}
