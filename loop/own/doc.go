// Package own runs a user's loop, a Starlark script or a program, as a child
// process, and passes its calls on to the simulation. It also writes the
// starters that such a loop begins from.
//
// A script runs in a child copy of this program. One operation of a script can
// take any amount of time or memory, and only a process of its own can be
// stopped in the middle of that. script.go is the parent's side, and child.go
// begins the child's.
package own
