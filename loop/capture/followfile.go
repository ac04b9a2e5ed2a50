package capture

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"time"
)

// lookEvery is under a frame of the screen, so a file looks as smooth as a pipe.
const lookEvery = 10 * time.Millisecond

var errRestarted = errors.New("the file has started again")

// FollowFile is [Follow] for a file that grows. It reads from the start, and
// again whenever the file is truncated or replaced. Only a named pipe ends.
func FollowFile(path string, o Options) (*Follower, error) {
	f, err := newFollower(o)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a file", path)
	}
	if !info.Mode().IsRegular() {
		go func() { f.end(f.readPipe(path)) }()
		return f, nil
	}
	file, err := openShared(path)
	if err != nil {
		return nil, err
	}
	f.patient = true
	go func() { f.end(f.readFile(file)) }()
	return f, nil
}

// readPipe does its own opening, which waits until the pipe has a writer.
func (f *Follower) readPipe(path string) error {
	pipe, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = pipe.Close() }() // it was only read
	return f.read(pipe)
}

func (f *Follower) readFile(file *os.File) error {
	for {
		err := f.read(&growing{file: file, closed: f.closed})
		_ = file.Close() // it was only read
		if !errors.Is(err, errRestarted) {
			return err
		}
		file, err = f.reopen(file.Name())
		if err != nil {
			return err
		}
		f.update(func(s *FollowState) { s.Restarts++ })
	}
}

// reopen waits for a file that was deleted to be made again.
func (f *Follower) reopen(path string) (*os.File, error) {
	for {
		file, err := openShared(path)
		if !errors.Is(err, os.ErrNotExist) {
			return file, err
		}
		select {
		case <-f.closed:
			return nil, os.ErrClosed
		case <-time.After(lookEvery):
		}
	}
}

// growing reads a file, and waits at its end for more.
type growing struct {
	file   *os.File
	closed <-chan struct{}
	offset int64
	// tail is the last bytes read. The size alone would miss a file that was
	// truncated and has grown again between two looks.
	tail []byte
}

const tailBytes = 256

func (g *growing) Read(p []byte) (int, error) {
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
		select {
		case <-g.closed:
			return 0, os.ErrClosed
		case <-time.After(lookEvery):
		}
	}
}

func (g *growing) rewritten() bool {
	var now [tailBytes]byte
	n, _ := g.file.ReadAt(now[:len(g.tail)], g.offset-int64(len(g.tail))) // a short read is the answer
	return !bytes.Equal(now[:n], g.tail)
}

func (g *growing) replaced() bool {
	named, namedErr := os.Stat(g.file.Name())
	open, openErr := g.file.Stat()
	return namedErr == nil && openErr == nil && !os.SameFile(named, open)
}
