package lesson

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/presets"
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
	// judged is the code whose check has been acted on.
	judged string
	// machine is the one that plays, or nil for the card's own.
	machine     *judge.Machine
	needsPlayer bool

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
	if err := m.bench.Run(code); err != nil {
		return err
	}
	if len(m.store.CardHistory(m.lesson, m.visit.Index).Versions()) > 0 {
		said += ". " + workbench.BackKey + " brings your code back"
	}
	m.notices.Say(said)
	return nil
}

// exerciseHint shows the next hint. After the last it offers the solution, and then takes it.
func (m *Model) exerciseHint() error {
	switch e, given := m.exercise, m.visit.Card().Exercise; {
	case m.passed():
		return errors.New("your loop is mended: enter goes on")
	case e.hints < len(given.Hints):
		e.hints++
		m.store.Helped(m.lesson, m.visit.Index, course.WithHints)
	case !e.offered:
		e.offered = true
	default:
		e.offered = false
		m.store.Helped(m.lesson, m.visit.Index, course.FromSolution)
		return m.replace(given.Solution, "This is the solution")
	}
	return nil
}

// ComposeExercise lays a code card out from the top of the body. It returns what
// is left for the picture, which needs so many rows.
func (m *Model) ComposeExercise(body canvas.Rect, pictureRows int) canvas.Rect {
	// The code keeps this many rows before the picture gets any.
	const leastCode = 8
	e, area := m.exercise, widget.Inset(body, 1)
	e.text = m.exerciseText(workbench.Column(area).W)
	e.text = e.text[:min(len(e.text), max(1, area.H-3))]
	e.textArea = workbench.Column(widget.CutTop(&area, len(e.text)))

	need := m.bench.Rows(area)
	wanted, left := max(need.Least, need.Wanted), area.H-pictureRows
	rows := min(wanted, left)
	switch {
	case left < max(need.Least, min(wanted, leastCode)):
		rows = area.H
	case left == wanted-2: // the picture can spare a row for the sake of the whole code
		rows++
	case left > wanted:
		widget.CutTop(&area, 1)
	}
	m.bench.Compose(widget.CutTop(&area, rows))
	return area
}

// exerciseText returns what stands over the code: the task, or once that is done, the explanation.
func (m *Model) exerciseText(width int) []canvas.Line {
	card := m.visit.Card()
	if !m.passed() {
		return canvas.Marked(card.Text, width)
	}
	lead := "✓ Mended. Your loop holds every rule of this card."
	if m.watched.Script() == card.Exercise.Solution && m.exercise.hints == len(card.Exercise.Hints) {
		lead = "✓ Mended, by the solution."
	}
	return append(canvas.Wrap(canvas.Good.Line(lead), width), canvas.Marked(card.Explain.Fill(m.watched.Readings()), width)...)
}

// exerciseNote returns what stands under the code. Earlier hints are there only if they fit in the spare rows.
func (m *Model) exerciseNote(width, spare int) (lines []canvas.Line) {
	if m.exercise.offered {
		lines = canvas.Wrap(canvas.Cat(canvas.Strong.Line("Press "), canvas.Chip("a"), canvas.Strong.Line(" again to take the solution. Your results will say that you did.")), width)
	}
	for _, line := range m.Files.Saved(m.watched.Script()) {
		lines = append(lines, canvas.Wrap(line, width)...)
	}
	hints := m.visit.Card().Exercise.Hints
	for i := m.exercise.hints - 1; i >= 0 && !m.passed(); i-- {
		mark := canvas.Leftover.Line(fmt.Sprintf("Hint %d/%d ", i+1, len(hints)))
		hint := canvas.Marked(hints[i], width-mark.Width())
		for row := range hint {
			hint[row], mark = canvas.Cat(mark, hint[row]), canvas.Blank(mark.Width())
		}
		if i < m.exercise.hints-1 && len(hint)+len(lines) > spare {
			break
		}
		lines = slices.Concat(hint, lines)
	}
	return lines
}

func (m *Model) exerciseHints(card *presets.Card) []widget.Hint {
	hint := widget.Hinted
	if m.passed() {
		return []widget.Hint{hint("enter", "next", 1), hint(SaveKey, "save your loop", 1), hint(workbench.EditKey, "edit", 2)}
	}
	hints := []widget.Hint{hint(workbench.EditKey, "edit", 0), hint("a", "hint", 1)}
	if m.exercise.hints == len(card.Exercise.Hints) {
		hints[1].Does = "solution"
	}
	switch {
	case m.bench.Failure() != nil:
	case m.watched.Held():
		hints = append(hints, hint("space", "go on", 1), hint("← →", "one line", 1))
	case card.Exercise.Blind:
		hints = append(hints, hint(fmt.Sprintf("1-%d", len(offered)), "watch", 1))
	default:
		hints = append(hints, hint("space", "hold", 2))
	}
	if !card.Exercise.Blind && len(m.bench.Checklist.Broken()) > 1 {
		hints = append(hints, hint(workbench.RuleKey, "next fault", 4))
	}
	return append(hints, hint("r", "start again", 2), hint("k", "skip", 1))
}
