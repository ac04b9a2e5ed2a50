package figure

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

const (
	longestAnimation = 2 * time.Minute
	// In bytes. Above the usual size, an animation has fewer pictures a second.
	usualAnimation, largestAnimation = 1_000_000, 4_000_000
	// longestWait is the most that the wait for one frame is watched.
	longestWait = 2500 * time.Millisecond
)

// take is a stretch of an animation. It plays for length, and meanwhile calls at
// with times that go evenly from from to to.
type take struct {
	length, from, to time.Duration
	at               func(time.Duration) shot
}

func (f *Figure) play(t take) {
	if t.length > 0 {
		f.takes, f.length = append(f.takes, t), f.length+t.length
	}
}

// hold adds a take that stands still.
func (f *Figure) hold(length time.Duration, s shot) {
	f.play(take{length: length, at: func(time.Duration) shot { return s }})
}

// Animation returns a slide that plays the figure in a loop. It fails if that
// would take more than two minutes or 4 MB.
func (f *Figure) Animation(palette *canvas.Palette) (string, error) {
	if f.length > longestAnimation {
		return "", refuse("--animate: these frames would play for %.0f seconds, and the limit is %.0f: ask for fewer with --frames",
			math.Ceil(f.length.Seconds()), longestAnimation.Seconds())
	}
	var svg string
	for _, rate := range []int{25, 15, 10} {
		if svg = f.animate(palette, rate); len(svg) <= usualAnimation {
			break
		}
	}
	if len(svg) > largestAnimation {
		return "", refuse("--animate: these frames would take %.1f MB, and the limit is %d MB: ask for fewer with --frames",
			float64(len(svg))/1e6, largestAnimation/1_000_000)
	}
	return svg, nil
}

// animate draws so many pictures for each second.
func (f *Figure) animate(palette *canvas.Palette, rate int) string {
	var shots []shot
	var reel canvas.Reel
	for n, t := range f.takes {
		pictures := max(1, math.Round(t.length.Seconds()*float64(rate)))
		for i := 0.0; i < pictures; i++ {
			shots = append(shots, t.at(t.from+time.Duration(i/pictures*float64(t.to-t.from))))
		}
		if n+1 == f.poster {
			reel.Poster = len(shots) - 1
		}
	}
	shareAxis(shots)
	p := f.newPage(palette)
	area := p.slideArea(shots)
	for _, s := range shots {
		picture := canvas.NewSVG(palette)
		p.paint(picture, &s, p.top, area)
		reel.Add(picture)
	}
	p.svg.Play(&reel, rate)
	return p.finishSlide()
}
