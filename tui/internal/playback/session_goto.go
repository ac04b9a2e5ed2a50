package playback

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// GoTo holds the picture on a frame of the recording. A loop cannot run
// backwards, so it may have to replay the capture up to there.
func (m *Session) GoTo(frame int) error {
	if m.Following() {
		m.player.GoTo(frame)
		return nil
	}
	if last := m.overview.Frames(); frame > last {
		return fmt.Errorf("the last frame is %d", last)
	}
	// The history would show what the old settings did.
	every, second := m.Log()
	edited := slices.ContainsFunc(slices.Concat(every, second), func(e sim.Entry) bool { return e.Action.ChangesSetting() })
	stale := edited && frame < m.Totals().Frames
	if !stale {
		kept := m.player.GoTo(frame)
		if kept {
			return nil
		}
	}
	s := m.scenario
	a, b := m.editedSettings()
	s.Settings = a
	if s.Vs != nil {
		s.Vs = &presets.Versus{Changes: b.Changes(a), Entries: s.Vs.Entries}
	}
	if err := m.restart(s); err != nil {
		return err
	}
	if edited {
		m.notices.Say("Replayed from the start, with your settings")
	}
	m.player.GoTo(frame)
	return nil
}

// GoToWorst goes to the longest frame of the capture, or of what is kept of a running game.
func (m *Session) GoToWorst() error {
	if m.overview != nil {
		return m.GoTo(m.overview.Worst)
	}
	if !m.Following() {
		return errors.New("there is no recording to find the worst frame of: open one with --capture")
	}
	first, gaps := m.Kept()
	if len(gaps) == 0 {
		return errors.New("no frame has come yet")
	}
	m.player.GoTo(first + slices.Index(gaps, slices.Max(gaps)))
	return nil
}

// Jump holds the picture on the next event in that direction.
func (m *Session) Jump(direction int) error {
	m.Long = m.longFrame()
	err := m.player.Jump(direction, m.Replaying())
	if err != nil && direction < 0 && m.overview != nil {
		if frame := m.overview.LongBefore(m.Status().Frame); frame > 0 {
			return m.GoTo(frame)
		}
	}
	return err
}

func (m *Session) longFrame() time.Duration {
	if m.overview != nil {
		return m.overview.Long
	}
	if m.Following() {
		if _, gaps := m.Kept(); len(gaps) > 0 {
			return LongAmong(gaps)
		}
	}
	return 0
}
