package tui

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// picture is the panels of the view, with the workbench in its place among them.
type picture struct {
	*common
	screenHeight, captionRows int

	layout  panel.Layout
	showing panel.Showing
	labels  [2]string
	// canvas is what it was last drawn on, which knows the part in each cell.
	canvas *canvas.Canvas
}

// Update goes to the frame that was clicked, or says what is there.
func (p *picture) Update(msg tea.Msg) error {
	mouse, _ := msg.(tea.MouseMsg)
	if err := p.workbench.Update(msg); !errors.Is(err, widget.ErrPass) || mouse.Button != tea.MouseButtonLeft || p.canvas == nil {
		return err
	}
	switch part, frame := p.canvas.PartAt(mouse.X, mouse.Y); {
	case frame != nil:
		p.runs.Show(frame)
	case part == scene.TheRing:
		area := p.layout.Area(panel.PictureSlot)
		p.notices.Say(diagram.RingMeaning(&p.scene.Lanes[(mouse.Y-area.Y)*len(p.scene.Lanes)/area.H]))
	case part != 0:
		p.notices.Say(scene.Meaning(part))
	default:
		return widget.ErrPass
	}
	return nil
}

func (p *picture) Compose(body canvas.Rect) {
	r := panel.Request{
		View: p.runs.View, Scene: p.scene, Area: widget.Inset(body, 1), ScreenHeight: p.screenHeight,
		Showing: p.cards.Showing(), CaptionRows: p.captionRows, Editing: p.workbench.Editing(),
	}
	p.showing = r.Showing
	if p.cards.Coding() {
		r.Area = p.cards.ComposeExercise(body, r.RowsUnderCode())
	} else {
		r.Workbench = p.workbench.Rows(r.Area)
	}
	if p.runs.Failure() != nil {
		r.View, r.Hidden = panel.Code, scene.AllParts
	}
	p.layout = panel.Arrange(r)
	if !p.cards.Coding() {
		p.workbench.Compose(p.layout.Area(panel.WorkbenchSlot))
	}
	p.runs.SkipAnimation = p.layout.Area(panel.PictureSlot).H == 0

	p.labels = [2]string{}
	if p.runs.Comparing() {
		for i, label := range presets.RunLabels(&p.scene.Lanes[0].Pending.Settings, &p.mainLane().Pending.Settings) {
			p.labels[i] = canvas.Truncate(label, max(r.Area.W/2, 26), "…")
		}
	}
}

// annotateScene adds to the scene what the screen knows and the playback doesn't.
func (p *picture) annotateScene() {
	for i := range p.scene.Lanes {
		l := &p.scene.Lanes[i]
		l.Label, l.Hidden, l.Pointed, l.Still = p.labels[i], p.showing.Hidden, p.showing.Pointed, p.showing.Still
		l.HasPlayer = p.layout.Area(panel.PlayerSlot).H > len(p.scene.Lanes) // a lane of one row has no figures
	}
}

func (p *picture) Draw(c *canvas.Canvas) {
	p.canvas = c
	p.layout.Draw(c, p.scene)
	// The workbench shows the last run that has the user's loop.
	lane := p.mainLane()
	if !lane.Pending.Source.Editable() {
		lane = &p.scene.Lanes[0]
	}
	p.workbench.Draw(c, lane)
}
