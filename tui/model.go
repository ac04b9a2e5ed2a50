package tui

import (
	"runtime"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/component/cardview"
	"github.com/hitchlab/hitchlab/tui/internal/component/controls"
	"github.com/hitchlab/hitchlab/tui/internal/component/findings"
	"github.com/hitchlab/hitchlab/tui/internal/component/library"
	"github.com/hitchlab/hitchlab/tui/internal/component/notice"
	"github.com/hitchlab/hitchlab/tui/internal/component/overlay"
	"github.com/hitchlab/hitchlab/tui/internal/component/watched"
	"github.com/hitchlab/hitchlab/tui/internal/course/progress"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/ticker"
)

// model is the root. It only routes: messages to the components, and the
// screen's room among them.
type model struct {
	now   func() time.Time
	mouse bool
	keys  keys.Table
	// suspends is false where the system has no ctrl+z.
	suspends bool

	notices  *notice.Board
	runs     *watched.Model
	controls *controls.Model
	findings *findings.Model
	lesson   *cardview.Model
	overlay  overlay.Model
	library  library.Library
	progress *progress.Store

	screen
}

func newModel(c Config, now func() time.Time) (*model, error) {
	m := &model{now: now, mouse: !c.NoMouse, suspends: runtime.GOOS != "windows", notices: notice.New(now)}
	m.runs = watched.New(now, m.notices, c.Live || c.Play)
	m.runs.Playing = c.Play
	if c.Follow != nil {
		m.runs.Feed = c.Follow
	}
	m.controls = controls.New(m.runs, m.notices)
	m.findings = findings.New(m.runs, m.notices)
	m.lesson = cardview.New(m.runs, m.controls, m.notices)
	m.progress = progress.New(c.ProgressFolder)
	course := library.NewCourse(m.lesson, &m.overlay, m.progress)
	m.library = library.Library{Runs: m.runs, Lesson: m.lesson, Overlay: &m.overlay, Course: course}
	m.keys, m.canvas = m.keyTable(), &canvas{Canvas: diagram.Canvas{Theme: c.Theme}, stale: true}
	if err := m.runs.Load(c.Scenario, c.Reload); err != nil {
		return nil, err
	}
	if c.Lesson != nil {
		return m, course.Open(progress.Lesson{Lesson: c.Lesson, File: c.LessonFile}, c.Card)
	}
	if c.PickLesson {
		return m, m.library.Lessons()
	}
	return m, nil
}

// Init implements tea.Model.
func (m *model) Init() tea.Cmd {
	m.runs.Ticker.Skip(m.now())
	return tea.Batch(m.takeMouse(), m.schedule())
}

// Update implements tea.Model.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	touched := true
	switch msg := msg.(type) {
	case ticker.Msg:
		if !m.runs.Update(msg, m.covered()) {
			return m, nil
		}
		touched = false
	case findings.Msg:
		m.findings.Update(msg)
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
		m.overlay.Resize(msg.Width, msg.Height)
	case tea.KeyMsg:
		m.runs.CatchUp(m.covered())
		cmd = m.press(msg)
	case tea.MouseMsg:
		if !keys.Counts(msg) {
			return m, nil
		}
		m.runs.CatchUp(m.covered())
		m.notices.Clear()
		m.notices.Refuse(m.point(msg))
	case tea.ResumeMsg:
		m.runs.Resumed()
		cmd = m.takeMouse() // Bubble Tea restores the screen, but not this
	}
	m.lesson.Settle()
	touched = m.warn() || touched
	m.refresh(m.now(), touched)
	if diagnosis := m.diagnose(); cmd != nil || diagnosis != nil {
		return m, tea.Batch(cmd, diagnosis, m.schedule())
	}
	return m, m.schedule()
}

// warn reports whether it has told of progress that is not saved. That is
// said only once, so it waits until a notice can be seen.
func (m *model) warn() bool {
	if m.overlay.Showing() || m.tooSmall() {
		return false
	}
	warning := m.progress.Warning()
	if warning != "" {
		m.notices.Say(warning)
	}
	return warning != ""
}

// schedule asks for the next tick. A still picture needs one too, to take a notice down.
func (m *model) schedule() tea.Cmd {
	return m.runs.Schedule(m.covered(), ticker.Earliest(m.notices.Until(), m.controls.FreshUntil(), m.findings.Due()))
}

func (m *model) takeMouse() tea.Cmd {
	if !m.mouse {
		return nil
	}
	return tea.EnableMouseCellMotion
}

// covered reports whether the user is busy with something that holds the simulated clock.
func (m *model) covered() bool {
	return m.overlay.Showing() || m.controls.Entering() || m.strip.Entering()
}
