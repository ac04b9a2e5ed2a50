package own

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// programs are run in copies of the test binary, by their names.
var programs = map[string]func(ask func(string) string){
	"right": func(ask func(string) string) {
		fmt.Println("hello")
		for position := 0.0; ask("wait_for_frame") != ""; {
			position += 1.0 / 60
			fmt.Printf("update %v %s\r\ndraw %v undefined\n", 1.0/60, ask("pressed"), position)
			ask("clock")
		}
	},
	"silent": func(func(string) string) { time.Sleep(time.Hour) },
	"crashes": func(ask func(string) string) {
		ask("wait_for_frame")
		fmt.Fprintln(os.Stderr, "no such \x1b[31mthing")
		os.Exit(7)
	},
	"sleeps": func(ask func(string) string) {
		fmt.Println("sleep tight, " + os.Getenv(loopVariable) + "\nsleep tight")
		for ask("clock") != "" {
			fmt.Println("update 0.01\ndraw 0\nsleep 0.0075")
		}
	},
	"leaves a child": func(func(string) string) {
		child := exec.Command(os.Args[0], "program", "silent")
		child.Stdout = os.Stdout
		_ = child.Start()
	},
	"ends":          func(ask func(string) string) { ask("wait_for_frame") },
	"comma":         func(func(string) string) { fmt.Println("update 0,016") },
	"floods":        func(func(string) string) { flood(os.Stdout, "spam\n") },
	"floods a line": func(func(string) string) { flood(os.Stdout, "spam") },
	"floods stderr": func(func(string) string) { flood(os.Stderr, "spam\n") },
	// Its child holds a connection open for as long as it lives.
	"has a child": func(ask func(string) string) {
		if exec.Command(os.Args[0], "program", "connects").Start() == nil {
			ask("wait_for_frame")
			time.Sleep(time.Hour)
		}
	},
	"connects": func(func(string) string) {
		if c, err := net.Dial("unix", os.Getenv("WATCHER")); err == nil {
			_, _ = io.Copy(io.Discard, c)
		}
	},
	// This one stands for hitchlab itself.
	"launches": func(func(string) string) {
		if run, err := program("has a child").Start(); err == nil {
			time.Sleep(time.Hour)
			run.Close()
		}
	},
}

func flood(to io.Writer, text string) {
	for {
		_, _ = io.WriteString(to, strings.Repeat(text, 100))
	}
}

func program(name string) Program { return Program{os.Args[0], "program", name} }

func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "program" {
		// A busy machine must not turn one error into another.
		frameLimit, startLimit = time.Minute, time.Minute
		os.Exit(m.Run())
	}
	answers := bufio.NewScanner(os.Stdin)
	programs[os.Args[2]](func(call string) string {
		fmt.Println(call)
		answers.Scan()
		return answers.Text()
	})
}

func shortenLimits(t *testing.T) {
	frame, start := frameLimit, startLimit
	frameLimit, startLimit = 200*time.Millisecond, 200*time.Millisecond
	t.Cleanup(func() { frameLimit, startLimit = frame, start })
}

func TestAProgramMakesItsCalls(t *testing.T) {
	run, frames := play(t, program("right"))
	if run.Err() != nil || len(frames) != 181 || run.Totals().Steps != 181 || run.Totals().Motion.Interpolated() > 0.001 {
		t.Fatalf("%d frames, %d steps: %v", len(frames), run.Totals().Steps, run.Err())
	}
	if own := frames[0].Observed(); fmt.Sprint(own.Printed) != "[hello]" || !own.ReadButton || own.GaveAlpha {
		t.Errorf("%+v", own)
	}
}

func TestAProgramSleeps(t *testing.T) {
	run, frames := play(t, program("sleeps"))
	if last := frames[len(frames)-1]; run.Err() != nil || last.Gap != 9500*time.Microsecond || last.Code(0)[0].Text != "sleep 0.0075" {
		t.Errorf("a gap of %s, with %v: %v", last.Gap, last.Code(0), run.Err())
	}
	if printed := fmt.Sprint(frames[0].Observed().Printed); printed != "[sleep tight, 1 sleep tight]" {
		t.Error(printed)
	}
}

func TestABadProgramIsToldWhy(t *testing.T) {
	for name, words := range map[string][]string{
		"crashes":        {"exited (exit status 7)\nIts last lines", "no such \uFFFD[31mthing"},
		"ends":           {"exited, but", "no player"},
		"comma":          {"not a number", "point"},
		"floods":         {"floods", "spam", "flushed"},
		"floods a line":  {"floods"},
		"leaves a child": {"exited before"},
		"floods stderr":  {"floods", "spam"},
		"silent":         {"silent for 200ms", "flushed"},
	} {
		t.Run(name, func(t *testing.T) {
			if name == "silent" {
				shortenLimits(t)
			}
			run, _ := play(t, program(name))
			for _, word := range words {
				if run.Err() == nil || !strings.Contains(run.Err().Error(), word) {
					t.Errorf("%v, want %q", run.Err(), word)
				}
			}
		})
	}
	if _, err := (Program{"no-such-program"}).Start(); err == nil || !strings.Contains(err.Error(), "no-such-program") {
		t.Error(err)
	}
}

func TestAProgramsChildrenEnd(t *testing.T) {
	for name, begin := range map[string]func(*testing.T) (end func()){
		"when its run is closed": func(t *testing.T) func() {
			run, err := program("has a child").Start()
			if err != nil {
				t.Fatal(err)
			}
			return run.Close
		},
		"when hitchlab is killed": func(t *testing.T) func() {
			hitchlab := exec.Command(os.Args[0], "program", "launches")
			if err := hitchlab.Start(); err != nil {
				t.Fatal(err)
			}
			return func() { _, _ = hitchlab.Process.Kill(), hitchlab.Wait() }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir()) // a socket's path must be short
			t.Setenv("WATCHER", "watcher")
			watcher, err := net.Listen("unix", "watcher")
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = watcher.Close() }()
			end := begin(t)
			child, err := watcher.Accept()
			end()
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = child.Close() }()
			_ = child.SetDeadline(time.Now().Add(time.Minute))
			if _, err := child.Read(make([]byte, 1)); os.IsTimeout(err) {
				t.Error("the child is still running")
			}
		})
	}
}
