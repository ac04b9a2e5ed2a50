package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
	"github.com/hitchlab/hitchlab/tui/internal/workbench"
)

// exercise is one visit to a code card. The workbench has its code.
type exercise struct {
	start string
	// hints counts those shown, and offered says that the next a takes the solution.
	hints   int
	offered bool
	// cause is the last that was given as a hint, and showsCause says that no other hint has followed it.
	cause      string
	showsCause bool
	// judged is the code whose check has been acted on.
	judged string
	// machine is the one that plays, or nil for the card's own.
	machine *judge.Machine

	textArea canvas.Rect
	text     []canvas.Line
}

// Coding reports whether a code card is up.
func (m *Model) Coding() bool { return m.exercise != nil }

// openExercise runs the learner's newest draft, or else the code that the card begins with.
func (m *Model) openExercise() error {
	card, index := m.visit.Card(), m.visit.Index
	m.exercise = &exercise{start: m.store.StartingCode(m.lesson, index)}
	task := &workbench.Task{
		Demands: card.Exercise.Demands, History: m.store.CardHistory(m.lesson, index),
		Given: []string{m.exercise.start, card.Exercise.Solution}, Play: m.playRule, Note: m.exerciseNote,
	}
	if card.Exercise.Blind {
		task.Side = m.blindRows
	}
	m.bench.SetTask(task)
	return m.play(append(task.History.Versions(), m.exercise.start)[0], nil, "")
}

func (m *Model) passed() bool { return m.bench.Checklist.Holds() }

// judgeExercise records a pass, or plays the first broken rule, once the code has been checked.
func (m *Model) judgeExercise() {
	e, card, code := m.exercise, m.visit.Card(), m.watched.Script()
	if e.judged == code || !m.bench.Checklist.Done() {
		return
	}
	e.judged = code
	switch {
	case m.passed():
		m.store.Pass(m.lesson, m.visit.Index, code)
	case len(m.bench.Checklist.Broken()) == 0, card.Exercise.Blind:
	case code == e.start && hasOwnMachine(card): // its writer chose it to show this code's fault
		m.notices.Refuse(m.play(code, nil, ""))
	default:
		m.notices.Refuse(m.bench.Checklist.PickNext())
	}
}

// replace runs code that the learner did not write.
func (m *Model) replace(code, said string) error {
	m.notices.Say(said + ". " + workbench.BackKey + " brings any code of yours back")
	return m.bench.Run(code)
}

// cause returns what check takes for the cause of the code's first fault, or "".
func (m *Model) cause() string {
	if broken := m.bench.Checklist.Broken(); len(broken) > 0 && !m.visit.Card().Exercise.Blind {
		return broken[0].Advice.Text
	}
	return ""
}

func (m *Model) hasNewCause() bool { return m.cause() != "" && m.cause() != m.exercise.cause }

func (m *Model) hasHint() bool { return m.exercise.hints < len(m.visit.Card().Exercise.Hints) }

// nextHelp names what the next a gives.
func (m *Model) nextHelp() string {
	switch {
	case m.hasNewCause():
		return "see why"
	case m.hasHint():
		return "hint"
	}
	return "solution"
}

// exerciseHint gives the cause of this code's fault, and then the card's hints.
// After the last it offers the solution, and then takes it.
func (m *Model) exerciseHint() error {
	switch e := m.exercise; {
	case m.passed():
		return errors.New("your loop passes: enter goes on")
	case m.hasNewCause():
		e.cause, e.showsCause = m.cause(), true
	case m.hasHint():
		e.hints, e.showsCause = e.hints+1, false
	case !e.offered:
		e.offered = true
		return nil
	default:
		e.offered = false
		m.store.Helped(m.lesson, m.visit.Index, course.FromSolution)
		return m.replace(m.visit.Card().Exercise.Solution, "This is the solution")
	}
	m.store.Helped(m.lesson, m.visit.Index, course.WithHints)
	return nil
}

// ComposeExercise lays a code card out from the top of the body. It returns what
// is left for the picture, which needs so many rows.
func (m *Model) ComposeExercise(body canvas.Rect, pictureRows int) canvas.Rect {
	e, area := m.exercise, widget.Inset(body, 1)
	e.text = m.exerciseText(workbench.Column(area).W)
	e.textArea = workbench.Column(widget.CutTop(&area, min(len(e.text), max(1, area.H-3))))

	need, left := m.bench.Rows(area), area.H-pictureRows
	rows := max(need.Least, need.Wanted)
	switch {
	case left < need.Least:
		rows = area.H
	case left > rows:
		widget.CutTop(&area, 1)
	default:
		rows = left
	}
	m.bench.Compose(widget.CutTop(&area, rows))
	return area
}

// exerciseText returns what stands over the code: the task, or once that is done, the explanation.
func (m *Model) exerciseText(width int) []canvas.Line {
	s, card := sheet{width: width}, m.visit.Card()
	if m.passed() {
		s.paragraph(good("✓ Your loop passes."), plain(" Press enter to go on."))
		s.text(card.Explain.Fill(m.watched.Readings()))
	} else {
		s.text(card.Text)
	}
	return s.lines
}

// exerciseNote returns what stands under the code. Earlier hints are there only if they fit in the spare rows.
func (m *Model) exerciseNote(width, spare int) []canvas.Line {
	e, s := m.exercise, sheet{width: width}
	switch hints := m.visit.Card().Exercise.Hints; {
	case m.passed():
	case e.offered:
		s.paragraph(pressTo("Press ", "a", "take the solution"), plain(" Your results will say that you did."))
	case e.showsCause && e.cause == m.cause():
		s.paragraph(strong("Hint: "), canvas.Prose(strings.TrimPrefix(e.cause, "Usual cause: ")))
	default:
		for i, text := range slices.Backward(hints[:e.hints]) {
			hint := canvas.Marked(fmt.Sprintf("**Hint %d/%d** %s", i+1, len(hints), text), width)
			if i < e.hints-1 && len(hint)+len(s.lines) > spare {
				break
			}
			s.lines = slices.Concat(hint, s.lines)
		}
	}
	return s.lines
}
