//go:build languages

package own_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// pygame returns a Python that has it. The first on the PATH may not be the system's.
func pygame() string {
	if exec.Command("python3", "-c", "import pygame").Run() == nil {
		return "python3"
	}
	return "/usr/bin/python3"
}

func TestLanguagesAdapters(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	paste(t, folder, "hitchlab new --adapter pygame && hitchlab new --adapter js", 0)
	for _, name := range []string{"pygame_game.py", "plain_game.py", "game.js"} {
		source, err := os.ReadFile("testdata/" + name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, name), source, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	game, run := pygame()+" pygame_game.py ", "hitchlab run --loop own --for 4s "
	for name, c := range map[string]struct {
		command string
		status  int
		says    string
	}{
		"tick counts whole ms":  {"hitchlab check --ignore gap,overload,uptime -- " + game + "tick", 3, "104% on a fast machine"},
		"tick returns the time": {run + "--draw-cost 25ms -- " + game + "delta", 0, "speed 100"},
		"flip waits with vsync": {run + "--display 120 -- " + game + "vsync", 0, "speed 200"},
		"steps on a timer":      {run + "-- " + game + "timer", 0, "speed 100"},
		"with no pygame":        {run + "-- python3 -S plain_game.py", 0, "speed 100"},
		"setInterval":           {run + "-- node game.js interval", 0, "speed 104"},
		"animation frames":      {run + "--display 120 -- node game.js frames", 0, "speed 200"},
		"a timeout in promises": {run + "-- node game.js promises", 0, "speed 100"},
		"timers among frames":   {run + "-- node game.js both", 0, "speed 99"},

		"pygame alone": {"SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy " + game + "tick brief", 0, "no endbuiltin_function"},
		"Python alone": {"python3 plain_game.py brief", 0, "builtin_function"},
		"Node alone":   {"node game.js interval brief", 0, "no endundefined"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			printed := paste(t, folder, c.command, c.status)
			if !strings.Contains(strings.Join(strings.Fields(printed), " "), c.says) || strings.Contains(printed, "update 0") {
				t.Errorf("no %q in:\n%s", c.says, printed)
			}
		})
	}
}
