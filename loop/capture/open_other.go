//go:build !windows

package capture

import "os"

// openShared opens a file for reading, and leaves others free to rename or delete it.
func openShared(path string) (*os.File, error) { return os.Open(path) }
