//go:build !windows

package tui

// takeKeysFromConsole has nothing to do: Bubble Tea opens the terminal itself.
func takeKeysFromConsole() {}
