// Package sim runs the loops of package loop on a simulated machine, on a
// recording, or on timestamps that it is given.
//
// A [Scenario] holds [Settings] and timed [Action] values. A [Run] turns it
// into frames on a virtual clock, and adds them up in [Totals]. The same
// scenario always gives the same frames, however the run is sliced in time.
//
// Nothing here is safe for concurrent use.
package sim
