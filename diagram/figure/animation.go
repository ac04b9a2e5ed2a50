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

// take is a stretch of an animation.
type take struct {
	length time.Duration
	// at returns the shot when a share of the take is done.
	at func(done float64) shot
	// poster says that its end shows the event, for a viewer that cannot play.
	poster bool
}

// hold adds a take that stands still.
func (f *Figure) hold(length time.Duration, s shot) {
	f.takes = append(f.takes, take{length: length, at: func(float64) shot { return s }})
}

// play adds a take in which a time passes evenly between two values.
func (f *Figure) play(length, from, to time.Duration, at func(time.Duration) shot) {
	if length > 0 {
		f.takes = append(f.takes, take{length: length, at: func(done float64) shot {
			return at(from + time.Duration(done*float64(to-from)))
		}})
	}
}

// markPoster makes the poster of the animation's end so far.
func (f *Figure) markPoster() {
	if n := len(f.takes); n > 0 {
		f.takes[n-1].poster = true
	}
}

// Animation returns a slide that plays the figure in a loop. It fails if that
// would take more than two minutes or 4 MB.
func (f *Figure) Animation(palette *canvas.Palette) (string, error) {
	var length time.Duration
	for _, t := range f.takes {
		length += t.length
	}
	if length > longestAnimation {
		return "", refuse("--animate: these frames would play for %.0f seconds, and the limit is %.0f: ask for fewer with --frames",
			math.Ceil(length.Seconds()), longestAnimation.Seconds())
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
	for _, t := range f.takes {
		pictures := max(1, math.Round(t.length.Seconds()*float64(rate)))
		for i := 0.0; i < pictures; i++ {
			shots = append(shots, t.at(i/pictures))
		}
		if t.poster {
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
