package diagram

// Parts is a set of the picture's parts, for a lesson to hide or point at.
type Parts uint32

// partNames gives each name the things that it covers.
var partNames = map[string][]part{
	"clock":    {clock},
	"ring":     {theRing},
	"time":     {passingTime},
	"step":     {aStep, earlierFrames},
	"due":      {stepDue, sweetSpot, stepBars},
	"ahead":    {aheadFigure},
	"leftover": {leftover, timeSince},
	"alpha":    {alpha},
	"guards":   {panicked, dropped, cutOff},
	"errors":   {motionErrors},
	"guess":    {extrapolatedLane},
}

// AllParts holds every part that has a name.
var AllParts = func() (all Parts) {
	for name := range partNames {
		all |= PartsNamed(name)
	}
	return all
}()

// PartsNamed returns a set from names: clock, ring, time, step, due, ahead,
// leftover, alpha and guards, and of the motion lanes, errors and guess.
// Others add nothing.
func PartsNamed(names ...string) (set Parts) {
	for _, name := range names {
		for _, p := range partNames[name] {
			set |= 1 << p
		}
	}
	return set
}

func (l *Lane) hides(p part) bool { return l.Hidden&(1<<p) != 0 }
