package diagram

import (
	"strconv"
	"strings"

	"github.com/muesli/termenv"

	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// mostPanelHops is the most steps of a frame that each get a panel.
	mostPanelHops = 8
	// The rows of a panel's picture, and an SVG panel's columns.
	textRows, svgRows, svgColumns = 9, 12, 80
)

// Filmstrip is a numbered series of timing diagrams, one a move.
type Filmstrip struct {
	title  string
	panels []panel
}

type panel struct {
	label string
	lane  Lane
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

// Add appends a panel for each move of the frame. The label, if there is one,
// tells the runs of a comparison apart.
func (s *Filmstrip) Add(label string, frame sim.Frame) {
	var frames film
	if n := len(s.panels); n > 0 && s.panels[n-1].label == label && s.panels[n-1].lane.History.Back(0).Index == frame.Index-1 {
		frames, _ = s.panels[n-1].lane.History.(film)
	}
	frames = append(frames, &Record{Frame: frame})
	for _, beat := range moveBeats(&frame, mostPanelHops) {
		s.panels = append(s.panels, panel{label, Lane{
			History: frames, Beat: beat, Now: beat.Time(&frame), Past: true,
			Pending: sim.Pending{Settings: *frame.Settings, Paused: frame.Paused}, PanicLit: frame.Panicked, ClampLit: frame.Clamped,
		}})
	}
}

// axis is the same for every panel, so that they can be compared.
func (s *Filmstrip) axis() Axis {
	all := Scene{}
	for _, p := range s.panels {
		all.Lanes = append(all.Lanes, p.lane)
	}
	return all.Fit()
}

// heading numbers a panel and names its frame.
func (p *panel) heading(number int) Line {
	f, run := p.lane.History.Back(0), ""
	if p.label != "" {
		run = p.label + ", "
	}
	return Line{Strong.Say(strconv.Itoa(number) + ". "), Quiet.Say(run + capital(f.Settings.Loop.Kind().Turn()) + " " + strconv.Itoa(f.Index))}
}

func (p *panel) caption() Line {
	return Line{Plain.Say(tell(&p.lane.History.Back(0).Frame, p.lane.Beat))}
}

// Text returns the filmstrip as lines of that width.
func (s *Filmstrip) Text(width int, theme Theme) string {
	var out strings.Builder
	c, axis := Canvas{Theme: theme}, s.axis()
	c.Reset(width, 1)
	c.Write(Rect{0, 0, width, 1}, Line{Strong.Say(s.title)})
	out.WriteString(c.String() + "\n")
	for i, p := range s.panels {
		c.Reset(width, 3+textRows)
		c.Write(Rect{0, 1, width, 2}, p.heading(i+1), p.caption())
		c.Timing(Rect{0, 3, width, textRows}, &Scene{Lanes: []Lane{p.lane}, Axis: axis})
		out.WriteString(c.String() + "\n")
	}
	return out.String()
}

// SVG returns the filmstrip as a picture for slides. It has no script and no
// link, and users' text stays text.
func (s *Filmstrip) SVG() string {
	const margin, titleRows, panelRows = 2, 3, svgRows + 4
	theme, _ := NewTheme("light", termenv.TrueColor) // it is built in
	across := min(max(1, len(s.panels)), 2)
	down := (len(s.panels) + across - 1) / across
	out := shape.NewSVG(s.title, across*(svgColumns+margin)+margin, titleRows+down*panelRows, theme.palette)
	out.Write(margin, 1, Line{Strong.Say(s.title)})
	axis := s.axis()
	for i, p := range s.panels {
		x, y := margin+i%across*(svgColumns+margin), titleRows+i/across*panelRows
		out.Write(x, y, p.heading(i+1))
		out.Write(x, y+1, p.caption())
		scene := Scene{Lanes: []Lane{p.lane}, Axis: axis}
		scene.eachPicture(Rect{x, y + 2, svgColumns, svgRows}, new(shape.Picture), new(trail), out.Paint)
	}
	return out.String()
}
