//go:build unix

package capture_test

import (
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"github.com/hitchlab/hitchlab/loop/capture"
)

func TestANamedPipeIsFollowedBeforeItHasAWriter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	f, err := capture.FollowFile(path, capture.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(plainList), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := gapsOf(await(t, f, -1)); !slices.Equal(got, frames) {
		t.Error(got)
	}
}
