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
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	f.patient = info.Mode().IsRegular()
	go func() { f.end(f.readFile(file)) }()
	return f, nil
}

func (f *Follower) readFile(file *os.File) error {
	defer func() { _ = file.Close() }() // it was only read
	if !f.patient {
		return f.read(file)
	}
	for {
		err := f.read(&growing{file: file, closed: f.closed})
		if !errors.Is(err, errRestarted) {
			return err
		}
		again, err := os.Open(file.Name())
		if err != nil {
			return err
		}
		_ = file.Close()
		file, f.stamp = again, -1
		f.count(&f.state.Restarts)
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
