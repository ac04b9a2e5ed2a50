package capture

import "time"

type stamp struct {
	at      float64
	details Frame
}

// stamps turns followed timestamps into frames. One that goes back, or leaps
// far ahead, may be a stray number: it is held until the next one tells.
type stamps struct {
	stream        *stream
	started       bool
	last, lastGap float64
	doubted       *stamp
	// carried are the steps of rows with no usable timestamp, which fall to the next frame.
	carried Frame
}

func (s *stamps) add(next stamp) {
	if !s.started {
		s.started, s.last = true, next.at
		return
	}
	if s.doubted != nil {
		s.settle(*s.doubted, next)
		s.doubted = nil
	}
	if next.at < s.last || s.isLeap(next.at-s.last) {
		doubted := next
		s.doubted = &doubted
		return
	}
	s.accept(next)
}

func (s *stamps) isLeap(gap float64) bool {
	const times, shortest = 10, 250 * time.Millisecond
	return gap > times*s.lastGap && gap*float64(s.stream.frameUnit()) > float64(shortest)
}

// settle judges a doubted timestamp by the next.
func (s *stamps) settle(doubted, next stamp) {
	wentBack := doubted.at < s.last
	switch {
	case !wentBack && next.at >= doubted.at: // a real freeze
		s.accept(doubted)
	case wentBack && next.at >= doubted.at && next.at < s.last: // the clock started again
		s.last = doubted.at
		s.stream.follower.skip(1)
	default: // a stray
		s.carry(doubted.details)
		s.stream.follower.skip(1)
	}
}

func (s *stamps) carry(details Frame) {
	if s.started {
		s.carried.Steps += details.Steps
		s.carried.StepTime += details.StepTime
	}
}

func (s *stamps) accept(next stamp) {
	next.details.Steps += s.carried.Steps
	next.details.StepTime += s.carried.StepTime
	s.carried = Frame{}
	s.last, s.lastGap = next.at, next.at-s.last
	s.stream.send(s.lastGap, next.details)
}

// flush settles the last timestamp, which has no next.
func (s *stamps) flush() {
	switch {
	case s.doubted == nil:
	case s.doubted.at < s.last:
		s.stream.follower.skip(1)
	default:
		s.accept(*s.doubted)
	}
	s.doubted = nil
}
