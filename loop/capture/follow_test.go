package capture_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// await returns the frames that come, until there are count of them or the input ends.
func await(t *testing.T, f *capture.Follower, count int) (all []sim.RecordedFrame) {
	t.Helper()
	for start := time.Now(); len(all) != count && !f.State().Ended; {
		frame, ok := f.NextFrame()
		switch {
		case ok:
			all = append(all, frame)
		case time.Since(start) > 30*time.Second:
			t.Fatalf("only %v came: %+v", all, f.State())
		default:
			time.Sleep(100 * time.Microsecond)
		}
	}
	return all
}

func followAll(t *testing.T, text string, o capture.Options) ([]sim.RecordedFrame, capture.FollowState) {
	t.Helper()
	var r io.Reader = strings.NewReader(text)
	if len(text) < 1000 {
		r = iotest.OneByteReader(r)
	}
	f := capture.Follow(r, o)
	return await(t, f, -1), f.State()
}

func gapsOf(all []sim.RecordedFrame) (gaps []time.Duration) {
	for _, frame := range all {
		gaps = append(gaps, frame.Gap)
	}
	return gaps
}

func TestEveryTableCanBeFollowed(t *testing.T) {
	for name, text := range tables {
		got, state := followAll(t, text, capture.Options{})
		if !slices.Equal(gapsOf(got), frames) || state.Err != nil {
			t.Errorf("%s: %v, %+v", name, gapsOf(got), state)
		}
	}
}

func TestFramesComeWhileThePipeIsOpen(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		for _, saved := range []func(string) string{
			strings.Clone, encode(unicode.LittleEndian), encode(unicode.BigEndian),
		} {
			r, w := io.Pipe()
			f := capture.Follow(r, capture.Options{})
			go func() { _, _ = io.WriteString(w, saved(strings.ReplaceAll(gameLog, "\n", end))) }()
			if got := await(t, f, len(gameFrames)); !slices.Equal(got, gameFrames) || f.State().Skipped != 1 {
				t.Errorf("%q: %+v, %+v", saved(end), got, f.State())
			}
			_ = w.Close()
		}
	}
}

func TestFollowedLines(t *testing.T) {
	for _, c := range []struct {
		text, column, gaps string
		skipped            int
		err                string
	}{
		{text: "ms\n16\n17\n", gaps: "[16ms 17ms]"},
		{text: "# mine\nframe time (us)\n16000\n", gaps: "[16ms]"},
		{text: "loaded in 3 s\n16\n3 enemies\n1 2\nframe time, too slow\n-1\n17\n1e12\n18", gaps: "[16ms 17ms]", skipped: 7},
		{text: "\x00\x00\x0016\n", gaps: "[16ms]"},
		{text: "16\n" + strings.Repeat("1", 3<<20) + "\n17\n", gaps: "[16ms]", err: "line 2: it is longer than the limit of 1 MB"},
		{text: "v 1.5\nframe_ms,steps\n16,1\nsaid \"hi\n17,x\n18,1\nframe_ms,steps\n19,1\n", gaps: "[16ms 18ms 19ms]", skipped: 3},
		{text: "1000\n1016\n5\n1032\n", column: "timestamps", gaps: "[16ms 16ms]", skipped: 1},
		{text: "1000\n1016\n9000\n1032\n", column: "timestamps", gaps: "[16ms 16ms]", skipped: 1},
		{text: "1000\n1016\n5\n21\n37\n", column: "timestamps", gaps: "[16ms 16ms 16ms]", skipped: 1},
		{text: "1000\n1016\n2016\n2032\n", column: "timestamps", gaps: "[16ms 1s 16ms]"},
		{text: "a,b\n1,16\n", gaps: "[]", skipped: 1, err: "name one with --column"},
		{text: "42\nsteps,frame_ms\n1,16\nframe_ms,steps\n17,1\n", gaps: "[42ms 16ms 17ms]"},
		{text: "frame_us\n19,780\n", gaps: "[19.78µs]", err: "thousands"},
		{text: "a,b\n1,16\n", column: "b", gaps: "[16ms]"},
		{text: "fps\n60\n", gaps: "[]", skipped: 1, err: "frame rates"},
		{text: "frame,time_ms\n1,16\n", gaps: "[]", err: "time_ms:deltas"},
		{text: "Application,FrameTime\na,16\nb,8\n", gaps: "[16ms]", err: "--process"},
	} {
		got, state := followAll(t, c.text, capture.Options{Column: c.column})
		if fmt.Sprint(gapsOf(got)) != c.gaps || state.Skipped != c.skipped || (state.Err == nil) != (c.err == "") || !strings.Contains(fmt.Sprint(state.Err), c.err) {
			t.Errorf("%.60q: %v, %+v", c.text, gapsOf(got), state)
		}
	}
}

func TestAFollowedFileCanBeRotated(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.WriteFile(path, []byte("16\n"), 0o600))
	f, err := capture.FollowFile(path, capture.Options{})
	must(err)
	await(t, f, 1)
	must(os.Rename(path, path+".old"))
	must(os.Remove(path + ".old"))
	must(os.WriteFile(path, []byte(gameLog), 0o600))
	if got := await(t, f, len(gameFrames)); !slices.Equal(got, gameFrames) || f.State().Restarts != 1 {
		t.Errorf("%+v, %+v", got, f.State())
	}
	f.Close()
	await(t, f, -1)
}
