package panels

import (
	"slices"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// The panels that other components ask about. Package chrome draws the
// caption, and the findings, the graph and the workbench have packages of their own.
const (
	Picture   = "picture"
	Caption   = "caption"
	Findings  = "findings"
	Graph     = "graph"
	Player    = "player"
	Workbench = "workbench"
)

// From this size the timeline takes the history's place. A narrower one has no
// room to count panics and clamps.
const timelineWidth, timelineHeight = 62, 32

// panel is one thing that the screen can show.
type row struct {
	name  string
	shown func(Mode) bool
	rows  func(Mode) widget.Rows
	// The lower the rank, the later it gives way.
	rank int
	// gap asks for a blank row above it, and atBottom for the bottom of the view.
	gap, atBottom bool

	// One of these draws it: once, for each run, or for the run that edits change.
	scene   func(*canvas.Canvas, canvas.Rect, *scene.Scene)
	eachRun func(*canvas.Canvas, canvas.Rect, *scene.Lane)
	mainRun func(*canvas.Canvas, canvas.Rect, *scene.Lane)
}

// table is in order from the top of the screen.
var table = []row{
	{name: Workbench, shown: func(m Mode) bool { return workbenchShown(m) && m.WorkbenchFirst }, rows: workbenchRows, rank: -1, gap: true},
	{name: Workbench, shown: func(m Mode) bool { return workbenchShown(m) && !m.WorkbenchFirst }, rows: workbenchRows, rank: 1, gap: true},
	{name: Picture, shown: pictureShown, rows: pictureRows, rank: 0, scene: diagram.Timing},
	{name: Caption, shown: in(Frames, Diagram), rows: captionRows, rank: 2, gap: true},
	{name: Graph, shown: in(Frames), rows: graphRows, rank: 0},
	{name: Player, shown: playerShown, rows: playerRows, rank: 3, gap: true, scene: panel.Player},
	{name: "history", shown: historyShown, rows: historyRows, rank: 3, gap: true, eachRun: panel.History},
	{name: "timeline", shown: timelineShown, rows: between(3, 5), rank: 1, gap: true, eachRun: panel.Timeline},
	{name: "code", shown: codeShown, rows: codeRows, rank: 1, gap: true, mainRun: panel.Code},

	{name: "runner", shown: named(Game), rows: runnerRows, rank: 0, gap: true, eachRun: panel.Runner},
	{name: "presses", shown: pressesShown, rows: between(2, 2), rank: 1, gap: true, eachRun: panel.Presses},
	{name: "motion", shown: motionShown, rows: motionRows, rank: 3, gap: true, eachRun: panel.Motion},
	{name: "jump", shown: named(jumpOnly), rows: between(2, 12), rank: 1, gap: true, eachRun: panel.Jump},
	{name: "wall", shown: named(wallOnly), rows: wallRows, rank: 1, gap: true, eachRun: panel.Wall},

	{name: Findings, shown: findingsShown, rows: findingsRows, rank: 0, gap: true},
	{name: "rates", shown: in(Stats), rows: between(1, 2), rank: 1, gap: true, eachRun: panel.Rates},
	{name: "ledger", shown: in(Stats), rows: between(2, 3), rank: 0, gap: true, eachRun: panel.Ledger},
	{name: "pacing", shown: in(Stats), rows: between(1, 2), rank: 3, gap: true, eachRun: panel.Pacing},
	{name: "motion error", shown: motionErrorShown, rows: between(4, 4), rank: 5, gap: true, eachRun: panel.Motion},
	{name: "sentence", shown: sentenceShown, rows: between(1, 2), rank: 4, gap: true, eachRun: panel.Sentence},

	{name: Caption, shown: in(Timeline, Code, Game, Stats), rows: captionRows, rank: 2, gap: true, atBottom: true},
}

func in(tabs ...string) func(Mode) bool {
	return func(m Mode) bool { return slices.Contains(tabs, TabOf(m.View)) }
}

func workbenchShown(m Mode) bool { return in(Code)(m) && m.Workbench != widget.Rows{} }

func workbenchRows(m Mode) widget.Rows { return m.Workbench }

func codeShown(m Mode) bool { return in(Code)(m) && !workbenchShown(m) }

func named(view string) func(Mode) bool { return func(m Mode) bool { return m.View == view } }

func pressesShown(m Mode) bool { return m.View == Game && !m.RunnerOnly }

// motionShown adds the lanes to the runner on a tall screen, unless someone is playing.
func motionShown(m Mode) bool {
	return m.View == motionOnly || m.View == Game && roomy(m) && m.Runs == 1 && !m.Playing && !m.InLesson
}

// findingsShown leaves them out of a lesson, whose answers they would give away.
func findingsShown(m Mode) bool { return in(Stats)(m) && !m.InLesson }

// findingsRows don't depend on what is found, so that the figures below stay put.
func findingsRows(m Mode) widget.Rows {
	return widget.Rows{Least: 2, Wanted: min(6, max(4, m.Height/4-m.Runs+1))}
}

// motionErrorShown gives the lanes' rows to the findings, unless there is room for both.
func motionErrorShown(m Mode) bool {
	return in(Stats)(m) && (m.InLesson || m.Height >= timelineHeight+(m.Runs-1)*timelineHeight/2)
}

// sentenceShown leaves it out where the findings would have it cut short.
func sentenceShown(m Mode) bool { return in(Stats)(m) && (m.InLesson || m.Height >= 16*m.Runs) }

func graphRows(m Mode) widget.Rows { return widget.Rows{Least: 4, Wanted: 14, Most: m.Area.H} }

func runnerRows(m Mode) widget.Rows { return widget.Rows{Least: 4, Wanted: 12 / m.Runs, Most: 24} }

func wallRows(m Mode) widget.Rows { return widget.Rows{Least: 4, Wanted: 10 / m.Runs, Most: 14} }

func pictureShown(m Mode) bool { return !m.NoPicture && in(Diagram, Timeline, Code)(m) }

// hasPast reports whether the history or the timeline goes under the diagram.
func hasPast(m Mode) bool { return TabOf(m.View) == Diagram && m.Runs == 1 && !m.NoHistory }

func roomy(m Mode) bool { return m.Area.W >= timelineWidth && m.Height >= timelineHeight }

// playerShown gives the lane the history's place, unless the history was asked
// for by name. A small screen keeps the history, whose one row has the counters too.
func playerShown(m Mode) bool {
	const leastHeight = 18
	if m.InLesson {
		return TabOf(m.View) == Diagram && m.WithPlayer
	}
	return TabOf(m.View) == Diagram && m.Area.W >= timelineWidth && m.Height >= leastHeight && (m.View != historyOnly || roomy(m) || m.Runs > 1)
}

func playerRows(m Mode) widget.Rows {
	switch {
	case m.Runs == 1 && m.InLesson: // the card asked for it
		return widget.Rows{Least: 2, Wanted: 5}
	case m.Runs == 1:
		spare := m.Area.H - pictureRows(m).Wanted - m.CaptionRows
		return widget.Rows{Least: 2, Wanted: max(2, min(spare, 5))}
	case roomy(m):
		return widget.Rows{Least: 6, Wanted: 8, Most: 10}
	default:
		return widget.Rows{Least: 2}
	}
}

func historyShown(m Mode) bool { return hasPast(m) && !roomy(m) && !playerShown(m) }

func timelineShown(m Mode) bool {
	return TabOf(m.View) == Timeline || hasPast(m) && roomy(m)
}

func between(least, wanted int) func(Mode) widget.Rows {
	return func(Mode) widget.Rows { return widget.Rows{Least: least, Wanted: wanted} }
}

func pictureRows(m Mode) widget.Rows {
	if m.Runs > 1 {
		return widget.Rows{Least: 11, Wanted: 18, Most: max(19, m.Height*4/5)}
	}
	rows := widget.Rows{Least: 6, Wanted: 10, Most: max(15, m.Height*3/5)}
	if TabOf(m.View) == Code {
		rows.Wanted = 7 // every line of the code comes first
	}
	if TabOf(m.View) == Diagram {
		rows.Wanted = 12 // half of a screen of 24
	}
	return rows
}

func historyRows(m Mode) widget.Rows {
	// In a lesson the picture keeps its size, whatever the card's key changes.
	if m.InLesson || m.Overloaded || m.SkipsDraws {
		return widget.Rows{Least: 1, Wanted: 3}
	}
	return widget.Rows{Least: 1, Wanted: 2}
}

func motionRows(m Mode) widget.Rows {
	if m.View == motionOnly {
		return widget.Rows{Least: 4, Wanted: 8, Most: 15}
	}
	return widget.Rows{Least: 4}
}

func codeRows(m Mode) widget.Rows {
	return widget.Rows{Least: 3, Wanted: m.FrameLines, Most: m.CodeLines}
}

func captionRows(m Mode) widget.Rows {
	if m.NoCaption {
		return widget.Rows{}
	}
	return widget.Rows{Least: m.CaptionRows}
}
