// Package quietstart hides what Starlark logs in its init, in every command,
// where address space is limited. It is only a note on the speed of integers.
//
// Go initialises this package first because its path sorts first, and it imports
// nothing that Starlark does not.
package quietstart

import (
	"io"
	"log"
)

var usual = log.Writer()

func init() { log.SetOutput(io.Discard) }

// Restore lets the log be written again.
func Restore() { log.SetOutput(usual) }
