//go:build unix

package cli

import (
	"bufio"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/spf13/cobra"
)

func TestProgressIsShownOnATerminalAndThenErased(t *testing.T) {
	t.Setenv("TERM", "xterm")
	screen, terminal, err := pty.Open()
	if err != nil {
		t.Skip(err)
	}
	defer func() { _, _ = screen.Close(), terminal.Close() }()
	cmd := &cobra.Command{}
	cmd.SetErr(terminal)
	update, stop := showProgress(cmd, "%d of 9.")
	update(6) // too soon
	time.Sleep(300 * time.Millisecond)
	update(7)
	reader := bufio.NewReader(screen)
	if shown, err := reader.ReadString('.'); shown != "\r\x1b[K7 of 9." {
		t.Errorf("it shows %q: %v", shown, err)
	}
	stop()
	say(terminal, "end!")
	if shown, err := reader.ReadString('!'); !strings.HasSuffix(shown, "\r\x1b[Kend!") {
		t.Errorf("it leaves %q: %v", shown, err)
	}
}
