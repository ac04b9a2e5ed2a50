package report

import (
	"context"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/presets/course"
)

// CheckLoop checks the loop in the student's results, if they have one. It is
// only ever run as a script, which can reach no file, program or network.
func (s *Student) CheckLoop(ctx context.Context) {
	if s.Loop == nil {
		return
	}
	report, err := demandsOf(s.Loop.Lesson).Run(ctx, own.Script{Source: s.Loop.Code})
	s.verdict = "passes"
	if err != nil {
		s.verdict, s.why = "does not run", err.Error()
	} else if broken := report.FirstBroken(); broken != nil {
		s.verdict, s.why = "breaks "+string(broken.ID), broken.Figure
	}
}

// demandsOf returns what a built-in lesson asks of the loop that it carries on, and for
// any other lesson, every rule. A card's number is no guide, as it differs between releases.
func demandsOf(lesson string) judge.Demands {
	if l, err := course.Open(lesson, ""); err == nil {
		for _, c := range l.Cards {
			if c.Exercise.Carry {
				return c.Exercise.Demands
			}
		}
	}
	return judge.Demands{}
}
