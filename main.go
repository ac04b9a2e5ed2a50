// Command hitchlab makes game-loop timing visible in a terminal.
package main

import (
	"os"

	"github.com/hitchlab/hitchlab/tui/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
