package tui

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
)

// ask opens a field in the strip for the frame or the time to go to.
func (s *strip) ask(goTo func(frame int) error) error {
	switch source := s.runs.Source(); {
	case source.Followed():
		return errors.New("a running game is not kept whole: N and W look back, or replay its file without --follow")
	case !source.Recorded():
		return errors.New("there is no recording to go about in: open one with --capture")
	}
	submit := func(text string) error {
		frame, err := parsePlace(text, s.runs.Recording())
		if err != nil {
			return err
		}
		return goTo(frame)
	}
	s.prompt = s.focus.Ask("go to ", submit, hint("1200", "a frame", 2), hint("45s 1:30", "a time", 2), hint("enter", "go", 1), hint("esc", "stay", 0))
	return nil
}

var (
	frameNumber = regexp.MustCompile(`^(\d+|\d{1,3}(,\d{3})+)$`)
	clockFace   = regexp.MustCompile(`^(?:(\d+):)?(\d+):([0-5]\d(?:\.\d+)?)$`)
)

func parsePlace(text string, r *playback.Stretch) (frame int, err error) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if frameNumber.MatchString(text) {
		frame, _ = strconv.Atoi(strings.ReplaceAll(text, ",", "")) // too large a one comes as the largest
		return frame, nil
	}
	switch at, err := time.ParseDuration(clockFace.ReplaceAllString(text, "0${1}h${2}m${3}s")); {
	case err != nil || at < 0:
		return 0, errors.New("type a frame, such as 1200, or a time, such as 45s or 1:30")
	case at > r.Ends+time.Second/2: // the length shown is rounded
		return 0, errors.New("the recording ends at " + clockTime(r.Ends))
	default:
		return r.FrameAt(min(at, r.Ends)), nil
	}
}

// clockTime writes a place in a recording, as parsePlace reads it.
func clockTime(d time.Duration) string {
	switch seconds := int(d.Round(time.Second).Seconds()); {
	case seconds < 60:
		return words.Fixed(d.Seconds(), 1) + " s"
	case seconds < 3600:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	default:
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
}
