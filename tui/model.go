package tui

import (
	"runtime"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/component/controls"
	"github.com/hitchlab/hitchlab/tui/internal/lesson"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
	"github.com/hitchlab/hitchlab/tui/internal/workbench"
)

// model is the root. It only routes: messages to the components, and the
// screen's room among them.
type model struct {
	now   func() time.Time
	mouse bool
	keys  keyGroups
	focus widget.Focus
	// suspends is false where the system has no ctrl+z.
	suspends bool

	notices   *widget.Notices
	watched   *playback.Session
	controls  *controls.Model
	findings  *findings
	graph     *graph
	cards     *lesson.Model
	workbench *workbench.Model
	library   *library
	progress  *course.Store

	screen
}

// newModel takes a clock that stands in for the real one, or nil.
func newModel(c Config, now func() time.Time) (*model, error) {
	realClock := now == nil
	if realClock {
		now = time.Now
	}
	m := &model{now: now, mouse: !c.NoMouse, suspends: runtime.GOOS != "windows", notices: widget.NewNotices(now)}
	m.focus.Push(m)
	m.watched = playback.NewSession(now, m.notices, c.Live || c.Play)
	m.watched.Playing, m.watched.NonBlocking, m.watched.LimitUnnamed = c.Play, realClock, c.LimitUnnamed
	if c.Follow != nil {
		m.watched.Feed = c.Follow
	}
	m.controls = controls.New(m.watched, &m.focus, m.notices)
	m.findings = newFindings(m.watched, m.notices)
	m.graph = newGraph(m.watched)
	m.progress = course.NewStore(c.ProgressFolder)
	if err := m.watched.Load(c.Scenario, c.Reload); err != nil {
		return nil, err
	}
	m.workbench = workbench.New(now, m.watched, &m.focus, m.notices, m.progress, c.ScenarioFile)
	m.cards = lesson.New(m.watched, m.workbench, &m.focus, m.controls, m.notices, m.progress)
	m.library = newLibrary(m.watched, &m.focus, m.cards, m.progress)
	m.keys, m.canvas = m.keyGroups(), &cachedCanvas{Canvas: canvas.Canvas{Theme: c.Theme}, stale: true}
	m.cards.Control = m.keys.free().Press
	if c.Lesson != nil {
		return m, m.library.OpenLesson(course.Lesson{Lesson: c.Lesson, File: c.LessonFile}, c.Card)
	}
	if c.PickLesson {
		return m, m.library.Lessons()
	}
	return m, nil
}

// Init implements tea.Model.
func (m *model) Init() tea.Cmd {
	m.watched.Ticker.TakeElapsed(m.now())
	return tea.Batch(m.enableMouse(), m.schedule(), m.workbench.AwaitSave())
}

// Update implements tea.Model.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	mustCompose := true
	switch msg := msg.(type) {
	case playback.TickMsg:
		if !m.watched.Ticker.Awaits(msg) {
			return m, nil
		}
		m.watched.Advance(m.modal())
		mustCompose = false
	case findingsMsg:
		m.findings.Update(msg)
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.KeyMsg:
		m.watched.CatchUp(m.modal())
		cmd = m.press(msg)
	case tea.MouseMsg:
		if !widget.IsClickOrWheel(msg) {
			return m, nil
		}
		m.watched.CatchUp(m.modal())
		m.notices.Clear()
		m.notices.Refuse(m.routeMouse(msg))
	case tea.ResumeMsg:
		m.watched.Resumed()
		cmd = m.enableMouse() // Bubble Tea restores the screen, but not this
	default:
		m.watched.CatchUp(m.modal())
		cmd = m.workbench.Update(msg)
	}
	m.cards.Settle()
	// A warning that progress is not saved comes only once, so it waits until it can be seen.
	if m.pictureShows() {
		warning := m.progress.Warning()
		if warning != "" {
			m.notices.Say(warning)
			mustCompose = true
		}
	}
	m.refresh(m.now(), mustCompose)
	return m, tea.Batch(cmd, m.workbench.Check(m.showsCode()), m.workbench.AwaitPause(), m.diagnose(), m.schedule())
}

// close ends the user's loop and saves what is still unsaved. It returns what
// to say of edits that were kept in files, and of progress that was lost.
func (m *model) close() []string {
	m.watched.Close()
	told := append(m.workbench.Close(), m.cards.Files.Parting()...)
	if err := m.progress.Close(); err != nil {
		told = append(told, words.Printable("hitchlab: "+err.Error()))
	}
	return told
}

// showsCode reports whether code is on screen. An error of the user's loop brings it up.
func (m *model) showsCode() bool {
	return m.cards.Coding() || panel.TabOf(m.watched.View) == panel.Code || m.watched.Failure() != nil
}

// diagnose keeps the findings up to date, for as long as they can be seen.
func (m *model) diagnose() tea.Cmd {
	if !m.pictureShows() || m.panels.Area(panel.FindingsSlot).H == 0 {
		return m.findings.Watch(m.now(), nil)
	}
	return m.findings.Watch(m.now(), m.scene.Lanes[len(m.scene.Lanes)-1].History)
}

// schedule asks for the next tick. A still picture needs one too, to take a notice down.
func (m *model) schedule() tea.Cmd {
	return m.watched.Schedule(m.modal(), playback.Earliest(m.notices.Until(), m.controls.HighlightEnds(), m.findings.Due()))
}

func (m *model) enableMouse() tea.Cmd {
	if !m.mouse {
		return nil
	}
	return tea.EnableMouseCellMotion
}

func (m *model) modal() bool { return m.focus.Top().Mode().Modal }

func (m *model) pictureShows() bool { return !m.tooSmall() && m.focus.FullScreen() == nil }
