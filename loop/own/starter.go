package own

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// The names end in .txt, so that Go does not build the Go and C ones.
//
//go:embed files
var files embed.FS

// StarterExtensions are those that have a starter.
var StarterExtensions = []string{".star", ".py", ".js", ".lua", ".c", ".cs", ".go"}

// ErrExtension is for a name that has none of them.
var ErrExtension = fmt.Errorf("the name's ending picks the language, and must be one of %s. Try loop.star, which needs nothing installed", strings.Join(StarterExtensions, " "))

// Starter is a file with a loop, and how it is run.
type Starter struct {
	// Path is written so that no command takes it for a flag.
	Path string
	// Build is nil unless the language is compiled. It is a command of its own,
	// since a check starts the program many times.
	Build []string
	// Program is nil for a script, which hitchlab runs itself.
	Program []string
	// Missing are the tools of those commands that are not installed.
	Missing []string
}

// WriteStarter makes a new file with the starter for its extension, and any folder that it needs.
func WriteStarter(path string) (*Starter, error) {
	source, err := files.ReadFile("files/loop" + filepath.Ext(path) + ".txt")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, ErrExtension)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s already exists, and was left as it is. Choose another name", path)
	}
	if err != nil {
		return nil, err
	}
	_, err = file.Write(source)
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	return StarterAt(path), nil
}

// StarterAt returns the commands that run a file, going by its extension.
func StarterAt(path string) *Starter {
	// A tool takes - to begin a flag, and @ to name a file of flags.
	if strings.HasPrefix(path, "-") || strings.HasPrefix(path, "@") {
		path = explicit(path)
	}
	s := &Starter{Path: path}
	switch filepath.Ext(path) {
	case ".py":
		names := []string{"python3"}
		if runtime.GOOS == "windows" {
			names = []string{"py", "python"}
		}
		s.Program = []string{s.tool(names...), path}
	case ".js":
		s.Program = []string{s.tool("node", "nodejs"), path}
	case ".lua":
		s.Program = []string{s.tool("lua", "lua5.4", "luajit"), path}
	case ".c":
		s.Build = []string{s.tool("cc", "gcc", "clang"), "-o", binaryOf(path), path, "-lm"}
		s.Program = []string{explicit(binaryOf(path))}
	case ".cs":
		s.Build = []string{s.tool("mcs"), "-out:" + assemblyOf(path), path}
		s.Program = []string{s.tool("mono"), assemblyOf(path)}
	case ".go":
		s.Build = []string{s.tool("go"), "build", "-o", binaryOf(path), path}
		s.Program = []string{explicit(binaryOf(path))}
	}
	return s
}

// tool returns the first of a tool's names that is installed. If none is, it notes the usual one as missing.
func (s *Starter) tool(names ...string) string {
	for _, name := range names {
		if _, err := exec.LookPath(name); err == nil {
			return name
		}
	}
	s.Missing = append(s.Missing, names[0])
	return names[0]
}

// binaryOf turns loop.c into loop-c. Plain loop is a folder in a clone of hitchlab.
func binaryOf(path string) string {
	extension := filepath.Ext(path)
	binary := strings.TrimSuffix(path, extension) + "-" + extension[1:]
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	return binary
}

// assemblyOf turns loop.cs into loop-cs.exe, without the characters that an assembly's name may not have.
func assemblyOf(path string) string {
	folder, name := filepath.Split(strings.TrimSuffix(path, ".cs"))
	return folder + strings.NewReplacer("'", "", `"`, "", ",", "", "=", "").Replace(name) + "-cs.exe"
}

// explicit puts ./ before a bare name, so that it can only be a file.
func explicit(path string) string {
	if filepath.IsLocal(path) && !strings.HasPrefix(path, "./") {
		return "." + string(filepath.Separator) + path
	}
	return path
}
