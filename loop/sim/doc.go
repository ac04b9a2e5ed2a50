// Package sim runs game loops on a simulated machine, on a recording, or on
// timestamps that it is given.
//
// A [Scenario] holds [Settings] and timed [Action] values. A [Run] turns it
// into frames on a virtual clock, and adds them up in [Totals]. The same
// scenario always gives the same frames, however the run is sliced in time.
//
// A frame has three makers. A pacer says when it can come: a display, a
// recording or the caller's ticks. A driver runs the loop in it: a built-in
// one, or a user's through [Calls]. The machine charges for its work. The
// frame's [Source] then says which of its figures are known.
//
// To add a setting, give [Settings] a field and table.go a row of the same name,
// and read the field where it acts. The row's readBy names the loops that do.
// The others say that they ignore it.
//
// Nothing here is safe for concurrent use.
package sim
