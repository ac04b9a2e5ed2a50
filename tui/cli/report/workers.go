package report

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"
)

// inOrder works on several items at once, and delivers them one at a time, in
// order, each with the error of its work. An error from deliver stops the rest.
// Both get a copy of the item, so what work adds to it is freed once it is delivered.
func inOrder[T any](ctx context.Context, workers int, items []T, work func(context.Context, *T) error, deliver func(*T, error) error) error {
	// This many results may wait behind a slow one, which bounds the memory.
	const waitingPerWorker = 16
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(workers * waitingPerWorker)
	working := make(chan bool, workers)
	turn := make(chan bool) // closed once the item before has been delivered
	close(turn)
	for _, item := range items {
		working <- true
		if running.Err() != nil {
			break
		}
		mine, next := turn, make(chan bool)
		turn = next
		group.Go(func() error {
			err := work(running, &item)
			<-working
			select {
			case <-running.Done():
				return nil
			case <-mine:
			}
			if err = deliver(&item, err); err == nil {
				close(next)
			}
			return err
		})
	}
	err := cmp.Or(group.Wait(), ctx.Err())
	if err == nil {
		<-turn // Wait also returns while a panic is on its way, which must not pass for success
	}
	return err
}
