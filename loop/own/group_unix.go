//go:build unix

package own

import (
	"os/exec"
	"syscall"
)

// startInGroup starts the command in a process group of its own, and returns
// what kills that group.
//
// The group's leader is a shell that waits on a pipe from this process. However
// this process ends, the pipe closes, and the shell kills the group.
func startInGroup(cmd *exec.Cmd) (kill func(), err error) {
	leader := exec.Command("/bin/sh", "-c", "read line; kill -s KILL 0")
	leader.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := leader.StdinPipe(); err != nil {
		return nil, err
	}
	if err := leader.Start(); err != nil {
		return nil, err
	}
	kill = func() {
		// Each fails only if there is nothing left to end.
		_ = syscall.Kill(-leader.Process.Pid, syscall.SIGKILL)
		_ = leader.Wait()
		if cmd.Process != nil {
			_ = cmd.Process.Kill() // it may have left the group
		}
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: leader.Process.Pid}
	if err := cmd.Start(); err != nil {
		kill()
		return nil, err
	}
	return kill, nil
}
