//go:build unix

package tui

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func write(t *testing.T, to *os.File, text string) {
	t.Helper()
	_, err := to.WriteString(text)
	must(t, err)
}

func TestFollowingAPipe(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	s := launch(t, 80, 23, true, "/bin/sh", "-c", `cat "$1" | "$0" --capture - --follow --view diagram`, built(t, "hitchlab"), path)
	game, err := os.OpenFile(path, os.O_WRONLY, 0)
	must(t, err)
	_ = game.SetWriteDeadline(time.Now().Add(4 * patience)) // not every system has one for a pipe
	s.await("waiting for frame times")
	write(t, game, "loading\n"+strings.Repeat("1.0\n", 5000)+"1")
	s.await("(?s)frame 5000 .*1 line skipped")
	write(t, game, "20\n")
	s.await("(?s)frame 5001 .*panics 1").send(" ").await("HELD")
	// Each is far more than a pipe holds, and together more than can wait.
	burst := strings.Repeat("1.000\n", 150_000)
	write(t, game, burst)
	s.send(" ").await("frame 155001 ").send("?").await("Cause trouble")
	write(t, game, burst+burst+"16")
	must(t, game.Close())
	s.send("\x1b").await(`(?s)END.*input ended +2 lines skipped +\d+ frames missed`).send("q").ends(0)
}

func TestFollowingAFile(t *testing.T) {
	t.Parallel()
	game, err := os.Create(filepath.Join(t.TempDir(), "frames"))
	must(t, err)
	write(t, game, "0\r\n0.016\r\n0.0")
	s := launch(t, 80, 23, true, built(t, "hitchlab"), "--capture", game.Name(), "--follow", "--view", "diagram", "--unit", "s", "--column", "timestamps")
	s.await("frame 1 ")
	write(t, game, "32\r\n0.152\r\n9")
	s.await("(?s)frame 3 .*panics 1")
	must(t, game.Truncate(0))
	write(t, game, "1.000\n1.016\n1.032\n")
	must(t, game.Close())
	s.await("(?s)frame 5 .*panics 1.*1 restart")
	must(t, os.WriteFile(game.Name()+".new", []byte("5\n5.016\n"), 0o600))
	must(t, os.Rename(game.Name()+".new", game.Name()))
	s.await("(?s)frame 6 .*2 restarts").send("q").ends(0)
}

func TestFollowingTheExample(t *testing.T) {
	t.Parallel()
	launch(t, 80, 23, true, "/bin/sh", "-c", `"$1" -for 1s | "$0" --capture - --follow --view diagram`, built(t, "hitchlab"), built(t, "followed")).
		await("(?s)END.*lost.*input ended +as recorded").send("q").ends(0)
}

func TestFollowRefusesWrongCalls(t *testing.T) {
	t.Parallel()
	for flags, want := range map[string]string{
		"":                         "needs --capture",
		"--capture -":              "nothing is piped in",
		"--capture f --live":       "cannot take the live clock",
		"--capture f --watch 1":    "no --watch",
		"--capture f --loop ahead": "follows no display",
	} {
		launch(t, 200, 5, true, append([]string{built(t, "hitchlab"), "--follow"}, strings.Fields(flags)...)...).await(want).ends(2)
	}
}

func TestAPipeWithNoWriterIsWaitedFor(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	launch(t, 80, 23, true, built(t, "hitchlab"), "--capture", path, "--follow").await("Waiting for the game's first frame").send("q").ends(0)
}
