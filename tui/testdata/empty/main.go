// Command empty is the yardstick for CPU use: a Bubble Tea program that ticks
// at 60 Hz and draws nothing new. Any key ends it.
package main

import (
	"log"
	"runtime"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

type model struct{}

func (model) Init() tea.Cmd { return tea.Every(time.Second/60, func(t time.Time) tea.Msg { return t }) }

func (m model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg.(type) {
	case time.Time:
		return m, m.Init()
	case tea.KeyMsg:
		return m, tea.Quit
	}
	return m, nil
}

func (model) View() string { return "q quit" }

func main() {
	// As hitchlab does. With more threads, waking them would be most of the cost.
	runtime.GOMAXPROCS(1)
	if _, err := tea.NewProgram(model{}, tea.WithAltScreen()).Run(); err != nil {
		log.Fatal(err)
	}
}
