package own

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// The names end in .txt, so that Go does not build the Go and C ones.
//
//go:embed files
var files embed.FS

// StarterExtensions are those that have a starter.
var StarterExtensions = []string{".star", ".py", ".js", ".lua", ".c", ".cpp", ".cs", ".go", ".java", ".rs"}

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
	// project is a second file that the build needs, or empty.
	project string
}

// WriteStarter makes a new file with the starter for its extension, and any folder that it needs.
func WriteStarter(path string) (*Starter, error) {
	if !slices.Contains(StarterExtensions, filepath.Ext(path)) {
		return nil, fmt.Errorf("%s: %w", path, ErrExtension)
	}
	if err := writeNew(path, "loop"); err != nil {
		return nil, err
	}
	s := StarterAt(path)
	if s.project != "" {
		if err := writeNew(s.project, "loop"); err != nil {
			return nil, errors.Join(err, os.Remove(path))
		}
	}
	return s, nil
}

// Adapters gives the extension of the games that each adapter is for.
var Adapters = map[string]string{"pygame": ".py", "js": ".js"}

// WriteAdapter makes one of the [Adapters] in the working folder, and returns its file's name.
func WriteAdapter(adapter string) (string, error) {
	name := "hitchlab" + Adapters[adapter]
	return name, writeNew(name, "hitchlab")
}

// writeNew copies the embedded file that has that stem and the path's extension.
func writeNew(path, stem string) error {
	source, err := files.ReadFile("files/" + stem + filepath.Ext(path) + ".txt")
	if err := cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o755)); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and was left as it is. Move it, or choose another name", path)
	}
	if err != nil {
		return err
	}
	_, err = file.Write(source)
	if err := errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// StarterAt returns the commands that run a file, going by its extension.
func StarterAt(path string) *Starter {
	// A tool takes - to begin a flag, and @ to name a file of flags.
	if strings.HasPrefix(path, "-") || strings.HasPrefix(path, "@") {
		path = explicit(path)
	}
	output := outputOf(path)
	binary := output
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	s := &Starter{Path: path, Program: []string{explicit(binary)}}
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
		s.Build = []string{s.tool("cc", "gcc", "clang"), "-o", binary, path, "-lm"}
	case ".cpp":
		s.Build = []string{s.tool("c++", "g++", "clang++"), "-o", binary, path}
	case ".rs":
		s.Build = []string{s.tool("rustc"), "--crate-name", "game", "-o", binary, path}
	case ".java":
		s.Build = []string{s.tool("javac"), "-d", output, path}
		s.Program = []string{s.tool("java"), "-cp", output, "Game"}
	case ".cs":
		if s.tool("dotnet", "mcs") == "dotnet" {
			s.project = path + "proj"
			s.Build = []string{"dotnet", "msbuild", "-restore", "-nologo", "-verbosity:quiet", s.project}
			s.Program = []string{"dotnet", filepath.Join(output, "game.dll")}
			break
		}
		s.Build = []string{"mcs", "-out:" + assemblyOf(path), path}
		s.Program = []string{s.tool("mono"), assemblyOf(path)}
	case ".go":
		s.Build = []string{s.tool("go"), "build", "-o", binary, path}
	default:
		s.Program = nil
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

// outputOf turns loop.c into loop-c. Plain loop is a folder in a clone of hitchlab.
func outputOf(path string) string {
	extension := filepath.Ext(path)
	return strings.TrimSuffix(path, extension) + "-" + strings.TrimPrefix(extension, ".")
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
