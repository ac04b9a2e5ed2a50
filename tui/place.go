package tui

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// Ask opens a field for the frame or the time to go to.
func (s *strip) Ask(run playback.Summary, stack *widget.Focus, goTo func(frame int) error) error {
	switch {
	case run.Following:
		return errors.New("a running game is not kept whole: N and W look back, or replay its file without --follow")
	case run.Overview == nil:
		return errors.New("there is no recording to go about in: open one with --capture")
	}
	submit := func(text string) error {
		frame, err := parsePlace(text, run.Overview)
		if err == nil {
			err = goTo(frame)
		}
		if err == nil {
			stack.Remove(s.prompt)
		}
		return err
	}
	s.prompt = widget.Ask(stack, "go to ", submit,
		widget.Hinted("1200", "a frame", 2), widget.Hinted("45s 1:30", "a time", 2), widget.Hinted("enter", "go", 1), widget.Hinted("esc", "stay", 0))
	return nil
}

var (
	frameNumber = regexp.MustCompile(`^(\d+|\d{1,3}(,\d{3})+)$`)
	clockFace   = regexp.MustCompile(`^(?:(\d+):)?(\d+):([0-5]\d(?:\.\d+)?)$`)
)

func parsePlace(text string, o *playback.Overview) (frame int, err error) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if frameNumber.MatchString(text) {
		frame, _ = strconv.Atoi(strings.ReplaceAll(text, ",", "")) // too large a one comes as the largest
		return frame, nil
	}
	at, err := time.ParseDuration(clockFace.ReplaceAllString(text, "0${1}h${2}m${3}s"))
	switch {
	case err != nil || at < 0:
		return 0, errors.New("type a frame, such as 1200, or a time, such as 45s or 1:30")
	case at > o.Length+time.Second/2: // the length shown is rounded
		return 0, fmt.Errorf("the recording ends at %s", clockTime(o.Length))
	}
	return o.FrameAt(at), nil
}
