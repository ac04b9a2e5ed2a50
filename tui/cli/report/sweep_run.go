package report

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// leadPerCore is how many rows may wait behind a slow one. It bounds the memory.
const leadPerCore = 16

// task is a row on its way.
type task struct {
	row  *Row
	err  error
	done chan struct{}
}

// Run diagnoses the rows on all cores, and gives them to each in order. At
// every tick, progress gets the count that is done. Both are called on the
// caller's goroutine.
func (p *Plan) Run(ctx context.Context, ticks <-chan time.Time, progress func(done int), each func(*Row) error) error {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	cores := runtime.GOMAXPROCS(0)
	todo, waiting := make(chan *task, cores*leadPerCore), []*task(nil)
	defer close(todo)
	var done atomic.Int64
	for range cores {
		workers.Add(1)
		go func() {
			defer workers.Done()
			for t := range todo {
				t.err = ctx.Err()
				if t.err == nil {
					t.row.Results, t.err = t.row.Job.Diagnose(ctx)
				}
				done.Add(1)
				close(t.done)
			}
		}()
	}
	deliverUntil := func(left int) error {
		for len(waiting) > left {
			select {
			case <-ticks:
				progress(int(done.Load()))
			case <-waiting[0].done:
				t := waiting[0]
				if t.err != nil {
					return t.row.blame(t.err)
				}
				if err := each(t.row); err != nil {
					return err
				}
				waiting = waiting[1:]
			}
		}
		return nil
	}
	for row := range p.rows() {
		if err := deliverUntil(cap(todo) - 1); err != nil {
			return err
		}
		t := &task{row: row, done: make(chan struct{})}
		waiting = append(waiting, t)
		todo <- t
	}
	return deliverUntil(0)
}

// Meter shows a sweep's progress on one line of a terminal.
type Meter struct {
	To    io.Writer
	Total int
	width int
}

// Show writes the line over the last.
func (m *Meter) Show(done int) {
	m.width, _ = fmt.Fprintf(m.To, "\rsweeping: %d of %d", done, m.Total)
}

// Clear takes the line away, if there is one.
func (m *Meter) Clear() {
	if m.width > 0 {
		_, _ = fmt.Fprintf(m.To, "\r%*s\r", m.width, "")
		m.width = 0
	}
}
