package presets

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

//go:embed scenarios lessons
var files embed.FS

// ErrUnknown marks a name that is neither built in nor a file.
var ErrUnknown = errors.New("unknown name")

type unknownError struct{ error }

func (unknownError) Is(target error) bool { return target == ErrUnknown }

// folder holds built-in files of one kind, each named NN-NAME.toml to give its order.
type folder struct{ path, noun string }

var (
	scenarioFolder = folder{"scenarios", "preset"}
	lessonFolder   = folder{"lessons", "lesson"}
)

func (f folder) list() (names, paths []string) {
	paths, _ = fs.Glob(files, f.path+"/*.toml") // only a malformed pattern fails
	for _, p := range paths {
		_, name, _ := strings.Cut(strings.TrimSuffix(path.Base(p), ".toml"), "-")
		names = append(names, name)
	}
	return names, paths
}

func (f folder) source(name string) ([]byte, error) {
	names, paths := f.list()
	if i := slices.Index(names, strings.ToLower(name)); i >= 0 {
		return files.ReadFile(paths[i])
	}
	return nil, unknownError{sim.Unknown(f.noun, name, names)}
}

// open reads the built-in of that name, or else the file, and returns what to call it.
func open[T any](f folder, name string, read func(io.Reader) (*T, error)) (*T, string, error) {
	source, unknown := f.source(name)
	if unknown == nil {
		value, err := read(bytes.NewReader(source))
		return value, strings.ToLower(name), err
	}
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`) {
		return nil, "", unknown
	}
	if err != nil {
		return nil, "", err
	}
	defer func() { _ = file.Close() }() // it was only read
	value, err := read(file)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", name, err)
	}
	return value, strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)), nil
}

// Names returns the names of the presets, in teaching order.
func Names() []string {
	names, _ := scenarioFolder.list()
	return names
}

// Source returns a preset as the file that it is.
func Source(name string) ([]byte, error) { return scenarioFolder.source(name) }

// Open returns the preset of that name, or else reads the scenario or the script at that path.
func Open(nameOrPath string) (*Scenario, error) {
	read := Read
	if IsScript(nameOrPath) {
		read = readScript
	}
	s, name, err := open(scenarioFolder, nameOrPath, read)
	if err == nil {
		s.Name, s.file = name, nameOrPath
	}
	return s, err
}

// LessonNames returns the names of the lessons, in teaching order.
func LessonNames() []string {
	names, _ := lessonFolder.list()
	return names
}

// LessonSource returns a built-in lesson as the file that it is.
func LessonSource(name string) ([]byte, error) { return lessonFolder.source(name) }

// OpenLesson returns the lesson of that name, or else reads the file at that path.
func OpenLesson(nameOrPath string) (*Lesson, error) {
	l, name, err := open(lessonFolder, nameOrPath, ReadLesson)
	if err == nil {
		l.Name = name
	}
	return l, err
}
