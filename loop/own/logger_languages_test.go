//go:build languages

package own_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Each logger of the docs is pasted into a stand-in for its engine, which plays
// a healthy game that is easy to log wrongly.
func TestLanguagesLoggersFindAHealthyGameHealthy(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/loggers.md")
	if err != nil {
		t.Fatal(err)
	}
	for engine, c := range map[string]struct{ file, play, says string }{
		"LÖVE":   {"love.lua", "lua love.lua", "frames are even"},
		"Phaser": {"phaser.js", "node phaser.js > frames.csv", "kept time"},
		"Unity":  {"unity.cs", "mcs unity.cs && mono unity.exe", "kept time"},
	} {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			logger := regexp.MustCompile("(?s)## " + engine + "\n.*?```\\w+\n(.*?)```").FindSubmatch(page)
			standIn, err := os.ReadFile("testdata/" + c.file + ".txt")
			if err != nil || logger == nil {
				t.Fatal("no stand-in, or no logger:", err)
			}
			folder, game := t.TempDir(), strings.Replace(string(standIn), "LOGGER", string(logger[1]), 1)
			if err := os.WriteFile(filepath.Join(folder, c.file), []byte(game), 0o600); err != nil {
				t.Fatal(err)
			}
			paste(t, folder, c.play, 0)
			report := strings.Join(strings.Fields(paste(t, folder, "hitchlab run --capture frames.csv", 0)), " ")
			if !strings.HasPrefix(report, "Healthy") || !strings.Contains(report, c.says) {
				t.Error(report)
			}
		})
	}
}
