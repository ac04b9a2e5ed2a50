package capture

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
)

var errRestarted = errors.New("the file has started again")

// FollowFile is [Follow] for a file that grows. It reads from the start, and
// again whenever the file is truncated or replaced. Only a named pipe ends.
func FollowFile(path string, o Options) (*Follower, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a file", path)
	}
	f := &Follower{options: o, isFile: info.Mode().IsRegular()}
	go func() {
		err := f.readPath(path)
		for errors.Is(err, errRestarted) {
			f.update(func() { f.state.Restarts++ })
			err = f.readPath(path)
		}
		f.end(err)
	}()
	return f, nil
}

// readPath waits for a deleted file to be made again, or a named pipe to have a writer.
func (f *Follower) readPath(path string) error {
	file, err := openShared(path)
	for errors.Is(err, os.ErrNotExist) && f.pause() == nil {
		file, err = openShared(path)
	}
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	if f.isFile {
		return f.read(&growingFile{file: file, pause: f.pause})
	}
	return f.read(file)
}

// growingFile reads a file, and waits at its end for more.
type growingFile struct {
	file   *os.File
	pause  func() error
	offset int64
	// tail is the last bytes read. The size alone would miss a file that was
	// truncated and has grown again between two looks.
	tail []byte
}

const tailBytes = 256

func (g *growingFile) Read(p []byte) (int, error) {
	for {
		n, err := g.file.ReadAt(p, g.offset)
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return 0, err
		case g.rewritten(), n == 0 && g.replaced():
			return 0, errRestarted
		case n > 0:
			g.offset += int64(n)
			g.tail = append(g.tail, p[max(0, n-tailBytes):n]...)
			g.tail = g.tail[max(0, len(g.tail)-tailBytes):]
			return n, nil
		}
		if err := g.pause(); err != nil {
			return 0, err
		}
	}
}

func (g *growingFile) rewritten() bool {
	var now [tailBytes]byte
	n, _ := g.file.ReadAt(now[:len(g.tail)], g.offset-int64(len(g.tail))) // a short read is the answer
	return !bytes.Equal(now[:n], g.tail)
}

func (g *growingFile) replaced() bool {
	named, namedErr := os.Stat(g.file.Name())
	open, openErr := g.file.Stat()
	return namedErr == nil && openErr == nil && !os.SameFile(named, open)
}
