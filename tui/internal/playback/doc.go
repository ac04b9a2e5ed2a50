// Package playback moves runs through time, at the watch speed or on the live
// clock. It keeps their history and the log of what the user did, and picks the
// moment to show.
//
// It never computes a frame ahead of the playhead, and never changes a result.
// Hurrying a wait or pausing for a beat only changes how long it is watched.
package playback
