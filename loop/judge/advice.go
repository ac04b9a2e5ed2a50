package judge

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// mostFlags bounds those of one try.
const mostFlags = 20

// Try is a remedy that a second run has borne out.
type Try struct {
	Changes []sim.Action
	// Before and After are figures of the two runs.
	Before, After string

	typed []string
}

// Flags returns what to add to the command. A setting that is timed is changed with --at.
func (t Try) Flags() string {
	var flags []string
	for _, change := range t.typed {
		flags = append(flags, "--"+sayIf(strings.Contains(change, ":"), "at=")+change)
	}
	return strings.Join(flags, " ")
}

// Flags returns changes of setting as they are typed.
func Flags(changes []sim.Action) string {
	var t Try
	for _, change := range changes {
		t.typed = append(t.typed, change.String())
	}
	return t.Flags()
}

// advise gives the finding the first of its options that mends it, and makes no other measure worse.
func (l *lab) advise(r *Result, f *Finding) {
	remedy, before := f.rule.remedy, r.Evidence
	// More steps a frame would only feed a loop that is already too slow.
	// A recording's frames cannot show that, so its steps must be known to be cheap.
	mayBeTooSlow := r.Has("spiral", "stuck-slow") || l.game != nil && !l.game.canPayForMore(r.Settings)
	if f.ID == "wrong-speed" && !mayBeTooSlow && r.heldByLimit() {
		l.predictHigherLimit(r, f)
	}
	for options := f.options; len(options) > 0; options = options[1:] {
		changes := parseChanges(options[0])
		if changes == nil || !l.canMake(changes) || mayBeTooSlow && raisesGuard(r.Settings, changes) {
			continue
		}
		for _, typed := range l.waysToMake(changes) {
			was, is := l.gain(remedy, typed)
			switch after := l.run(typed); {
			case was == is || len(typed) > mostFlags:
			case !isWorse(before, after, remedy.losesTime):
				f.Tries, f.Detail = []Try{{changes, was, is, typed}}, f.Detail+inEngine(l.scenario.Settings, changes)
				return
			// Longer steps, or real ones, may need a blend.
			case after.drewStepped && !strings.Contains(options[0], "drawing"):
				options = append(slices.Clip(options), options[0]+" drawing=interpolated")
			}
		}
	}
}

// gain returns the figures of the run without the changes and with them, if they
// halve the harm. Where the run's own display hides it, another may show it.
func (l *lab) gain(r *remedy, changes []string) (before, after string) {
	for _, hz := range append([]string{""}, r.otherDisplays...) {
		display := strings.Fields(sayIf(hz != "", "display=%v", hz))
		a, b := l.run(display), l.run(append(display, changes...))
		if r.harm(a) > 0 && r.harm(b) <= r.harm(a)/2 && r.figures(a) != r.figures(b) {
			where := sayIf(hz != "", "on a %v Hz display, ", hz)
			return where + r.figures(a), where + r.figures(b)
		}
	}
	return "", ""
}

// isWorse reports a measure that is past its limit, and further than it was.
// With losesTime, the time that a clamp throws away is taken as its price.
func isWorse(before, after *Evidence, losesTime bool) bool {
	a, b := before.faults(), after.faults()
	grew := func(of ...fault) bool {
		var was, is float64
		for _, f := range of {
			was, is = was+a[f], is+b[f]
		}
		return is > 1.05*was
	}
	// A steadily slow run has few uneven pictures, and yet is the worse one.
	quicker := isLong(before.RenderGaps.P99(), after.RenderGaps.P99()) || before.Frozen != "" || before.RenderGaps.count == 0
	was, is := before.timeOff(), after.timeOff()
	return grew(froze) || grew(leap, race) || grew(lostPresses) || grew(doubledPresses) || grew(latePresses) || grew(unequalSteps) ||
		!quicker && (grew(heldUp, unevenPictures, wideSpread) || grew(lowRate)) ||
		grew(jerky) && after.MotionError() > before.MotionError() ||
		!losesTime && is > was+sizeIf(was > 0, speedSlack*float64(before.Measures.Whole.Due))
}

// parseChanges returns nil if a value is out of its setting's range.
func parseChanges(option string) (changes []sim.Action) {
	for text := range strings.FieldsSeq(option) {
		change, err := sim.ParseAction(text)
		if err != nil {
			return nil
		}
		changes = append(changes, change)
	}
	return changes
}

// canMake reports that the run's loop, and its engine, have those settings.
func (l *lab) canMake(changes []sim.Action) bool {
	settings := l.scenario.Settings
	for _, change := range changes {
		s := change.Setting()
		timed := slices.ContainsFunc(l.scenario.Entries, func(e sim.Entry) bool { return e.Action.Setting() == s })
		// A cap that the run already has is the game's own, whatever its engine.
		gamesOwn := s.Name == "max-fps" && (settings.MaxFPS > 0 || timed)
		if s.WhyIgnored(&settings, l.scenario.Clock()) != "" && !timed || engineLacks(&settings, s.Name) && !gamesOwn || s.Name == "loop" && !l.scenario.Source().KnowsRules() {
			return false
		}
		settings.Apply(change)
	}
	return true
}

// waysToMake returns the changes as they are typed. An entry would undo one, so it is overridden at
// its own time: first with the setting left as it was until then, and then from the start.
func (l *lab) waysToMake(changes []sim.Action) [][]string {
	var late, throughout []string
	for _, change := range changes {
		var overrides, atStart []string
		for _, e := range l.scenario.Entries {
			if e.Action.Setting() == change.Setting() && e.Action != change {
				overrides = append(overrides, sim.FormatDuration(e.Time)+":"+change.String())
			}
		}
		if change.Setting().Value(&l.scenario.Settings) != change.Value() {
			atStart = []string{change.String()}
		}
		throughout = slices.Concat(throughout, atStart, overrides)
		if late = append(late, overrides...); overrides == nil {
			late = append(late, atStart...)
		}
	}
	return slices.CompactFunc([][]string{late, throughout}, slices.Equal)
}

func raisesGuard(from *sim.Settings, changes []sim.Action) bool {
	return slices.ContainsFunc(changes, func(change sim.Action) bool {
		s := change.Setting()
		return (s.Name == "max-steps" || s.Name == "max-frame-delta") && s.Value(from) > 0 && change.Value() > s.Value(from)
	})
}
