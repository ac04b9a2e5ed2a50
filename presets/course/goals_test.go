package course

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

func sit(t *testing.T, lesson *presets.Lesson, index int) *learner {
	t.Helper()
	l, err := openCard(lesson.Cards[index])
	t.Cleanup(l.close)
	must(t, err)
	return l
}

// follow takes a route of keys and actions. What the screen would refuse is passed over.
func (l *learner) follow(route []string) (met bool) {
	for _, move := range route {
		if action, err := sim.ParseAction(move); err == nil && len(move) > 1 {
			_ = l.do([]sim.Action{action})
		} else {
			_ = l.press(move)
		}
	}
	return l.wait(12 * time.Second)
}

const (
	presses = `repeat = "1010ms"
at = [{ time = "505ms", press = true }]
explain = "Done."
goal = "g"
`
	inputGoal = presses + `until = ["total.presses >= 1", "total.presses_lost == 0"]
settings = { step-rate = 30, display = 120, read-input = "per-frame" }
`
	lagGoal = presses + `until = ["total.presses >= 2", "total.latency_ms > 0", "total.worst_latency_ms < 40"]
solution = "step-rate=120"
settings = { step-rate = 10 }
`
	calmGoal = `goal = "g"
explain = "Done."
until = ["total.frames >= 30", "total.panics == 0"]
settings = { max-steps = 1, display = 30 }
`
)

func TestAGoalSaysWhyARouteDoesNotMeetIt(t *testing.T) {
	const mended = "solution = ['max-steps=8', 'hitch=120ms']\n"
	for _, c := range []struct{ card, route, want string }{
		{inputGoal + "solution = 'read-input=latched'", "read-input=latched", ""},
		{inputGoal + "solution = 'read-input=latched'", "T", "lost presses"},
		{inputGoal + "solution = 'read-input=latched'", "time-scale=4", "time scale is not 1"},
		{inputGoal, "step-rate=70", "lost presses"},
		{lagGoal, "step-rate=120", ""},
		{lagGoal, "step-rate=400", "step limit is too low"},
		{calmGoal, "max-steps=2", ""},
		{calmGoal, "p", "has stopped"},
		{calmGoal + "solution = 'max-steps=2'", "time-scale=0", "has stopped"},
		{calmGoal + "solution = 'max-steps=2'", "loop=variable", "depend on the frame rate"},
		{calmGoal + "keep = [{ when = 'setting.display == 30', unmet = 'Not {setting.display}.' }]", "display=60", "Not 60 Hz."},
		{hitchGoal + mended, "max-steps=6 h", "time dropped is 20.0 ms, and must be 0 ms."},
		{hitchGoal + mended, "max-steps=8", "length is 16.7 ms, and must be 120 ms."},
		{"goal = 'g'\nexplain = 'e'\nuntil = 'total.panics >= 1'\nsolution = 'hitch=120ms'", "max-steps=1 display=30", ""},
	} {
		l := sit(t, read(t, c.card), 0)
		if met := l.follow(strings.Fields(c.route)); met != (c.want == "") || !strings.Contains(l.Unmet(), c.want) {
			t.Errorf("%s: met is %v, with %q; want %q", c.route, met, l.Unmet(), c.want)
		}
	}
}

func TestTheExplanationFitsTheRoute(t *testing.T) {
	lesson := read(t, hitchGoal+`routes = [
  { when = "setting.max-steps > 5", explain = "A higher limit." },
  { when = "setting.step-rate < 60", explain = "Longer steps." },
]`)
	for route, want := range map[string]string{"max-steps=8 h": "A higher limit. Done.", "step-rate=30 h": "Longer steps. Done."} {
		if l := sit(t, lesson, 0); !l.follow(strings.Fields(route)) || l.Explanation != want {
			t.Errorf("%s: got %q, want %q", route, l.Explanation, want)
		}
	}
}

// randomRoute mixes keys, changes to any setting and parts of the solution, so that many routes meet the goal.
func randomRoute(random *rand.Rand, card *presets.Card) (route []string) {
	keys, settings := strings.Fields("s S s S t T m M d D h H o p x"), sim.Table
	for range 1 + random.IntN(4) {
		if setting := settings[random.IntN(len(settings))]; random.IntN(3) == 0 && len(setting.Stops) > 0 {
			route = append(route, setting.Name+"="+setting.Format(setting.Stops[random.IntN(len(setting.Stops))]))
		} else {
			route = append(route, slices.Repeat([]string{keys[random.IntN(len(keys))]}, 1+random.IntN(3))...)
		}
	}
	for _, action := range card.Solution {
		if !action.ChangesSetting() || random.IntN(2) == 0 {
			route = append(route, action.String())
		}
	}
	return route
}

// findings diagnoses the card's run on the settings that the learner has left.
func findings(t *testing.T, l *learner) (ids []string) {
	t.Helper()
	runs := l.Card().Scenario.Runs()
	s := runs[len(runs)-1]
	s.Settings = *l.Readings()[len(l.Readings())-1].Frame.Settings
	s.Entries = slices.DeleteFunc(slices.Clone(s.Entries), func(e sim.Entry) bool { return e.Action.ChangesSetting() })
	result, err := judge.Diagnose(t.Context(), s, sim.Span{For: 20 * time.Second})
	if err != nil {
		t.Fatal(err)
	}
	for _, finding := range result.Findings {
		ids = append(ids, finding.ID)
	}
	if l.Readings()[0].Frame.Paused || s.Settings.TimeScale != 1 {
		ids = append(ids, "off-speed")
	}
	return ids
}

func TestNoGoalIsMetByARouteThatLeavesTheGameBroken(t *testing.T) {
	for _, name := range presets.LessonNames() {
		lesson, err := presets.OpenLesson(name)
		if err != nil {
			t.Fatal(err)
		}
		for i, card := range lesson.Cards {
			if card.Type == presets.GoalCard {
				t.Run(fmt.Sprintf("%s/card-%d", name, i+1), func(t *testing.T) { tryRoutes(t, lesson, i) })
			}
		}
	}
}

func tryRoutes(t *testing.T, lesson *presets.Lesson, index int) {
	solver := sit(t, lesson, index)
	if err := solver.solve(NoChoice); err != nil {
		t.Fatalf("the solution does not meet the goal: %v", err)
	}
	allowed, random, passes := findings(t, solver), rand.New(rand.NewPCG(1, 2)), 0
	for range 40 {
		l := sit(t, lesson, index)
		route := randomRoute(random, l.Card())
		if !l.follow(route) {
			continue
		}
		passes++
		if left := slices.DeleteFunc(findings(t, l), func(id string) bool { return slices.Contains(allowed, id) }); len(left) > 0 {
			t.Errorf("%q meets the goal, and leaves %v", route, left)
		}
	}
	if passes == 0 {
		t.Error("no route met the goal, so none was judged")
	}
}
