package cli

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	defaultLength = 10 * time.Second
	mostFrames    = 1_000_000_000_000
)

// spanFlags say how much run and sweep play.
type spanFlags struct {
	length time.Duration
	frames int
}

func (f *spanFlags) register(cmd *cobra.Command) {
	addFlag(cmd, &f.length, "for", "TIME", "Run up to and including this time; default 10s, or a whole capture.", sim.ParseDuration)
	addFlag(cmd, &f.frames, "frames", "N", "Run this many frames, frame 0 included.", countUpTo(mostFrames))
}

func (f *spanFlags) span(cmd *cobra.Command, recorded bool) judge.Span {
	switch {
	case cmd.Flags().Changed("for"):
		return judge.Span{For: f.length, Frames: f.frames}
	case f.frames > 0 || recorded:
		return judge.Span{For: sim.Horizon, Frames: f.frames, Whole: f.frames == 0}
	}
	return judge.Span{For: defaultLength}
}
