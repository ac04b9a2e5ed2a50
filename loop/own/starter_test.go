package own_test

import (
	"go/build"
	"os"
	"path/filepath"
	"runtime"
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
	if err != nil || len(p.GoFiles) != 1 || len(p.CFiles)+len(p.CXXFiles) != 0 {
		t.Errorf("the package has %v and %v: %v", p.GoFiles, p.CFiles, err)
	}
}

func TestCSharpUsesDotnetWhereItIsInstalled(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("its tools have other names")
	}
	for tool, runner := range map[string]string{"dotnet": "dotnet", "mcs": "mono"} {
		folder := t.TempDir()
		t.Setenv("PATH", folder)
		if err := os.WriteFile(filepath.Join(folder, tool), nil, 0o700); err != nil {
			t.Fatal(err)
		}
		s, err := own.WriteStarter(filepath.Join(folder, "loop.cs"))
		if err != nil || s.Build[0] != tool || s.Program[0] != runner {
			t.Fatalf("with %s: %+v, %v", tool, s, err)
		}
		if _, err := os.Stat(filepath.Join(folder, "loop.csproj")); (err == nil) != (tool == "dotnet") {
			t.Errorf("with %s, its project: %v", tool, err)
		}
	}
}
