package progress

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
)

// Folder returns where this user's progress is kept. It need not exist yet.
func Folder() (string, error) {
	base, err := stateHome()
	if err != nil {
		return "", errors.New("progress has no folder to be kept in: set XDG_STATE_HOME")
	}
	return filepath.Join(base, "hitchlab"), nil
}

func stateHome() (string, error) {
	// The XDG rules say to ignore a relative path.
	if base := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(base) {
		return base, nil
	}
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // %LocalAppData%
	case "darwin":
		return os.UserConfigDir() // ~/Library/Application Support
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}
