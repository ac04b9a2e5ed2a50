package tui

import (
	"os"

	"golang.org/x/sys/windows"
)

// takeKeysFromConsole makes the console stdin, and whoever reads a pipe there keeps it.
// Bubble Tea gets a console's events only through stdin. Otherwise it falls
// back on a read that sees no resize, and that quitting must wait for.
func takeKeysFromConsole() {
	console, err := os.OpenFile("CONIN$", os.O_RDWR, 0)
	if err == nil && windows.SetStdHandle(windows.STD_INPUT_HANDLE, windows.Handle(console.Fd())) == nil {
		os.Stdin = console
	}
}
