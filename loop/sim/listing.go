package sim

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/loop/words"
)

// Listing returns the loop as a script for the [Own] loop. It is the text of
// [Frame.Code]. The error says why these settings cannot be written as one.
//
// The script takes the same steps as the loop, with two exceptions that keep it
// plain. It makes no allowance for rounding when the leftover is exactly a
// step, and two presses that wait for a step count as one.
func (s *Settings) Listing(withButton bool) (script string, err error) {
	settings := s.inEffect(SimulatedClock)
	if err := settings.whyNoScript(); err != nil {
		return "", err
	}
	f := Frame{Settings: &settings, HasButton: withButton}
	for _, line := range f.Code(0) {
		script += line.Text + "\n"
	}
	return script, nil
}

func (s *Settings) whyNoScript() error {
	switch kind := s.kind(); {
	case s.Loop == Own:
		return errors.New("your own loop has its own code")
	case !kind.FollowsDisplay:
		return fmt.Errorf("the %s loop sleeps by more rules than its code here shows. Try the accumulator", s.Loop)
	case kind.engine != nil:
		return fmt.Errorf("the %s loop has more rules than its code here shows. Try the accumulator", s.Loop)
	case s.TimeScale == 0 && !kind.Accumulates:
		return errors.New("this loop runs no step at time scale 0, so there is nothing to write")
	}
	for _, setting := range table {
		if setting.noScript != "" && setting.Value(s) != 0 {
			return fmt.Errorf("%s cannot be written as a script: %s. Turn it off first", setting.Label(), setting.noScript)
		}
	}
	return nil
}

// script puts the lines that set a loop up above those of its frame. Empty ones are left out.
func (f *Frame) script(setup []string, frame ...[]CodeLine) (lines []CodeLine) {
	for _, text := range setup {
		if text != "" {
			lines = append(lines, CodeLine{Text: text})
		}
	}
	return append(lines, block(CodeLine{Text: "while True:"}, true, slices.Concat(frame...)...)...)
}

func (f *Frame) stepSetup() string { return "step = 1 / " + words.Exact(f.Settings.StepRate) }

func (f *Frame) scaleSetup() string { return textIf(f.Scale() != 1, "scale = "+words.Exact(f.Scale())) }

// advanceCode is a frame's one update, of that length.
func (f *Frame) advanceCode(length, value string) []CodeLine {
	update := CodeLine{Role: CodeStep, Text: "current = update(" + length + textIf(f.HasButton, ", pressed()") + ")", Value: value}
	return append([]CodeLine{update}, f.drawCode("draw(current)", f.inMs(f.DrawTime))...)
}
