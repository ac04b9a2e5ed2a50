package figure

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	longestAnimation = 2 * time.Minute
	// In bytes. Above the usual size, an animation has fewer pictures a second.
	usualAnimation, largestAnimation = 1_000_000, 4_000_000
)

// AnimatedSVG returns a slide that plays all the frames in a loop, with no
// script. It fails if that would take more than two minutes or 4 MB.
func (s *Filmstrip) AnimatedSVG(theme string) (string, error) {
	palette, err := canvas.FigurePalette(theme)
	if err != nil {
		return "", err
	}
	takes := s.takes()
	var length time.Duration
	for _, t := range takes {
		length += t.length
	}
	if length > longestAnimation {
		return "", fmt.Errorf("these frames would play for %.0f seconds, and the limit is %.0f", math.Ceil(length.Seconds()), longestAnimation.Seconds())
	}
	var svg string
	for _, rate := range [...]int{25, 15, 10} {
		svg = s.animate(palette, takes, rate)
		if len(svg) <= usualAnimation {
			break
		}
	}
	if len(svg) > largestAnimation {
		return "", fmt.Errorf("these frames would take %.1f MB, and the limit is %d MB", float64(len(svg))/1e6, largestAnimation/1_000_000)
	}
	return svg, nil
}

func (s *Filmstrip) animate(palette *canvas.Palette, takes []take, rate int) string {
	var panels []stripPanel
	var reel canvas.Reel
	for _, t := range takes {
		pictures := max(1, math.Round(t.length.Seconds()*float64(rate)))
		for i := range int(pictures) {
			panels = append(panels, t.at(float64(i)/pictures))
		}
		if t.poster {
			reel.Poster = len(panels) - 1
		}
	}
	f := s.newFigure(palette, axisOf(panels))
	area := f.slideArea(panels)
	for i := range panels {
		picture := canvas.NewSVG(palette)
		f.paint(picture, &panels[i], f.top, area)
		reel.Add(picture)
	}
	f.page.Play(&reel, rate)
	return f.slide()
}

// How long an animation shows the things that a [Script] does not cover.
const (
	usualWait, longestWait = 700 * time.Millisecond, 2500 * time.Millisecond
	lineTime, longestLines = 700 * time.Millisecond, 12 * time.Second
	endTime                = time.Second
)

// animationWatch is a watch speed so slow that a script leaves no hop out.
const animationWatch = 1e-6

// take is a stretch of an animation.
type take struct {
	length time.Duration
	// at returns the moment when a share of it is done.
	at func(done float64) stripPanel
	// poster says that its end shows the event, for a viewer that cannot play.
	poster bool
}

func hold(length time.Duration, p stripPanel) take {
	return take{length: length, at: func(float64) stripPanel { return p }}
}

func (s *Filmstrip) takes() []take {
	if s.story != nil {
		return s.story.takes(s.view)
	}
	event := slices.IndexFunc(s.shots, func(one shot) bool { return one.frames.Back(0).Notable() || one.frames.Back(0).Stall > 0 })
	if event < 0 {
		event = len(s.shots) - 1
	}
	var takes []take
	for i := range s.shots {
		takes = append(takes, s.takesOf(i)...)
		if i == event && len(takes) > 0 {
			takes[len(takes)-1].poster = true
		}
	}
	return takes
}

func (s *Filmstrip) takesOf(i int) (takes []take) {
	shot := s.shots[i]
	f := shot.frames.Back(0)
	if s.view == codeView {
		lines := scene.Lines(&f.Frame)
		for _, beat := range lines {
			takes = append(takes, hold(min(lineTime, longestLines/time.Duration(len(lines))), shot.at(beat)))
		}
		return takes
	}
	if len(shot.frames) > 1 {
		takes = append(takes, shot.wait())
	}
	if shot.script.Length() > 0 {
		takes = append(takes, shot.playOut())
	}
	if i+1 == len(s.shots) || s.shots[i+1].frames.Back(1) != f {
		takes = append(takes, hold(endTime, shot.captioned(scene.Beat{Stage: scene.Resting})))
	}
	return takes
}

// captioned returns the panel for a beat, with the caption that the screen has for it.
func (s shot) captioned(beat scene.Beat) stripPanel {
	p := s.at(beat)
	p.caption = diagram.PlayingCaption(&s.frames.Back(0).Frame, beat)
	return p
}

// wait shows the time passing from the frame before to this one.
func (s shot) wait() take {
	next, before := s.frames.Back(0), shot{label: s.label, frames: s.frames[:len(s.frames)-1]}
	p := before.captioned(scene.Beat{})
	from := p.lanes[0].Now
	p.lanes[0].Past = false
	p.lanes[0].Pending = sim.Pending{
		Settings: *next.Settings, Paused: next.Paused, Asleep: next.Woke, Due: next.Time, Begins: next.Time - next.Slept,
		Limited: next.Limited, Overslept: next.Overslept,
	}
	usual := 1 / next.Settings.StepRate
	if next.Kind().FollowsDisplay {
		usual = min(usual, 1/next.Settings.Display)
	}
	length := time.Duration(min(float64(usualWait)*(next.Time-from).Seconds()/usual, float64(longestWait)))
	return take{length: length, at: func(done float64) stripPanel {
		now := p
		now.lanes = slices.Clone(p.lanes)
		now.lanes[0].Now = from + time.Duration(done*float64(next.Time-from))
		// A hitch begins once the work of the frame before is over.
		if next.Hitch > 0 && now.lanes[0].Now >= before.frames.Back(0).End() {
			now.lanes[0].Pending.Hitch = next.Hitch
			now.caption = diagram.HitchCaption
		}
		return now
	}}
}

// playOut shows the beats of the frame's script.
func (s shot) playOut() take {
	length := s.script.Length()
	return take{length: length, at: func(done float64) stripPanel {
		return s.captioned(s.script.BeatAt(time.Duration(done * float64(length))))
	}}
}
