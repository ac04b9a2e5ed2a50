package tui

import (
	"cmp"
	"slices"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// captionWidth holds any of our own captions. A narrower screen gives it a second row.
const captionWidth = 78

// caption is the one line of prose on the screen: the answer to a key, or else
// the run's news, or else what the scenario is about.
type caption struct {
	*common
	widget.Pane
	graph *graph
	about canvas.Line
	// wrapped is the text that Lines hold.
	wrapped canvas.Line
}

// choose picks what to say when there is no news.
func (c *caption) choose() {
	s, source, status := c.runs.Scenario(), c.runs.Source(), c.runs.Status()
	text := cmp.Or(s.About, s.Title, s.Settings.Loop.Kind().Rule+" Press h.")
	switch {
	case c.cards.Active(), c.runs.Failure() != nil:
		text = ""
	case status.Waiting:
		text = "Waiting for your loop to call wait_for_frame."
	case c.runs.Playing:
		text = "Jump the blocks. Then change a setting, and feel what it does."
	case source.Followed() && status.Ended:
		text = "The input has ended. ← and N walk back, and W goes to the worst frame."
	case source.Followed() && c.tab() == panel.Frames:
		text = "Waiting for the game's first frame."
	case source.Recorded() && status.Ended:
		text = "The recording has ended. ← and N walk back through it, and r plays it again."
	case source.Logged() && !source.Followed():
		text = "These are the steps that the game ran. Press n for a long frame."
	case !source.Recorded() && panel.PictureOf(c.runs.View) != panel.PictureOf(s.View):
		text = s.Settings.Loop.Kind().Rule // the scenario's words are about another picture
	}
	c.about = canvas.Prose(text)
}

// rows returns how many to keep for a caption of that width. The editor needs them more.
func (c *caption) rows(width int) int {
	switch {
	case c.workbench.Editing():
		return 0
	case width < captionWidth || c.about.Width() > width:
		return 2
	}
	return 1
}

func (c *caption) Compose(area canvas.Rect) { c.Area, c.Lines, c.wrapped = area, nil, nil }

func (c *caption) Draw(cells *canvas.Canvas) {
	text := c.notices.Line()
	if len(text) == 0 {
		text = c.news()
	}
	if len(text) == 0 {
		text = c.about
	}
	if !slices.Equal(text, c.wrapped) {
		// A copy, since the news may be written over on the next tick.
		c.wrapped = append(c.wrapped[:0], text...)
		c.Lines = canvas.WrapTo(c.wrapped, c.Area.W, c.Area.H)
		for i, row := range c.Lines {
			c.Lines[i] = canvas.Cat(canvas.Blank((c.Area.W-row.Width())/2), row)
		}
	}
	c.Pane.Draw(cells)
}

// news returns what has just happened, after the game's note on that frame, or nil.
func (c *caption) news() canvas.Line {
	const widestNote = 24
	switch status := c.runs.Status(); {
	case c.tab() == panel.Frames:
		return c.graph.news
	case status.AtEnd && c.runs.Source().Recorded(), status.Waiting, c.runs.Failure() != nil:
		return nil // or it would hide why no frame comes
	}
	news, lane := diagram.News(c.scene), c.mainLane()
	if frame := cmp.Or(lane.CaptionFrame, lane.Shown()); frame != nil {
		if note := c.runs.Recording().At(frame.Index).Note; note != "" {
			return canvas.Cat(quiet("["), canvas.Cut(strong(note), widestNote), quiet("] "), news)
		}
	}
	return news
}
