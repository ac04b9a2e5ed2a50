package tui

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/player"
	"github.com/hitchlab/hitchlab/tui/internal/tutor"
)

// chrome is the text around the diagram. Composing it costs more than drawing
// every panel, so it is kept until something that it shows has changed.
type chrome struct {
	stale bool // set by any key
	shows chromeState

	title, header, about, controls, side, footer, card string

	status              player.Status
	aboutRows, cardRows int
	labels              [2]string
}

type chromeState struct {
	width, height int
	settings      [2]sim.Settings
	held, ended   bool
	phase         tutor.Phase
}

func (m *model) refreshChrome(scene *diagram.Scene) {
	c, status := &m.chrome, m.player.Status()
	now := chromeState{width: m.width, height: m.height, held: status.Held, ended: status.Ended}
	for i := range scene.Lanes {
		now.settings[i] = scene.Lanes[i].Pending.Settings
	}
	if m.tutor != nil {
		now.phase = m.tutor.Phase()
	}
	if !status.Held && !m.replaying() {
		status.Frame = 0 // not shown
	}
	shown := &now.settings[len(scene.Lanes)-1]
	stale := c.stale || now != c.shows
	if stale {
		m.compose(*shown, now.settings[0])
	}
	if stale || status != c.status {
		c.header = spread(c.title, m.clockLabel(status), m.width-2)
	}
	c.stale, c.shows, c.status = false, now, status

	for i := range scene.Lanes {
		scene.Lanes[i].Label = c.labels[i]
	}
	if f := scene.Lanes[len(scene.Lanes)-1].History.Back(0); f != nil {
		// Once shown it stays, or the panels would jump with each pile of chores.
		m.pacing = m.pacing || f.Chores > 0 || shown.Snap > 0 || shown.HalfRate || shown.Budget > 0
	}
}

func (m *model) compose(shown, pinned sim.Settings) {
	c, width := &m.chrome, m.mainWidth()
	name := diagram.Printable(cmp.Or(m.scenario.Name, "defaults"))
	c.title = firstThatFits(m.width-38,
		bold.Render("hitchlab")+"  "+name+" · "+shown.Loop.String()+" loop",
		bold.Render("hitchlab")+"  "+name+" · "+shown.Loop.String(),
		name+" · "+shown.Loop.String(),
		name)
	c.about = prose(m.aboutText(), width)
	c.aboutRows = lineCount(c.about)
	if short := "Press h to cause a hitch."; c.aboutRows > 1 && m.height < 20 && strings.HasSuffix(m.scenario.About, short) {
		c.about, c.aboutRows = short, 1
	}
	if m.controls.picked != unpicked && !m.hasSide() {
		c.about = wrap(m.pickedHelp(), width)
	}
	c.controls, c.footer = m.controlsLine(&shown), m.footerLine()
	if m.hasSide() {
		c.side = m.sidePanel(&shown)
	}
	c.card, c.cardRows, c.labels = "", 0, [2]string{}
	if m.tutor != nil {
		c.card, c.cardRows = m.cardPanel(width)
	}
	if m.comparing() {
		c.labels = runLabels(&pinned, &shown, width/2)
	}
}

func (m *model) aboutText() string {
	if m.replaying() && m.player.Status().Ended {
		return "The recording has ended. ← and N walk back through it, and r plays it again."
	}
	return cmp.Or(m.scenario.About, m.scenario.Title, "Time pulls the game left; each step hops it right. Press h to cause a hitch.")
}

// runLabels names each run by the settings in which the two differ.
func runLabels(a, b *sim.Settings, width int) (labels [2]string) {
	changes := b.Changes(*a)
	for i, settings := range []*sim.Settings{a, b} {
		var parts []string
		for _, change := range changes {
			s := change.Setting()
			parts = append(parts, label(s)+" "+s.Show(s.Value(settings)))
		}
		labels[i] = "AB"[i : i+1]
		if len(parts) > 0 && width > 24 {
			labels[i] = ansi.Truncate(labels[i]+": "+strings.Join(parts, ", "), width, "…")
		}
	}
	return labels
}

// clockLabel says which clock runs, and how fast.
func (m *model) clockLabel(s player.Status) string {
	clock := "simulated display"
	position := "frame " + strconv.Itoa(s.Frame)
	if m.replaying() {
		position += " of " + strconv.Itoa(len(m.scenario.Capture))
		clock = position
	}
	watch := "watch " + presets.FormatWatch(m.player.Watch)
	var short string
	switch {
	case s.Seeking:
		clock, short = position, "seeking…"
	case s.Held && s.Ended && m.replaying() && s.Frame >= len(m.scenario.Capture):
		clock, short = position, inverse.Render(" END ")
	case s.Held:
		clock, short = position, inverse.Render(" HELD ")
	case m.live:
		clock, short = "real time", fmt.Sprintf("live %.4g Hz", m.player.TickRate())
	case s.FastForward > 0:
		short = warn.Render("fast-forward")
	case s.Lagging:
		short = warn.Render("slower than " + watch)
	default:
		return firstThatFits(m.width/2, clock+" · "+bold.Render("-/+")+" "+watch, clock+" · "+watch, watch)
	}
	return firstThatFits(m.width/2, clock+" · "+short, short)
}
