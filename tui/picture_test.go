package tui

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/presets"
)

// eachTick lets time pass, and calls look after every tick.
func (d *desk) eachTick(length time.Duration, look func()) {
	for end := d.clock.Add(length); d.clock.Before(end); {
		d.tick()
		look()
	}
}

func wordsOf(text string) []string {
	return slices.DeleteFunc(strings.Fields(text), func(word string) bool { return !strings.ContainsFunc(word, unicode.IsLetter) })
}

func TestTheFirstScreenHasFewWords(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ w, h, most int }{{80, 24, 65}, {120, 40, 75}} {
		d := sit(t, Config{}).size(c.w, c.h)
		count := func() {
			if n := len(wordsOf(d.screen())); n > c.most {
				t.Fatalf("%d words at %d×%d, want at most %d:\n%s", n, c.w, c.h, c.most, d.screen())
			}
		}
		count()
		d.shows("alpha")
		d.eachTick(8*time.Second, func() { // the lane's page turns in this time
			count()
			d.shows("game time", "real time", "ahead", "step due", "leftover", "frames +▼", "panics 0", "clamps 0", "step rate 60", "time scale 1", "max fps off")
		})
	}
}

func TestAHitchPlaysInBeats(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{}).play("h")
	var beats []scene.Beat
	var captions []string
	stayed := map[string]time.Duration{}
	last := d.clock
	d.eachTick(12*time.Second, func() {
		lane := d.scene.Lanes[0]
		if lane.Pending.Hitch > 0 || lane.History.Back(0).Panicked && lane.Beat.Stage != scene.Flowing {
			beats = append(beats, scene.Beat{Stage: lane.Beat.Stage, Hop: lane.Beat.Hop})
		}
		caption := flat(d.panel(panel.CaptionSlot))
		captions = append(captions, caption)
		stayed[caption] += d.clock.Sub(last)
		last = d.clock
	})

	want := []scene.Beat{{Stage: scene.Flowing}, {Stage: scene.Counting}}
	for hop := 1; hop <= 5; hop++ {
		want = append(want, scene.Beat{Stage: scene.Hopping, Hop: hop})
	}
	want = append(want, scene.Beat{Stage: scene.Dropping}, scene.Beat{Stage: scene.Resting})
	beats = slices.Compact(beats)
	if !slices.Equal(beats, want) {
		t.Errorf("the beats are %v, want %v", beats, want)
	}

	captions = slices.Compact(captions)
	d.check(strings.Join(captions, "\n"), []string{`No frame comes.*\n.*That is 7 steps owed.*\n7 steps owed, 5 allowed.*\n.*Press h\.$`})
	for _, caption := range captions {
		if stayed[caption] < 1500*time.Millisecond {
			t.Errorf("%q stays for %v", caption, stayed[caption])
		}
	}
}

func TestOnlyViewsWithTheDiagramWaitForBeats(t *testing.T) {
	t.Parallel()
	for view, want := range map[string]bool{panel.Diagram: true, panel.Timeline: true, panel.Code: true, panel.Game: false, panel.Stats: false} {
		d, waited := sit(t, Config{}).view(view).play("h"), false
		d.eachTick(4*time.Second, func() { waited = waited || d.runs.Status().PlayingOut })
		if panics := d.runs.Totals().Panics; waited != want || panics != 1 {
			t.Errorf("in %s: beats %v, and %d panics", view, waited, panics)
		}
	}
}

func TestTheArrowsWalkMovesOrLines(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{}).play("space h >")
	d.play("left left").shows("owed. Step 5 moves").play("left").shows("owed. Step 4 moves")
	if d.play("v v right").scene.Lanes[0].Beat.Line == 0 {
		t.Errorf("the code view is on no line:\n%s", d.screen())
	}
}

func TestEachKeyChangesThePicture(t *testing.T) {
	t.Parallel()
	for _, key := range strings.Fields("h H o s t m") {
		t.Run(key, func(t *testing.T) {
			pressed, left := sit(t, Config{}).play("1s "+key), sit(t, Config{}).play("1s")
			// A row that comes or goes is no change of the picture.
			rows := func(d *desk) []string { return strings.Fields(d.panel(panel.PictureSlot)) }
			changed := 0
			pressed.eachTick(2*time.Second, func() {
				left.tick()
				changed += btoi(!slices.Equal(rows(pressed), rows(left)))
			})
			if changed < 15 {
				t.Errorf("the picture differs in only %d ticks:\n%s", changed, pressed.screen())
			}
		})
	}
}

func TestAClickOnTheRingSaysWhatItIs(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{}).play("space")
	for y := range d.height {
		// The ring is above its name.
		if before, _, found := strings.Cut(d.row(y), "game time"); found && y < d.picture.layout.Area(panel.CaptionSlot).Y {
			d.Update(tea.MouseMsg{X: len([]rune(before)) + 4, Y: y - 2, Button: tea.MouseButtonLeft})
		}
	}
	d.shows(`The ring is game time. It is 0\.\d\d steps ahead of the white bar`)
}

func TestACaptionIsOneLineAboutThePictureInView(t *testing.T) {
	t.Parallel()
	for _, name := range presets.Names() {
		if rows := sit(t, Config{Scenario: preset(t, name)}).picture.layout.Area(panel.CaptionSlot).H; rows != 1 {
			t.Errorf("%s has a caption of %d rows", name, rows)
		}
	}
	sit(t, Config{}).play("v").shows("ahead of").play("v v").shows("!ahead of", "Each frame runs")
}

func TestAClickOnTheHistoryHoldsThatFrame(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{}).view("history").play("h 15s").shows("!PANIC", "!HELD")
	d.mouse(tea.MouseButtonLeft, "5·").shows("HELD", "PANIC", "7 steps owed")
}
