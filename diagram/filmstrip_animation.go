package diagram

import (
	"fmt"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
)

const (
	longestAnimation = 2 * time.Minute
	// In bytes. Above the usual size, an animation has fewer pictures a second.
	usualAnimation, largestAnimation = 1_000_000, 4_000_000
)

// AnimatedSVG returns a slide that plays all the frames in a loop, with no
// script. It fails if that would take more than two minutes or 4 MB.
func (s *Filmstrip) AnimatedSVG(theme string) (string, error) {
	palette, err := figurePalette(theme)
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

func (s *Filmstrip) animate(palette *cells.Palette, takes []take, rate int) string {
	var panels []panel
	for _, t := range takes {
		pictures := max(1, math.Round(t.length.Seconds()*float64(rate)))
		for i := range int(pictures) {
			panels = append(panels, t.at(float64(i)/pictures))
		}
	}
	f := s.newFigure(palette, axisOf(panels))
	area := f.slideArea(panels)
	var reel shape.Reel
	for i := range panels {
		picture := shape.NewSVG(palette)
		f.paint(picture, &panels[i], f.top, area)
		reel.Add(picture)
	}
	f.page.Play(&reel, rate)
	return f.slide()
}
