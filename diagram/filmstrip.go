package diagram

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// mostPanelHops is the most steps of a frame that each get a panel.
const mostPanelHops = 8

// Filmstrip is a numbered series of pictures: one a move, or one a line of code.
type Filmstrip struct {
	title string
	shots []shot
	// latest is the last frame added or remembered. The next has it as its past.
	latest shot
	// totals add up the frames of the latest shot.
	totals sim.Totals
	view   view
	// only is the number of the one panel to show, or 0 for all.
	only int
}

// shot is a frame to show, with those before it and the script of its beats.
type shot struct {
	label  string
	frames film
	script Script
}

// panel is one moment of a shot, with its words.
type panel struct {
	number  int
	label   string
	lane    Lane
	caption string
}

// film is the frames up to one panel's, the oldest first.
type film []*Record

// Back implements History.
func (f film) Back(n int) *Record {
	if n < 0 || n >= len(f) {
		return nil
	}
	return f[len(f)-1-n]
}

// NewFilmstrip starts an empty filmstrip.
func NewFilmstrip(title string) *Filmstrip { return &Filmstrip{title: Printable(title)} }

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
	f := &Record{Frame: frame, Tally: s.totals.Tally, Steady: s.totals.Frames - 1}
	s.latest.script = s.latest.script.Next(f, s.latest.frames.Back(0), animationWatch)
	s.latest.frames = append(s.latest.frames, f)
}

// Show chooses the view, which is diagram, timeline, code or player, and one panel of
// those added so far, counted from 1. Panel 0 is all of them.
func (s *Filmstrip) Show(viewName string, panel int) error {
	v := view(slices.Index(viewNames, viewName))
	if v < 0 {
		return sim.Unknown("view", viewName, viewNames)
	}
	chosen := *s
	chosen.view, chosen.only = v, panel
	if all := len(chosen.allPanels()); panel < 0 || panel > all {
		return fmt.Errorf("there is no panel %d: this strip has %s", panel, count(all, "panel"))
	}
	*s = chosen
	return nil
}

func (s *Filmstrip) allPanels() []panel {
	var panels []panel
	for _, shot := range s.shots {
		for _, beat := range s.view.beats(&shot.frames.Back(0).Frame) {
			p := shot.at(beat)
			p.number = len(panels) + 1
			panels = append(panels, p)
		}
	}
	return panels
}

// panels returns those to show. The axis fits them all, so that they can be compared.
func (s *Filmstrip) panels() ([]panel, Axis) {
	panels := s.allPanels()
	axis := axisOf(panels)
	if s.only > 0 {
		panels = panels[s.only-1 : s.only]
	}
	return panels, axis
}

func axisOf(panels []panel) Axis {
	all := Scene{}
	for i := range panels {
		all.Lanes = append(all.Lanes, panels[i].lane)
	}
	return all.Fit()
}

// at returns the panel that shows the frame at a beat.
func (s shot) at(beat Beat) panel {
	f := &s.frames.Back(0).Frame
	return panel{label: s.label, caption: beatCaption(f, beat), lane: Lane{
		History: s.frames, Beat: beat, Now: beat.Time(f), Past: true,
		Pending: sim.Pending{Settings: *f.Settings, Paused: f.Paused}, PanicLit: f.LostTime(), ClampLit: f.Clamped,
	}}
}

// heading numbers a panel and names its frame.
func (p *panel) heading() Line {
	f, run, number := p.lane.History.Back(0), "", ""
	if p.label != "" {
		run = p.label + ", "
	}
	if p.number > 0 {
		number = strconv.Itoa(p.number) + ". "
	}
	return Line{Strong.Say(number), Quiet.Say(run + capital(f.kind().Turn()) + " " + strconv.Itoa(f.Index))}
}

// Text returns the filmstrip as lines of that width.
func (s *Filmstrip) Text(width int, theme Theme) string {
	const diagramRows = 9
	var out strings.Builder
	c := Canvas{Theme: theme}
	c.Reset(width, 1)
	c.Write(Rect{0, 0, width, 1}, Line{Strong.Say(s.title)})
	out.WriteString(c.String() + "\n")
	panels, axis := s.panels()
	for i := range panels {
		p := &panels[i]
		rows := s.view.rows(p, diagramRows)
		c.Reset(width, 3+rows)
		c.Write(Rect{0, 1, width, 2}, p.heading(), Line{Plain.Say(p.caption)})
		s.view.eachPicture(Rect{0, 3, width, rows}, &p.lane, axis, c.paint)
		out.WriteString(c.String() + "\n")
	}
	return out.String()
}

// view is which of the screen's pictures a filmstrip is made of.
type view int

const (
	diagramView view = iota
	timelineView
	codeView
	playerView
)

var viewNames = []string{diagramView: "diagram", timelineView: "timeline", codeView: "code", playerView: "player"}

// beats returns the places in a frame that get a panel.
func (v view) beats(f *sim.Frame) []Beat {
	switch {
	case v == codeView:
		return Lines(f)
	case v == playerView && f.Hitch > 0:
		return []Beat{{Stage: Arriving}, {Stage: Resting}}
	case v == playerView:
		return []Beat{{Stage: Resting}}
	}
	return moveBeats(f, mostPanelHops)
}

// rows returns a picture's height. Only the diagram can use whatever it is offered.
func (v view) rows(p *panel, offered int) int {
	const timelineRows = 5
	switch v {
	case playerView:
		return playerRows
	case timelineView:
		return timelineRows
	case codeView:
		_, all := CodeRows(&p.lane.History.Back(0).Frame)
		return all
	default:
		return offered
	}
}

// eachPicture makes the same shapes as the screen does.
func (v view) eachPicture(r Rect, l *Lane, axis Axis, paint func(*shape.Picture)) {
	p := new(shape.Picture)
	switch v {
	case timelineView:
		t := newTimeline(r, l, p, new(trail))
		t.build(func(*Record, int) {})
		paint(p)
		p.Reset(cells.Rect{X: r.X, Y: r.Y, W: min(nameWidth, r.W), H: r.H}, float64(r.X), 1)
		p.Add(shape.Shape{Kind: shape.Text, Row: t.ticks, Text: Line{Quiet.Say("frames")}})
		p.Add(shape.Shape{Kind: shape.Text, Row: t.bricks, Text: Line{Quiet.Say("steps")}})
		paint(p)
	case playerView:
		scene := Scene{Lanes: []Lane{*l}}
		scene.eachPlayerPicture(r, p, paint)
	case codeView:
		addCode(r, l, p, new(trail))
		paint(p)
	default:
		scene := Scene{Lanes: []Lane{*l}, Axis: axis}
		scene.eachPicture(r, p, new(trail), paint)
	}
}
