// Package playback moves runs through time, and picks the moment to show. It
// reads no keys and asks for no ticks: the screen does both, and calls it.
//
// There are three layers:
//
//   - A [Session] lasts as long as the screen. It holds the scenario, and starts
//     it again whenever a change needs that (restart.go).
//   - A player is one such start. Its playhead is in one of three states: playing
//     (play.go), held on a frame (hold.go), or seeking one (seek.go).
//   - A lane is one of its runs, with the frames so far. A comparison has two.
//
// Two rules hold throughout. No frame is computed ahead of the playhead, so a key
// always reaches the next one. And watching changes no result: hurrying a wait
// or playing a frame out only changes how long it is on screen.
package playback
