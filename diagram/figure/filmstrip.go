// Package figure sets scenes out as filmstrips, slides and animations.
package figure

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Filmstrip is a numbered series of pictures: one a move, or one a line of code.
type Filmstrip struct {
	// LimitAssumed is as in [Lane], and Notes are a recorded game's words, by frame.
	LimitAssumed bool
	Notes        map[int]string

	title string
	shots []shot
	// latest is the last frame added or remembered. The next has it as its past.
	latest shot
	// totals add up the frames of the latest shot.
	totals sim.Totals
	view   view
	// story, unless it is nil, takes the place of the shots.
	story *story
	// only is the number of the one panel to show, or 0 for all.
	only int
}

// shot is a frame to show, with those before it and the script of its beats.
type shot struct {
	label  string
	frames film
	script scene.Playout
}

// stripPanel is one moment of a shot or a story, with its words.
type stripPanel struct {
	number int
	label  string
	// lanes has one run, or in a story, every run.
	lanes   []scene.Lane
	caption string
	// timed heads it with its time, since runs do not share their frames.
	timed bool
}

// film is the frames up to one panel's, the oldest first.
type film []*scene.Record

// Back implements History.
func (f film) Back(n int) *scene.Record {
	if n < 0 || n >= len(f) {
		return nil
	}
	return f[len(f)-1-n]
}

// NewFilmstrip starts an empty filmstrip.
func NewFilmstrip(title string) *Filmstrip { return &Filmstrip{title: words.Printable(title)} }

// Add appends the frame's panels. The label, if there is one, tells the runs
// of a comparison apart.
func (s *Filmstrip) Add(label string, frame sim.Frame) {
	s.Remember(label, frame)
	s.shots = append(s.shots, s.latest)
}

// Remember appends a frame that gets no panel. The frames that follow it show
// it as their past.
func (s *Filmstrip) Remember(label string, frame sim.Frame) {
	if last := s.latest.frames.Back(0); last == nil || s.latest.label != label || last.Index != frame.Index-1 {
		s.latest, s.totals = shot{label: label}, sim.Totals{}
	}
	s.totals.Add(&frame)
	f := &scene.Record{Frame: frame, Tally: s.totals.Tally, Steady: s.totals.Frames - 1}
	s.latest.script = s.latest.script.Next(f, s.latest.frames.Back(0), animationWatch)
	s.latest.frames = append(s.latest.frames, f)
}

// Show chooses the view, which is diagram, timeline or code, and one panel of those
// added so far, counted from 1. Panel 0 is all of them. A strip of footage keeps its view.
func (s *Filmstrip) Show(viewName string, panel int) error {
	names := viewNames[:playerView]
	if s.story != nil {
		names = viewNames[s.view : s.view+1]
	}
	if !slices.Contains(names, viewName) {
		return sim.Unknown("view", viewName, names)
	}
	v := view(slices.Index(viewNames, viewName))
	chosen := *s
	chosen.view, chosen.only = v, panel
	if all := len(chosen.allPanels()); panel < 0 || panel > all {
		return fmt.Errorf("there is no panel %d: this strip has %s", panel, words.Count(all, "panel"))
	}
	*s = chosen
	return nil
}

func (s *Filmstrip) allPanels() []stripPanel {
	if s.story != nil {
		return s.story.panels(s.view)
	}
	var panels []stripPanel
	for _, shot := range s.shots {
		for _, beat := range s.view.beats(&shot.frames.Back(0).Frame) {
			p := shot.at(beat)
			p.number, p.lanes[0].LimitAssumed = len(panels)+1, s.LimitAssumed
			if note := s.Notes[shot.frames.Back(0).Index]; note != "" {
				p.caption = "[" + canvas.Truncate(words.Printable(note), panel.WidestNote, "…") + "] " + p.caption
			}
			panels = append(panels, p)
		}
	}
	return panels
}

// panels returns those to show. The axis fits them all, so that they can be compared.
func (s *Filmstrip) panels() ([]stripPanel, scene.Axis) {
	panels := s.allPanels()
	axis := axisOf(panels)
	if s.only > 0 {
		panels = panels[s.only-1 : s.only]
	}
	return panels, axis
}

func axisOf(panels []stripPanel) scene.Axis {
	all := scene.Scene{}
	for i := range panels {
		all.Lanes = append(all.Lanes, panels[i].lanes...)
	}
	return all.Fit()
}

// at returns the panel that shows the frame at a beat.
func (s shot) at(beat scene.Beat) stripPanel {
	f := &s.frames.Back(0).Frame
	return stripPanel{label: s.label, caption: diagram.BeatCaption(f, beat), lanes: []scene.Lane{{
		History: s.frames, Beat: beat, Now: beat.Time(f), Past: true,
		Pending: sim.Pending{Settings: *f.Settings, Paused: f.Paused}, PanicLit: f.LostTime(), ClampLit: f.Clamped,
	}}}
}

// heading numbers a panel and names its frame.
func (p *stripPanel) heading() canvas.Line {
	f, run, number := p.lanes[0].History.Back(0), "", ""
	if p.label != "" {
		run = p.label + ", "
	}
	if p.number > 0 {
		number = strconv.Itoa(p.number) + ". "
	}
	if p.timed {
		return canvas.Line{canvas.Strong.Say(number), canvas.Quiet.Say("At " + words.Fixed(p.lanes[0].Now.Seconds(), 3) + " s")}
	}
	return canvas.Line{canvas.Strong.Say(number), canvas.Quiet.Say(run + words.Capital(f.Kind().Turn()) + " " + strconv.Itoa(f.Index))}
}

// Text returns the filmstrip as lines of that width.
func (s *Filmstrip) Text(width int, theme canvas.Theme) string {
	const diagramRows = 9
	var out strings.Builder
	c := canvas.Canvas{Theme: theme}
	c.Reset(width, 1)
	c.Write(canvas.Rect{W: width, H: 1}, canvas.Line{canvas.Strong.Say(s.title)})
	out.WriteString(c.String() + "\n")
	panels, axis := s.panels()
	for i := range panels {
		p := &panels[i]
		rows := s.view.rows(p, diagramRows)
		words := []canvas.Line{p.heading()}
		for line := range strings.SplitSeq(p.caption, "\n") {
			words = append(words, canvas.Line{canvas.Plain.Say(line)})
		}
		top := 1 + len(words)
		c.Reset(width, top+rows)
		c.Write(canvas.Rect{Y: 1, W: width, H: len(words)}, words...)
		s.view.eachPicture(canvas.Rect{Y: top, W: width, H: rows}, &scene.Scene{Lanes: p.lanes, Axis: axis}, c.Paint)
		out.WriteString(c.String() + "\n")
	}
	return out.String()
}
