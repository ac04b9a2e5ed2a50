package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/lesson"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
	"github.com/hitchlab/hitchlab/tui/internal/workbench"
)

// common is what every component may read and act on.
type common struct {
	now       func() time.Time
	runs      *playback.Session
	focus     widget.Focus
	notices   *widget.Notices
	cards     *lesson.Model
	workbench *workbench.Model
	// scene is the moment shown.
	scene *scene.Scene
}

// mainLane returns the run that edits change, at the moment shown.
func (c *common) mainLane() *scene.Lane { return &c.scene.Lanes[len(c.scene.Lanes)-1] }

// model is the root. It only routes: messages to the components, and the
// screen's room among them.
type model struct {
	common
	screen
	settings settings
	library  library
	keys     keyGroups
	noMouse  bool
	ticker   ticker
}

// newModel takes a clock that stands in for the real one, or nil.
func newModel(c Config, now func() time.Time) (*model, error) {
	m, realClock := &model{noMouse: c.NoMouse}, now == nil
	if realClock {
		now = time.Now
	}
	m.now, m.notices, m.focus = now, widget.NewNotices(now), widget.Focus{rootKeys{m}}
	m.runs = playback.NewSession(now, m.notices, c.Live || c.Play)
	m.runs.Playing, m.runs.MaxStepsDefaulted, m.runs.NonBlocking = c.Play, c.MaxStepsDefaulted, realClock
	var err error
	if c.Follow != nil {
		err = m.runs.Follow(c.Scenario, c.Reload, c.Follow)
	} else {
		err = m.runs.Load(c.Scenario, c.Reload)
	}
	if err != nil {
		return nil, err
	}
	m.settings.common, m.library = &m.common, library{&m.common, course.NewStore(c.ProgressFolder)}
	m.workbench = workbench.New(now, m.runs, &m.focus, m.notices, m.library.store, c.ScenarioFile)
	m.cards = lesson.New(m.runs, m.workbench, &m.focus, &m.settings, m.notices, m.library.store)
	m.makeComponents(c.Theme)
	m.keys = m.keyGroups(canSuspend)
	m.cards.Control, m.cards.OnFinish, m.cards.OnLeave = m.keys.free().Press, m.library.finish, m.library.leaveLesson
	switch {
	case c.Lesson != nil:
		err = m.library.openLesson(course.Lesson{Lesson: c.Lesson, File: c.LessonFile}, c.Card)
	case c.PickLesson:
		err = m.library.lessons()
	}
	return m, err
}

// Init implements tea.Model.
func (m *model) Init() tea.Cmd {
	return tea.Batch(m.schedule(), m.workbench.AwaitSave())
}

// Update implements tea.Model.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	if tick, isTick := msg.(tickMsg); isTick {
		if !m.ticker.take(tick) {
			return m, nil
		}
		m.runs.Advance()
	} else {
		m.runs.CatchUp()
		cmd, m.mustCompose = m.route(msg), true
	}
	m.cards.Settle()
	// A warning that progress is not saved comes only once, so it waits until it can be seen.
	if m.pictureShows() {
		if warning := m.library.store.Warning(); warning != "" {
			m.notices.Say(warning)
		}
	}
	m.refresh()
	return m, tea.Batch(cmd, m.workbench.Check(m.showsCode()), m.workbench.AwaitJot(), m.findings.watch(m.pictureShows()), m.schedule())
}

// route takes any message but a tick.
func (m *model) route(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		for _, key := range keysPressed(msg, m.mode().Editing) {
			if cmd := m.press(key); cmd != nil {
				return cmd
			}
		}
	case tea.MouseMsg:
		// Drags, releases and the other buttons mean nothing here.
		if msg.Action == tea.MouseActionPress && (msg.Button == tea.MouseButtonLeft || widget.Wheel(msg) != 0) && !m.tooSmall() {
			m.notices.Clear()
			m.notices.Refuse(m.click(msg))
		}
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.ResumeMsg:
		return m.enableMouse()
	case diagnosis:
		m.findings.take(msg)
	default:
		return m.workbench.Receive(msg)
	}
	return nil
}

// press sends a key down the stack of focus.
func (m *model) press(key tea.KeyMsg) tea.Cmd {
	switch name := key.String(); {
	case name == "ctrl+c", name == "q" && !m.mode().Typing:
		return tea.Quit
	case name == "ctrl+z" && m.keys.suspends && !m.mode().Editing && !m.cards.Active():
		return tea.Suspend
	}
	m.notices.Clear()
	m.notices.Refuse(widget.Offer(key, m.focus...))
	return nil
}

func (m *model) click(msg tea.MouseMsg) error {
	if m.mode().Modal {
		return m.focus.Top().Update(msg)
	}
	return widget.Offer(msg, m.components...)
}

// schedule asks for the next tick. A still picture may need one too, as to take a notice down.
func (m *model) schedule() tea.Cmd {
	m.runs.Covered = m.mode().Modal
	if m.runs.Moving() {
		return m.ticker.schedule(m.now(), m.runs.TickPeriod(), m.runs.Alarm())
	}
	return m.ticker.schedule(m.now(), 0, earliest(m.runs.Alarm(), m.notices.Until(), m.findings.due))
}

// close ends the user's loop and saves what is still unsaved. It returns what
// to say of edits that were kept in files, and of progress that was lost.
func (m *model) close() []string {
	m.runs.Close()
	told := append(m.workbench.Close(), m.cards.Parting()...)
	if err := m.library.store.Close(); err != nil {
		told = append(told, words.Printable("hitchlab: "+err.Error()))
	}
	return told
}

func (c *common) mode() widget.Mode { return c.focus.Top().Mode() }

// showsCode reports whether code is on screen. An error of the user's loop brings it up.
func (c *common) showsCode() bool {
	return c.cards.Coding() || c.tab() == panel.Code || c.runs.Failure() != nil
}

func (c *common) tab() string { return panel.TabOf(c.runs.View) }
