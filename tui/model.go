package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/player"
	"github.com/hitchlab/hitchlab/tui/internal/tutor"
)

// noticeTime is how long a notice stays, if no key comes first.
const noticeTime = 4 * time.Second

type model struct {
	now    func() time.Time
	ticker ticker

	loaded   *presets.Scenario
	reread   func() (*presets.Scenario, error) // nil where there is no file
	scenario presets.Scenario                  // as the runs last started
	live     bool
	player   *player.Player

	keys     []group
	controls controls
	tutor    *tutor.Tutor // nil outside a lesson
	lesson   lessonState
	finished map[string]bool // lessons, by name
	overlay  overlay         // nil when the diagram is showing

	notice      string
	noticeUntil time.Time

	width, height int
	view          string // the panel that v has picked
	pacing        bool   // whether the run has had anything for that row
	canvas        diagram.Canvas
	chrome        chrome
	// page is the overlay's markup, which only a key or a resize can change.
	page string
}

func newModel(c Config, now func() time.Time) (*model, error) {
	m := &model{now: now, live: c.Live, keys: keyTable(), controls: newControls(), finished: map[string]bool{}}
	m.canvas.Theme = c.Theme
	if err := m.load(c.Scenario, c.Reload); err != nil {
		return nil, err
	}
	if c.Lesson != nil {
		return m, m.startCard(c.Lesson, 0)
	}
	if c.PickLesson {
		return m, m.pickLesson()
	}
	return m, nil
}

// Init implements tea.Model.
func (m *model) Init() tea.Cmd {
	m.ticker.skip(m.now())
	return m.schedule()
}

// Update implements tea.Model.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tickMsg:
		// The tick's own timestamp is as old as the wait for its delivery.
		now := m.now()
		if !m.ticker.accept(msg) {
			return m, nil
		}
		if m.running() {
			m.player.Tick(m.ticker.skip(now))
		}
		if now.After(m.noticeUntil) {
			m.notice = ""
		}
	case tea.WindowSizeMsg:
		m.width, m.height, m.page = msg.Width, msg.Height, ""
	case tea.KeyMsg:
		m.catchUp()
		m.chrome.stale, m.page = true, ""
		if cmd := m.press(msg); cmd != nil {
			return m, tea.Batch(cmd, m.schedule())
		}
	}
	if m.tutor != nil && !m.player.Status().PlayingOut {
		m.tutor.Settle()
	}
	return m, m.schedule()
}

// running is false while an overlay hides the simulated clock.
func (m *model) running() bool { return m.live || m.overlay == nil }

// catchUp deals with the time for which no ticks were asked. A sleeping live
// loop has lived through it; a held picture has not.
func (m *model) catchUp() {
	if m.running() && m.player.Need().Steady {
		return
	}
	if elapsed := m.ticker.skip(m.now()); m.live {
		m.player.Tick(elapsed)
	}
}

func (m *model) schedule() tea.Cmd {
	if !m.running() {
		m.ticker.stop()
		return nil
	}
	return m.ticker.aim(m.now(), m.player.Need(), m.player.TickRate())
}

// say shows a line for a while. It may hold markup.
func (m *model) say(notice string) { m.notice, m.noticeUntil = notice, m.now().Add(noticeTime) }

// refuse says why a key did nothing.
func (m *model) refuse(err error) { m.say(warn.Render(diagram.Printable(err.Error()))) }
