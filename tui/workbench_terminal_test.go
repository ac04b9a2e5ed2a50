//go:build linux

package tui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestSavingAScriptChangesThePicture(t *testing.T) {
	hitchlab := built(t, "hitchlab")
	t.Chdir(t.TempDir())
	writeFile(t, "loop.star", "oops\n")
	s := launch(t, 120, 40, true, hitchlab, "loop.star").await("line 1")
	writeFile(t, "loop.star", oneStepAtMost)
	s.await("✗ speed").send("Emine=1;").await("mine=1;")
	must(t, s.cmd.Process.Signal(syscall.SIGTERM))
	s.ends(0)
	holds(t, "loop.star", oneStepAtMost)
	_, state, _ := strings.Cut(s.cmd.Env[len(s.cmd.Env)-1], "XDG_STATE_HOME=")
	drafts, _ := filepath.Glob(filepath.Join(state, "hitchlab", "drafts", "*", "*.star"))
	holds(t, drafts[len(drafts)-1], "mine=1;")
}

func TestASilentProgramLeavesTheKeysWorking(t *testing.T) {
	hitchlab := built(t, "hitchlab")
	t.Chdir(t.TempDir())
	s := launch(t, 80, 23, true, hitchlab, "--loop", "own", "--", "sh", "-c", "echo $$ > pid; exec sleep 600").await("Waiting for your loop")
	s.send("vvvvvhoj <>nE").await("your own editor").send("q").ends(0)
	pid, err := os.ReadFile("pid")
	must(t, err)
	if _, err := os.Stat("/proc/" + strings.TrimSpace(string(pid))); err == nil {
		t.Errorf("process %s is still there", pid)
	}
}

// slowProgram takes longer over each frame than a tick waits.
const slowProgram = `while echo wait_for_frame; read now; do sleep 0.03; echo update 0.01; echo draw $now; done`

func TestASlowProgramGetsEveryFrameOfARunningGame(t *testing.T) {
	hitchlab := built(t, "hitchlab")
	t.Chdir(t.TempDir())
	command := fmt.Sprintf("yes 16.7 | head -20 | %s --capture - --follow --unit ms --loop own -- sh -c '%s'", hitchlab, slowProgram)
	launch(t, 120, 40, true, "sh", "-c", command).await("frame 20 +END").send("q").ends(0)
}

func TestAProgramsErrorShowsItsLastLines(t *testing.T) {
	t.Parallel()
	s := launch(t, 80, 23, true, built(t, "hitchlab"), "--loop", "own", "--", "sh", "-c", "echo no such thing >&2; exit 1")
	s.await("(?s)last lines.*no such thing.*press r").send("q").ends(0)
}

func BenchmarkProcessSavedEdit(b *testing.B) {
	const saves = 20
	hitchlab := built(b, "hitchlab")
	b.Chdir(b.TempDir())
	writeFile(b, "loop.star", oneStepAtMost)
	s := launch(b, 120, 40, true, hitchlab, "loop.star").await("keeps time")
	var all, worst time.Duration
	for b.Loop() {
		for i := range saves {
			time.Sleep(time.Duration(500+7*i) * time.Millisecond) // so that the saves fall all over the time between polls
			mark, began := fmt.Sprintf("# save %d of %d;", i, b.N), time.Now()
			writeFile(b, "loop.star", mark+"\n"+oneStepAtMost)
			s.await(mark)
			all, worst = all+time.Since(began), max(worst, time.Since(began))
		}
	}
	b.ReportMetric(all.Seconds()*1000/float64(saves*b.N), "ms/save")
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

// timeOnCPU returns how long the threads of a process and of its children have run.
func timeOnCPU(b *testing.B, pid string) (total time.Duration) {
	threads, err := filepath.Glob("/proc/" + pid + "/task/*")
	must(b, err)
	for _, thread := range threads {
		schedule, scheduleErr := os.ReadFile(thread + "/schedstat")
		children, childrenErr := os.ReadFile(thread + "/children")
		var ran time.Duration
		_, err := fmt.Sscan(string(schedule), &ran)
		must(b, errors.Join(scheduleErr, childrenErr, err))
		total += ran
		for _, child := range strings.Fields(string(children)) {
			total += timeOnCPU(b, child)
		}
	}
	return total
}

// The check runs once for each version of the code, so it is counted with the start.
func BenchmarkProcessScriptCPU(b *testing.B) {
	const length = 15 * time.Second
	hitchlab := built(b, "hitchlab")
	b.Chdir(b.TempDir())
	writeFile(b, "loop.star", oneStepAtMost)
	report := func(name, scenario, ready string) float64 {
		s := launch(b, 120, 40, true, hitchlab, scenario).await(ready)
		s.mu.Lock()
		s.blind = true
		s.mu.Unlock()
		pid := strconv.Itoa(s.cmd.Process.Pid)
		before := timeOnCPU(b, pid)
		time.Sleep(length)
		used := timeOnCPU(b, pid) - before
		must(b, s.send("q").cmd.Wait())
		whole := s.cmd.ProcessState.UserTime() + s.cmd.ProcessState.SystemTime()
		b.ReportMetric(100*used.Seconds()/length.Seconds(), name+"-%")
		b.ReportMetric((whole-used).Seconds()*1000, name+"-start-ms")
		return used.Seconds()
	}
	for b.Loop() {
		b.ReportMetric(report("script", "loop.star", "keeps time")/report("welcome", "welcome", "q quit"), "script/welcome")
	}
}
