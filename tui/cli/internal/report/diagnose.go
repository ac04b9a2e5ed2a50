package report

import (
	"fmt"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// finding is one thing wrong with a run.
type finding struct {
	name, detail string
	// tries are settings that may help, the gentlest first. Each is a list of
	// NAME=VALUE. The first that does help, in a run of its own, is suggested.
	tries [][]string
	// harm is what a try must at least halve, and figures what to quote.
	harm    func(*evidence) float64
	figures func(*evidence) string
	// mayLoseTime allows a try that makes the guards throw more away.
	mayLoseTime bool
}

// constantly is the share of frames from which something is no accident.
const constantly = 0.25

// diagnose goes from causes to symptoms, and stops at a cause that would
// explain all that follows.
func diagnose(e *evidence) []finding {
	for _, cause := range []func(*evidence) *finding{findOverload, findWrongLoop, findTightGuards} {
		if f := cause(e); f != nil {
			return []finding{*f}
		}
	}
	var found []finding
	for _, find := range []func(*evidence) *finding{findFreeze, findHitches, findBurst, findSkipping, findMisses, findFlutter, findBeat, findJudder} {
		if f := find(e); f != nil {
			found = append(found, *f)
		}
	}
	return found
}

// suggest runs again with each try, and tells of the first that helps.
func (f *finding) suggest(before *evidence) (string, error) {
	for _, try := range f.tries {
		s := before.scenario
		for _, text := range try {
			// A try beyond a setting's range changes nothing, and so doesn't help.
			change, _ := sim.ParseAction(text)
			s.Settings.Apply(change)
		}
		if s.Settings == before.scenario.Settings {
			continue
		}
		after, err := examine(s, before.span)
		if err != nil {
			return "", err
		}
		if after.frozen == "" && f.harm(after) <= f.harm(before)/2 && (f.mayLoseTime || lostShare(after) <= lostShare(before)+0.01) {
			return fmt.Sprintf("Try --%s\n  before: %s\n  after:  %s", strings.Join(try, " --"), f.figures(before), f.figures(after)), nil
		}
	}
	return "", nil
}

// lostShare is the part of the run that the guards threw away.
func lostShare(e *evidence) float64 {
	return e.Clamped.Seconds()/max(e.Real, 1).Seconds() + e.Dropped.Seconds()/max(e.Game, 1).Seconds()
}
