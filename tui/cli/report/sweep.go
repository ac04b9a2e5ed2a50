package report

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Sweep is jobs that are run together, for a row each.
type Sweep struct {
	Jobs []Job

	// varied are the settings that have a column, and table is the text's rows so far.
	varied []*sim.Setting
	table  [][]string
}

// Vary puts in each job's place one for each of a setting's values.
func (s *Sweep) Vary(values []sim.Action) {
	jobs := make([]Job, 0, len(s.Jobs)*len(values))
	for _, job := range s.Jobs {
		for _, value := range values {
			varied := job
			varied.Scenario.Settings.Apply(value)
			varied.varied += " " + value.String()
			jobs = append(jobs, varied)
		}
	}
	s.Jobs, s.varied = jobs, append(s.varied, values[0].Setting())
}

// Blame names the job in an error.
func (j *Job) Blame(err error) error { return fmt.Errorf("%s%s: %w", j.Name, j.varied, err) }

// Run diagnoses the jobs on all cores, and writes them in order. It calls done
// after each, and an error from that stops the sweep.
func (s *Sweep) Run(ctx context.Context, o *Output, done func(*Job) error) error {
	compares := slices.ContainsFunc(s.Jobs, func(j Job) bool { return j.Scenario.Vs != nil })
	// Only the JSON has remedies, and each of them costs further runs.
	examine := judge.Examine
	if o.Format == "json" {
		examine = judge.Diagnose
	}
	diagnose := func(ctx context.Context, job *Job) error { return job.judge(ctx, examine) }
	return inOrder(ctx, runtime.GOMAXPROCS(0), s.Jobs, diagnose, func(job *Job, err error) error {
		if err != nil {
			return job.Blame(err)
		}
		s.write(o, job, compares)
		return cmp.Or(o.flush(), done(job))
	})
}

// WriteTable writes the text's rows, which wait until their widths are known.
func (s *Sweep) WriteTable(o *Output) {
	if s.table != nil {
		o.Table(s.table, len(s.table[0])-1)
	}
}
