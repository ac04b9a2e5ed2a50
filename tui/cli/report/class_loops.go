package report

import (
	"context"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/own"
)

// CheckLoop checks the loop in the student's results, if they have one. It is
// only ever run as a script, which can reach no file, program or network.
func (s *Student) CheckLoop(ctx context.Context) {
	if s.Loop == nil {
		return
	}
	report, err := judge.Demands{}.Run(ctx, own.Script{Source: s.Loop.Code})
	s.verdict = "passes"
	if err != nil {
		s.verdict, s.why = "does not run", err.Error()
	} else if broken := report.FirstBroken(); broken != nil {
		s.verdict, s.why = "breaks "+string(broken.ID), broken.Figure
	}
}
