// Package cardstate follows a learner through a lesson: which card is up, what they
// predicted, and whether the run has met the card's condition.
package cardstate

import (
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// Phase is how far a card has got.
type Phase int

// The phases of a card, in order.
const (
	Predict Phase = iota
	Press
	Watch
	Explain
)

// NoChoice is the prediction of a learner who has made none.
const NoChoice = -1

// Visit is one visit to one card.
type Visit struct {
	Lesson *presets.Lesson
	Index  int
	// Choice is the learner's prediction on a card with choices.
	Choice int
	// Truth is the choice that came true, or NoChoice if none did. It and
	// Explanation are set once the card is done.
	Truth       int
	Explanation string

	guess   float64
	guessed bool

	pressed, acted, done, told bool
	from                       time.Duration
	runs                       []watched
	readings                   presets.Readings

	missing missing
	// trials is nil until a goal's conditions are first met.
	trials *trials
}

type watched struct {
	frame  sim.Frame
	totals sim.Totals
}

// take returns the figures with this frame, which is added to the totals if it counts.
func (w *watched) take(r *scene.Record, counts bool) presets.Reading {
	w.frame = r.Frame
	if counts {
		w.totals.Add(&r.Frame)
		w.totals.AddGame(&r.Game)
	}
	return presets.Reading{Frame: &w.frame, Totals: &w.totals, Refresh: r.Refresh, Jump: r.Jump}
}

// New begins a card.
func New(lesson *presets.Lesson, index int) *Visit {
	return &Visit{Lesson: lesson, Index: index, Choice: NoChoice}
}

// Card returns the card that is up.
func (v *Visit) Card() *presets.Card { return &v.Lesson.Cards[v.Index] }

// Restart follows a new set of runs, and reports whether they begin held. The prediction stands.
func (v *Visit) Restart(runs int, from time.Duration) (hold bool) {
	switch {
	case v.isTask() && v.done:
		return false // a goal that is met stays met, and so does code that passed
	case v.isTask():
		v.acted = v.runs != nil // starting again is one more way to it
	default:
		v.pressed, v.acted, v.done, v.told = false, false, false, false
	}
	v.from, v.runs, v.readings = from, make([]watched, runs), make(presets.Readings, runs)
	v.missing = missing{}
	return v.Still()
}

// isTask reports whether the card is one to work at, with its picture running.
func (v *Visit) isTask() bool {
	return v.Card().Kind == presets.GoalCard || v.Card().Kind == presets.CodeCard
}

// Still reports whether the card wants the picture to stay on its opening moment.
func (v *Visit) Still() bool {
	return !v.isTask() && !v.Card().Moving && !v.pressed
}

// Phase returns how far the card has got. Narration is all explanation, and a
// goal is watched from the learner's first act.
func (v *Visit) Phase() Phase {
	switch kind := v.Card().Kind; {
	case v.told, kind == presets.NarrationCard:
		return Explain
	case v.pressed, v.done, v.acted && kind == presets.GoalCard:
		return Watch
	case v.Choice != NoChoice, v.guessed:
		return Press
	}
	return Predict
}

// Settle says that the picture has caught up with the run. The explanation
// waits for that, or it would describe what cannot be seen yet.
// A plain question is judged here, as soon as it has an answer.
// It reports whether the explanation has just come.
func (v *Visit) Settle() bool {
	if v.Card().Plain() && !v.done && v.Answer() != "" {
		v.finish()
	}
	fresh := v.done && !v.told
	v.told = v.done
	return fresh
}

// Done reports that the card has been judged, though its explanation may not be up yet.
func (v *Visit) Done() bool { return v.done }

// Acted starts the count afresh, since the learner has done something to the
// run. Any control may meet the condition, not only the card's key.
func (v *Visit) Acted(withCardKey bool) {
	v.pressed, v.acted = v.pressed || withCardKey, true
	if v.done {
		return // the figures that it was judged on stay
	}
	v.missing = missing{}
	v.countAfresh()
}

func (v *Visit) countAfresh() {
	for i := range v.runs {
		v.runs[i].totals = sim.Totals{}
	}
}

// Observe takes a frame, and reports whether the picture should be held on it.
func (v *Visit) Observe(run int, r *scene.Record) bool {
	if v.done {
		return false
	}
	card := v.Card()
	counting := card.Kind.Asks() && !card.Plain() && v.acted || card.Kind == presets.GoalCard && r.Time > v.from
	// The frame that finds a new setting still came at the old display's pace.
	settled := v.runs[run].totals.Frames > 0 || r.Changed == nil || r.Hitch > 0 || r.Chores > 0
	v.readings[run] = v.runs[run].take(r, counting && settled)
	for i := range v.runs {
		if v.runs[i].totals.Frames == 0 {
			return false
		}
	}
	met := card.Until.Hold(v.readings)
	if !met {
		v.missing.note(card.Until, v.readings)
	}
	if card.Kind == presets.GoalCard {
		met = v.judgeGoal(met, r.Time)
	}
	if met {
		v.finish()
	}
	return met && card.Hold
}

// finish judges the card on the figures as they stand.
func (v *Visit) finish() {
	v.done, v.Truth, v.Explanation = true, v.truth(), v.explanation()
}

// explanation begins with that of the route taken, if the card has one for it.
func (v *Visit) explanation() string {
	explain := v.Card().Explain.Fill(v.readings)
	for _, route := range v.Card().Routes {
		if route.When.Hold(v.readings) {
			return strings.TrimSpace(route.Explain.Fill(v.readings) + " " + explain)
		}
	}
	return explain
}

// Readings returns the figures that the card was judged on.
func (v *Visit) Readings() presets.Readings { return v.readings }

// Guess takes the prediction on a number card.
func (v *Visit) Guess(value float64) { v.guess, v.guessed = value, true }

// Answer returns the prediction in words. It is empty if there is none.
func (v *Visit) Answer() string {
	switch {
	case v.guessed:
		return v.Card().Number.Show(v.guess)
	case v.Choice != NoChoice:
		return v.Card().Choices[v.Choice].Text
	}
	return ""
}

// Right reports whether the prediction came true, the goal was met, or the code passed.
func (v *Visit) Right() bool {
	switch card := v.Card(); {
	case !v.done:
		return false
	case v.isTask():
		return true
	case card.Kind == presets.NumberCard:
		return v.guessed && card.Number.Accepts(v.guess, v.readings)
	}
	return v.Choice != NoChoice && v.Choice == v.Truth
}
