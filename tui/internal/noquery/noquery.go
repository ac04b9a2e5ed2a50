// Package noquery stops Bubble Tea from asking the terminal for its background
// colour. It asks in its init, in every command, and a terminal that never
// answers costs 5 s and any keys typed meanwhile. It does not ask if TERM is
// dumb, so this package says that until Restore.
//
// It must import nothing but os: that is what makes Go initialise it first.
package noquery

import "os"

var term, wasSet = os.LookupEnv("TERM")

func init() { _ = os.Setenv("TERM", "dumb") } // at worst, the query is made

// Restore puts TERM back.
func Restore() {
	if wasSet {
		_ = os.Setenv("TERM", term)
	} else {
		_ = os.Unsetenv("TERM")
	}
}
