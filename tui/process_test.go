//go:build linux

package tui

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// These measure the built program on a pty. Run them with -benchtime 1x.

// cpuShare runs a command at 120×40, and returns the share of a core that it
// used, start-up included.
func cpuShare(b *testing.B, keys string, command ...string) float64 {
	const length = 15 * time.Second
	s := launch(b, 120, 40, true, command...).await("q quit").send(keys)
	time.Sleep(length)
	s.send("q").ends(0)
	return 100 * (s.cmd.ProcessState.UserTime() + s.cmd.ProcessState.SystemTime()).Seconds() / length.Seconds()
}

func BenchmarkProcessCPU(b *testing.B) {
	hitchlab := built(b, "hitchlab")
	for b.Loop() {
		empty, live := cpuShare(b, "", built(b, "empty")), cpuShare(b, "", hitchlab, "--live", "--display", "60")
		b.ReportMetric(empty, "empty-%")
		b.ReportMetric(live, "live-%")
		b.ReportMetric(live/empty, "live/empty")
		b.ReportMetric(cpuShare(b, "", hitchlab), "welcome-%")
		b.ReportMetric(cpuShare(b, " ", hitchlab), "held-%")
	}
}

func BenchmarkProcessTickRate(b *testing.B) {
	const length = 10 * time.Second
	for b.Loop() {
		s := launch(b, 120, 40, true, built(b, "hitchlab"), "--live", "--display", "60").await("q quit").send(" ").await("HELD")
		frame := func() float64 {
			s.mu.Lock()
			defer s.mu.Unlock()
			n, _ := strconv.Atoi(regexp.MustCompile(`frame (\d+) ·`).FindStringSubmatch(s.emulator.String())[1])
			return float64(n)
		}
		before := frame()
		s.send(" ")
		time.Sleep(length)
		s.send(" ").await("HELD")
		b.ReportMetric((frame()-before)/length.Seconds(), "ticks/s")
	}
}

func BenchmarkProcessFirstScreen(b *testing.B) {
	hitchlab, waited := built(b, "hitchlab"), time.Duration(0)
	const starts = 20
	for b.Loop() {
		for range starts {
			began := time.Now()
			s := launch(b, 120, 40, false, hitchlab).await("q quit")
			waited += time.Since(began)
			s.send("q").ends(0)
		}
	}
	b.ReportMetric(waited.Seconds()*1000/float64(starts*b.N), "ms/start")
}

// The history is full after 2 s, and is written over 14 times more.
func BenchmarkProcessMemory(b *testing.B) {
	for name, extra := range map[string]string{"one": "--seed=1", "compare": "--vs=seed=2"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s := launch(b, 120, 40, true, built(b, "hitchlab"), "--watch=10", "--display=1000", "--draw-cost=0", extra)
				for _, seconds := range []int{10, 20, 30} {
					time.Sleep(10 * time.Second)
					status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
					must(b, err)
					kB, _ := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
					b.ReportMetric(float64(kB)*1024/1e6, fmt.Sprintf("MB-by-%ds", seconds))
				}
				must(b, s.cmd.Process.Signal(syscall.SIGTERM))
				s.ends(0)
			}
		})
	}
}
