package tui

import (
	"cmp"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
)

// narrow is the width of a screen's body under which every caption gets two rows.
const narrow = 78

// caption is the one line of prose on the screen.
type caption struct {
	about canvas.Line

	area canvas.Rect
	text canvas.Line
	rows []canvas.Line
}

// Compose takes what to say when there is no news, and returns the rows to
// keep for a caption of that width. In a lesson it is left empty.
// titled says that the header shows the scenario's title.
func (c *caption) Compose(run playback.Summary, inLesson, titled bool, width int) (rows int) {
	s := run.Scenario
	switch {
	case inLesson, run.Failure != nil:
		c.about = nil
	case run.Waiting:
		c.about = canvas.Plain.Line("Waiting for your loop to call wait_for_frame.")
	case run.Playing:
		c.about = canvas.Plain.Line("Jump the blocks. Then change a setting, and feel what it does.")
	case run.Following && !run.Ended && run.View == panel.Frames:
		c.about = canvas.Plain.Line("Waiting for the game's first frame.")
	case run.Following && run.Ended:
		c.about = canvas.Plain.Line("The input has ended. ← and N walk back, and W goes to the worst frame.")
	case run.Replaying && run.Ended:
		c.about = canvas.Plain.Line("The recording has ended. ← and N walk back through it, and r plays it again.")
	case run.Measured && !run.Following:
		c.about = canvas.Plain.Line("These are the steps that the game ran. Press n for a long frame.")
	case titleOf(s) != "" && !titled:
		c.about = canvas.Strong.Line(canvas.Squeezed(s.Title))
		if s.About != "" {
			c.about = canvas.Cat(c.about, canvas.Quiet.Line(" · "), canvas.Prose(s.About))
		}
	default:
		c.about = canvas.Prose(cmp.Or(s.About, s.Settings.Loop.Kind().Rule+" Press h."))
	}
	if width < narrow || c.about.Width() > width {
		return 2
	}
	return 1
}

// Update shows the answer to a key, or else the run's news, or else the scenario's line.
func (c *caption) Update(area canvas.Rect, answer, news canvas.Line) {
	text := c.about
	if len(answer) > 0 {
		text = answer
	} else if len(news) > 0 {
		text = news
	}
	if area == c.area && slices.Equal(text, c.text) {
		return
	}
	// A copy, since the news may be written over on the next tick.
	c.area, c.text = area, append(c.text[:0], text...)
	c.rows = canvas.WrapTo(c.text, area.W, area.H)
	for i, row := range c.rows {
		c.rows[i] = canvas.Cat(canvas.Blank((area.W-row.Width())/2), row)
	}
}

// Draw paints the caption.
func (c *caption) Draw(canvas *canvas.Canvas) { canvas.Write(c.area, c.rows...) }
