//go:build unix

package tui

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime/debug"
	"sync"
	"syscall"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// patience only keeps a broken program from hanging the tests.
const patience = 30 * time.Second

// asBomb makes the test binary a program that panics on its first key.
const asBomb = "HITCHLAB_TEST_BOMB"

type bomb struct{}

func (bomb) Init() tea.Cmd { return nil }
func (bomb) View() string  { return "q quit" }

func (b bomb) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, isKey := msg.(tea.KeyMsg); isKey {
		panic("boom")
	}
	return b, nil
}

var binaries string

func TestMain(m *testing.M) {
	if os.Getenv(asBomb) != "" {
		os.Exit(btoi(runProgram(context.Background(), bomb{}, true) != nil))
	}
	var err error
	binaries, err = os.MkdirTemp("", "hitchlab")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(binaries) }()
	debug.SetGCPercent(400) // screens are nearly all garbage
	m.Run()
}

// withoutSymbols halves the time to link.
const withoutSymbols = "-ldflags=-s -w"

func builder(name, source string) func() ([]byte, error) {
	return sync.OnceValues(func() ([]byte, error) {
		return exec.Command("go", "build", withoutSymbols, "-o", filepath.Join(binaries, name), source).CombinedOutput()
	})
}

// empty is the yardstick of the CPU benchmarks.
var builders = map[string]func() ([]byte, error){
	"hitchlab": builder("hitchlab", ".."), "followed": builder("followed", "../loop/examples/followed"), "empty": builder("empty", "./testdata/empty"),
}

func built(t testing.TB, name string) string {
	t.Helper()
	if out, err := builders[name](); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return filepath.Join(binaries, name)
}

// terminal is a real pty with an emulator on it.
type terminal struct {
	t        testing.TB
	cmd      *exec.Cmd
	pty, tty *os.File
	modes    *term.State

	mu       sync.Mutex
	emulator *vt.Emulator
	written  bytes.Buffer
	// blind leaves the emulator out, since it is slow enough to hold the program back.
	blind bool
}

// Write takes the program's output.
func (s *terminal) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.written.Write(p); s.blind {
		return len(p), nil
	}
	return s.emulator.Write(p)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// launch starts a command on a terminal that answers queries, or on a mute one.
func launch(t testing.TB, w, h int, answers bool, command ...string) *terminal {
	t.Helper()
	s := &terminal{t: t, cmd: exec.Command(command[0], command[1:]...), emulator: vt.NewEmulator(w, h)}
	var err error
	s.pty, s.tty, err = pty.Open()
	must(t, err)
	must(t, pty.Setsize(s.pty, &pty.Winsize{Cols: uint16(w), Rows: uint16(h)}))
	s.modes, err = term.GetState(s.tty.Fd())
	must(t, err)
	s.cmd.Env = append(os.Environ(), "TERM=xterm-256color", "LC_ALL=C.UTF-8", "CI=", "PS1=prompt>", "ENV=", "XDG_STATE_HOME="+t.TempDir())
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = s.tty, s.tty, s.tty
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(t, s.cmd.Start())
	replies := io.Discard
	if answers {
		replies = s.pty
	}
	// Both end with an error when the pty closes.
	go func() { _, _ = io.Copy(s, s.pty) }()
	go func() { _, _ = io.Copy(replies, s.emulator) }()
	t.Cleanup(func() { _ = errors.Join(s.cmd.Process.Kill(), s.tty.Close(), s.pty.Close()) })
	return s
}

func (s *terminal) until(what string, done func() bool) *terminal {
	s.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(5 * time.Millisecond) {
		s.mu.Lock()
		ok, screen := done(), s.emulator.String()
		s.mu.Unlock()
		if ok {
			return s
		} else if time.Now().After(deadline) {
			s.t.Fatalf("waited in vain for %s:\n%s", what, screen)
		}
	}
}

func (s *terminal) await(pattern string) *terminal {
	s.t.Helper()
	want := regexp.MustCompile(pattern)
	return s.until(pattern, func() bool { return want.MatchString(s.emulator.String()) })
}

func (s *terminal) send(keys string) *terminal {
	s.t.Helper()
	_, err := s.pty.WriteString(keys)
	must(s.t, err)
	return s
}

func (s *terminal) wrote(text string) bool { return s.wroteMatch(regexp.QuoteMeta(text)) }

func (s *terminal) wroteMatch(pattern string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return regexp.MustCompile(pattern).Match(s.written.Bytes())
}

// ends checks the exit status, and that the terminal is as it was.
func (s *terminal) ends(status int) {
	s.t.Helper()
	watchdog := time.AfterFunc(patience, func() { _ = s.cmd.Process.Kill() })
	defer watchdog.Stop()
	if err := s.cmd.Wait(); s.cmd.ProcessState.ExitCode() != status {
		s.t.Errorf("it ended with %v, want status %d", err, status)
	}
	s.until("the main screen, the cursor and the mouse", func() bool {
		last := func(escape string) int { return bytes.LastIndex(s.written.Bytes(), []byte("\x1b[?"+escape)) }
		return !s.emulator.IsAltScreen() && last("25h") >= last("25l") && last("2004l") >= last("2004h") && last("1002l") >= last("1002h")
	})
	// macOS takes the terminal away when its session ends.
	if modes, err := term.GetState(s.tty.Fd()); err == nil && !reflect.DeepEqual(modes, s.modes) {
		s.t.Errorf("the terminal's modes are %v, and were %v", modes, s.modes)
	}
}

func TestOnARealTerminal(t *testing.T) {
	t.Parallel()
	s := launch(t, 80, 23, false, built(t, "hitchlab"), "--watch", "1/2").await("Press h")
	// 120 ms is 7.2 steps, and the leftover when h arrives may make them 8.
	s.send("h").await("PANIC").send(" Nvvvv").await("(?s)HELD.*[78] steps owed")
	s.send("vl").await("real time").send("hvvvv").await("panics [1-9]").send("q").ends(0)
	if s.wrote("\x1b]11;?") || s.wrote("\x1b[6n") {
		t.Error("it sent a query, which a mute terminal would make it wait for")
	}
}

const mouseOn = "\x1b[?1002h"

func TestTheMouseOnARealTerminal(t *testing.T) {
	t.Parallel()
	s := launch(t, 80, 23, true, built(t, "hitchlab")).await("q quit")
	s.until("the mouse", func() bool { return bytes.Contains(s.written.Bytes(), []byte(mouseOn)) })
	s.send("\x1b[<0;8;22M\x1b[<0;8;22m").await("▸ step rate").send("q").ends(0)

	s = launch(t, 80, 23, true, built(t, "hitchlab"), "--mouse=false", "--view", "ledger").await("stepped")
	if s.send("q").ends(0); s.wrote(mouseOn) {
		t.Error("--mouse=false took the mouse")
	}
}

func TestOtherCommandsSendNoQuery(t *testing.T) {
	t.Parallel()
	s := launch(t, 80, 23, false, built(t, "hitchlab"), "explain", "alpha").await("In code")
	if s.ends(0); s.wrote("\x1b") {
		t.Error("it wrote an escape")
	}
}

func TestNoColour(t *testing.T) {
	for value, colours := range map[string]bool{"": true, "1": false} {
		t.Setenv("NO_COLOR", value)
		s := launch(t, 80, 23, true, built(t, "hitchlab")).await("q quit")
		s.send("q").ends(0)
		coloured, bold := s.wroteMatch(`\x1b\[(\d+;)*(3[0-8]|4[0-8]|9[0-7])[;m]`), s.wroteMatch(`\x1b\[(0?;)?1[;m]`)
		if coloured != colours || !bold {
			t.Errorf("with NO_COLOR=%s: colour %v, bold %v", value, coloured, bold)
		}
	}
}

func TestTheTerminalIsRestored(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		s := launch(t, 80, 23, true, built(t, "hitchlab")).await("q quit")
		must(t, s.cmd.Process.Signal(signal))
		s.ends(0)
	}
	launch(t, 80, 23, true, built(t, "hitchlab")).await("q quit").send("\x03").ends(0)

	t.Setenv(asBomb, "1")
	s := launch(t, 80, 23, true, os.Args[0]).await("q quit").send("x")
	if s.ends(1); !s.until("the trace", func() bool { return s.written.Len() > 1000 }).wrote("boom") {
		t.Error("the panic was not reported")
	}
}

func TestSuspendAndResumeShowsAsAClamp(t *testing.T) {
	t.Parallel()
	s := launch(t, 80, 23, true, "/bin/sh", "-i").await("prompt>")
	s.send(built(t, "hitchlab") + " --live --max-frame-delta 100ms\n").await("q quit").send("\x1a").await("Stopped|Suspended")
	s.send("sleep 0.2; fg\n").await("CLAMP")
	s.until("the mouse again", func() bool { return bytes.Count(s.written.Bytes(), []byte(mouseOn)) == 2 })
	s.send("q").await("prompt>\\s*$").send("exit\n").ends(0)
}

func TestQuitAnswersAtEveryExtremeAtOnce(t *testing.T) {
	t.Parallel()
	for _, loop := range []string{"accumulator", "ahead"} {
		launch(t, 80, 23, true, built(t, "hitchlab"), "--loop", loop, "--watch=10", "--step-rate=10000", "--time-scale=100", "--max-steps=off",
			"--max-frame-delta=off", "--step-cost=0", "--display=1000", "--at=1s:hitch=1h").await("(?s)game time.*q quit").send("q").ends(0)
	}
}

func TestACaptureOnStdinLeavesTheKeysWorking(t *testing.T) {
	t.Parallel()
	launch(t, 80, 23, true, "/bin/sh", "-c", "echo 16 400 16 | "+built(t, "hitchlab")+" --capture -").await("3 frames").send("n").await("frame 2: 400 ms").send("\r").await("CLAMP").send("q").ends(0)
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	t.Parallel()
	out, err := exec.Command("/bin/sh", "-c", fmt.Sprintf("%s run --for 1000h --format csv | head -c 5", built(t, "hitchlab"))).CombinedOutput()
	if err != nil || string(out) != "frame" {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestASignalEndsItWhileTheTerminalIsNotReading(t *testing.T) {
	t.Parallel()
	stuck := map[syscall.Signal]*terminal{}
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		s := launch(t, 200, 60, true, built(t, "hitchlab"), "--watch=1", "--view=timeline").await("q quit")
		s.mu.Lock() // which stops the reader
		stuck[signal] = s
	}
	time.Sleep(2 * time.Second)
	for signal, s := range stuck {
		must(t, s.cmd.Process.Signal(signal))
		watchdog := time.AfterFunc(patience, func() { _ = s.cmd.Process.Kill() })
		err := s.cmd.Wait()
		watchdog.Stop()
		s.mu.Unlock()
		if err != nil {
			t.Errorf("after %v it ended with %v", signal, err)
		}
		if modes, err := term.GetState(s.tty.Fd()); err == nil && !reflect.DeepEqual(modes, s.modes) {
			t.Errorf("after %v the terminal's modes are %v, and were %v", signal, modes, s.modes)
		}
	}
}
