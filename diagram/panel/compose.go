package panel

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

// This file says which panels each view shows, and how many rows they ask for.

// The slots that the screen asks about. It draws the last four itself.
const (
	PictureSlot   = "picture"
	PlayerSlot    = "player"
	CaptionSlot   = "caption"
	FindingsSlot  = "findings"
	GraphSlot     = "graph"
	WorkbenchSlot = "workbench"
)

// tallScreen is the height from which a view has room for one more panel.
const tallScreen = 32

// wide reports that there is room to count panics and clamps beside a panel.
func (r *Request) wide() bool { return r.Area.W >= diagram.Narrow }

func (r *Request) roomy() bool { return r.wide() && r.ScreenHeight >= tallScreen }

// singlePanelView is a view of one panel for each run, over the caption.
func singlePanelView(name string, draw drawLane, rows Rows) func(*Request) []slot {
	return func(r *Request) []slot { return []slot{eachRun(name, 1, draw, rows), r.footCaption()} }
}

func (r *Request) caption() slot {
	return slot{name: CaptionSlot, rank: 2, Rows: Rows{Least: r.CaptionRows}}.when(!r.NoCaption)
}

func (r *Request) footCaption() slot {
	s := r.caption()
	s.atBottom = true
	return s
}

// picture is the timing diagram, which wants so many rows for one run.
func (r *Request) picture(wanted int) slot {
	rows := Rows{6, wanted, max(15, r.ScreenHeight*3/5)}
	if r.runs() > 1 {
		rows = Rows{11, 18, max(19, r.ScreenHeight*4/5)}
	}
	return slot{name: PictureSlot, Rows: rows, noGap: true, draw: diagram.Timing}.when(!r.NoPicture())
}

func framesView(r *Request) []slot {
	return []slot{r.caption(), {name: GraphSlot, Rows: Rows{4, 14, r.Area.H}, noGap: true}}
}

// diagramView has the player's lane. A small screen has the history instead.
func diagramView(r *Request) []slot { return r.diagramWith(true) }

func historyView(r *Request) []slot { return r.diagramWith(r.roomy() || r.runs() > 1) }

// diagramRows is half of a screen of 24.
const diagramRows = 12

func (r *Request) diagramWith(player bool) []slot {
	player = player && r.wide() && r.ScreenHeight >= 18
	if r.InLesson {
		player = r.Player
	}
	past := r.runs() == 1 && !r.NoHistory
	return []slot{
		r.picture(diagramRows), r.caption(), r.player().when(player),
		eachRun("history", 3, drawHistory, Rows{1, 3, 0}).when(past && !r.roomy() && !player),
		timelineSlot.when(past && r.roomy()),
	}
}

func (r *Request) player() slot {
	rows := Rows{Least: 2}
	switch {
	case r.runs() == 1 && r.InLesson:
		rows.Wanted = playerRows
	case r.runs() == 1:
		rows.Wanted = min(r.Area.H-diagramRows-r.CaptionRows, playerRows)
	case r.roomy():
		rows = Rows{6, 8, 10}
	}
	return slot{name: PlayerSlot, rank: 3, Rows: rows, draw: drawPlayer}
}

// RowsUnderCode returns the fewest rows in which the view is worth watching under a code card.
func (r *Request) RowsUnderCode() int {
	const oneView, playersLane = 6, 3
	switch {
	case r.View == Player, r.Player && r.NoPicture():
		return playerRows
	case TabOf(r.View) != Diagram || !r.Player:
		return oneView
	}
	return oneView + playersLane
}

func playerView(r *Request) []slot {
	return []slot{{name: PlayerSlot, Rows: Rows{2, r.runs() * playerRows, 0}, draw: drawPlayer}, r.footCaption()}
}

var timelineSlot = eachRun("timeline", 1, drawTimeline, Rows{3, timelineRows, 0})

func timelineView(r *Request) []slot { return []slot{r.picture(10), timelineSlot, r.footCaption()} }

func codeView(r *Request) []slot {
	picture := r.picture(6) // every line of the code comes first
	bench := slot{name: WorkbenchSlot, rank: 1, Rows: r.Workbench}
	if r.Editing {
		bench.rank = -1
	}
	code := slot{name: "code", rank: 1, Rows: codeRows(mainRun(r.Scene)), draw: drawMainCode}
	return []slot{bench, picture, code.when(r.Workbench == Rows{}), r.footCaption()}
}

func gameView(r *Request) []slot {
	return []slot{
		eachRun("runner", 0, drawRunner, Rows{4, 12 / r.runs(), 24}),
		eachRun("presses", 1, drawPresses, Rows{Least: pressRows}).when(!r.RunnerOnly),
		r.footCaption(),
	}
}

var gameFigure = Figure{
	Watch: 1.0 / 2, Caption: describeRunner, Calm: time.Second, Highlights: runnerHighlights,
	Rows: func(s *scene.Scene, offered int) int {
		return max(offered+pressRows, len(s.Lanes)*(leastGameRows+pressRows))
	},
}

// statsView leaves the findings out of a lesson, whose answers they would give
// away. Elsewhere they come first, in rows that don't depend on what is found.
func statsView(r *Request) []slot {
	return []slot{
		slot{name: FindingsSlot, Rows: Rows{2, min(6, max(4, r.ScreenHeight/4-r.runs()+1)), 0}}.when(!r.InLesson),
		eachRun("rates", 1, drawRates, Rows{1, 2, 0}),
		eachRun("ledger", 0, drawLedger, Rows{2, 3, 0}),
		r.footCaption(),
	}
}
