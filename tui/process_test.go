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

// baseline names another build of hitchlab, to measure beside this one.
const baseline = "HITCHLAB_BASELINE"

// cost is what a program takes: a share of a core, start-up included, and kB
// written a second.
type cost struct{ cpu, kB float64 }

// costOf runs a command at 120×40.
func costOf(b *testing.B, keys string, command ...string) cost {
	const length = 15 * time.Second
	s := launch(b, 120, 40, true, command...).await("q quit").send(keys)
	mark := func(blind bool) int {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.blind = blind
		return s.written.Len()
	}
	before := mark(true)
	time.Sleep(length)
	written := mark(false) - before
	s.send("q").ends(0)
	used := s.cmd.ProcessState.UserTime() + s.cmd.ProcessState.SystemTime()
	return cost{cpu: 100 * used.Seconds() / length.Seconds(), kB: float64(written) / 1000 / length.Seconds()}
}

func BenchmarkProcessCPU(b *testing.B) {
	empty := costOf(b, "", built(b, "empty"))
	for _, c := range []struct {
		name, keys string
		flags      []string
	}{
		{name: "welcome"},
		{name: "live", flags: []string{"--live"}},
		{name: "live-60", flags: []string{"--live", "--display", "60"}},
		{name: "play", flags: []string{"play"}},
		{name: "held", keys: " "},
	} {
		b.Run(c.name, func(b *testing.B) {
			report := func(prefix, program string) cost {
				got := costOf(b, c.keys, append([]string{program}, c.flags...)...)
				b.ReportMetric(got.cpu, prefix+"cpu-%")
				b.ReportMetric(got.kB, prefix+"kB/s")
				return got
			}
			for b.Loop() {
				b.ReportMetric(empty.cpu, "empty-%")
				b.ReportMetric(report("", built(b, "hitchlab")).cpu/empty.cpu, "cpu/empty")
				if other := os.Getenv(baseline); other != "" {
					report("baseline-", other)
				}
			}
		})
	}
}

func BenchmarkProcessTickRate(b *testing.B) {
	const length = 10 * time.Second
	for b.Loop() {
		s := launch(b, 120, 40, true, built(b, "hitchlab"), "--live", "--display", "60").await("q quit").send(" ").await("HELD")
		frame := func() float64 {
			s.mu.Lock()
			defer s.mu.Unlock()
			n, _ := strconv.Atoi(regexp.MustCompile(`frame (\d+) +HELD`).FindStringSubmatch(s.emulator.String())[1])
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
