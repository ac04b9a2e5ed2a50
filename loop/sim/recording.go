package sim

import (
	"time"
)

// RecordedFrame is what was logged of one frame of a real game.
type RecordedFrame struct {
	// Gap is the time from the previous frame's start to this one's.
	Gap time.Duration
	// Steps counts the fixed steps that the frame ran, and StepTime is how long they took.
	Steps    int
	StepTime time.Duration
	Alpha    float64
	// Note is the game's own word on the frame, such as "gc".
	Note string

	HasSteps, HasStepTime, HasAlpha bool
}

// Recording is a real game's frames, numbered from 1, and what else is known of
// the game. It is kept in columns, since most have only gaps and some have
// millions. It is shared, and must not be changed once a run has it.
type Recording struct {
	// Gaps are never negative. n of them give frames 0 to n.
	Gaps []time.Duration
	// Steps, StepTimes and Alpha are each nil, or as long as Gaps.
	Steps     []int32
	StepTimes []time.Duration
	Alpha     []float64
	// Notes are by frame number.
	Notes map[int]string

	// StepRate is the game's, or 0 to take the scenario's. StepRateFrom says
	// where it was given, and is empty if it is assumed.
	StepRate     float64
	StepRateFrom string
	// Aim is the frame rate that the game aims for, or 0 if that is not known.
	Aim float64
	// CostGiven says that the scenario's step cost is the game's, and no default.
	CostGiven bool
	// Replayed says that the user asked what a loop would do, whatever steps the game logged.
	Replayed bool

	Origin Origin
}

// Origin says what a recording was read from. Its strings may hold any text.
type Origin struct {
	// Column and Process are empty where the format has none.
	File, Format, Column, Unit, Process string
	// Remarks tell what else the file held. Warnings tell what was skipped,
	// guessed or found not to add up.
	Remarks, Warnings []string
}

// Len returns the number of the last frame. It may be called on nil.
func (r *Recording) Len() int {
	if r == nil {
		return 0
	}
	return len(r.Gaps)
}

// HasSteps reports that the game logged its steps. It may be called on nil.
func (r *Recording) HasSteps() bool { return r != nil && r.Steps != nil }

// Frame returns the frame with that number, or an empty one if there is none.
func (r *Recording) Frame(number int) (f RecordedFrame) {
	if number < 1 || number > r.Len() {
		return f
	}
	i := number - 1
	f.Gap, f.Note = r.Gaps[i], r.Notes[number]
	if f.HasSteps = r.Steps != nil; f.HasSteps {
		f.Steps = int(r.Steps[i])
	}
	if f.HasStepTime = r.StepTimes != nil; f.HasStepTime {
		f.StepTime = r.StepTimes[i]
	}
	if f.HasAlpha = r.Alpha != nil; f.HasAlpha {
		f.Alpha = r.Alpha[i]
	}
	return f
}

// Append adds a frame. The first one settles which columns the recording has.
func (r *Recording) Append(f RecordedFrame) {
	first := len(r.Gaps) == 0
	r.Gaps = append(r.Gaps, f.Gap)
	if r.Steps != nil || first && f.HasSteps {
		r.Steps = append(r.Steps, int32(f.Steps))
	}
	if r.StepTimes != nil || first && f.HasStepTime {
		r.StepTimes = append(r.StepTimes, f.StepTime)
	}
	if r.Alpha != nil || first && f.HasAlpha {
		r.Alpha = append(r.Alpha, f.Alpha)
	}
	if f.Note != "" {
		if r.Notes == nil {
			r.Notes = map[int]string{}
		}
		r.Notes[len(r.Gaps)] = f.Note
	}
}

// Slice returns the frames from first to last, numbered from 1 again. They
// share memory with r, but appending to either leaves the other as it is.
func (r *Recording) Slice(first, last int) *Recording {
	part := *r
	part.Gaps, part.Steps = cut(r.Gaps, first, last), cut(r.Steps, first, last)
	part.StepTimes, part.Alpha = cut(r.StepTimes, first, last), cut(r.Alpha, first, last)
	part.Notes = map[int]string{}
	for number, note := range r.Notes {
		if number >= first && number <= last {
			part.Notes[number-first+1] = note
		}
	}
	return &part
}

func cut[T any](column []T, first, last int) []T {
	if column == nil {
		return nil
	}
	return column[first-1 : last : last]
}

// Length returns the time of the last frame.
func (r *Recording) Length() (sum time.Duration) {
	for _, gap := range r.Gaps {
		sum += gap
	}
	return sum
}
