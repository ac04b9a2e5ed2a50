package sim

// Source says where a run's frames come from, and so what is known about them.
// Code outside this package asks it, and never which loop is running. The zero
// value is a built-in loop on the simulated display, of which all is known.
type Source struct {
	Clock Clock
	Steps StepSource
}

// Clock says where a run's frame times come from.
type Clock uint8

// The clocks.
const (
	SimulatedClock Clock = iota // the simulated display
	LiveClock                   // the caller, as real time passes
	RecordedClock               // a capture
	FollowedClock               // a game that is running now
)

// StepSource says who decides how many steps a frame runs.
type StepSource uint8

// The sources of steps.
const (
	ModelSteps  StepSource = iota // a built-in loop
	UserSteps                     // a user's script or program
	LoggedSteps                   // the game that made a recording
)

// Live reports that frames come with the caller's ticks.
func (s Source) Live() bool { return s.Clock == LiveClock }

// Recorded reports that the frame times are a real game's, captured or followed.
func (s Source) Recorded() bool { return s.Clock >= RecordedClock }

// Followed reports that the game is still making its recording.
func (s Source) Followed() bool { return s.Clock == FollowedClock }

// Predicted reports a loop that replays a game's frame times, so that its
// steps are not the game's.
func (s Source) Predicted() bool { return s.Recorded() && !s.Logged() }

// Logged reports that the steps are those that the game logged. No setting or
// action can change them.
func (s Source) Logged() bool { return s.Steps == LoggedSteps }

// Editable reports that the loop is the user's code, which can be edited and checked.
func (s Source) Editable() bool { return s.Steps == UserSteps }

// KnowsRules reports that the loop itself tells of its leftover, clamps and
// panics. Otherwise only its steps and draws are seen: see [Frame.Observed].
// The leftover, the steps owed and the time lost are then inferred.
func (s Source) KnowsRules() bool { return s.Steps == ModelSteps }

// KnowsCosts reports that the settings' costs are what delays the frames.
func (s Source) KnowsCosts() bool { return !s.Recorded() }

// KnowsCode reports that there are lines, or at least calls, to show.
func (s Source) KnowsCode() bool { return !s.Logged() }

// KnowsMotion reports that the drawn positions are known.
func (s Source) KnowsMotion() bool { return !s.Logged() }

// Clock returns the clock that [NewRun] gives the scenario.
func (s *Scenario) Clock() Clock {
	switch {
	case s.Recording.Len() > 0:
		return RecordedClock
	case s.Recording != nil:
		return FollowedClock
	}
	return SimulatedClock
}

// Source returns that of the run that [NewRun] makes of the scenario.
func (s *Scenario) Source() Source {
	if _, logged := s.Own.(loggedLoop); logged {
		return Source{s.Clock(), LoggedSteps}
	}
	return Source{s.Clock(), s.Settings.kind().Steps}
}

// KnowsAlpha reports that Alpha is the loop's own, and not inferred or absent.
func (f *Frame) KnowsAlpha() bool {
	return f.Source.KnowsRules() && f.Kind().Accumulates || f.Observed().GaveAlpha
}
