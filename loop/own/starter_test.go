package own_test

import (
	"go/build"
	"os"
	"path/filepath"
	"testing"

	"github.com/hitchlab/hitchlab/loop/own"
)

// A starter that is written into a clone must not break `go run .`.
func TestStartersStayOutOfTheGoPackageInTheirFolder(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "main.go"), []byte("package main\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, extension := range own.StarterExtensions {
		if _, err := own.WriteStarter(filepath.Join(folder, "loop"+extension)); err != nil {
			t.Fatal(err)
		}
	}
	p, err := build.ImportDir(folder, 0)
	if err != nil || len(p.GoFiles) != 1 || len(p.CFiles) != 0 {
		t.Errorf("the package has %v and %v: %v", p.GoFiles, p.CFiles, err)
	}
}
