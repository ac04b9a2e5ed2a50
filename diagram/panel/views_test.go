package panel

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

func TestFilesTakeTheNamesOfTheTable(t *testing.T) {
	for _, name := range append(Names(), "ledger", "history", "motion") {
		if s, err := presets.Read(strings.NewReader("view = '" + name + "'")); err != nil || s.View != name {
			t.Errorf("%s: %v", name, err)
		}
	}
	_, err := presets.Read(strings.NewReader("\nview = 'moton'"))
	if text := fmt.Sprint(err); !strings.Contains(text, "line 2") || !strings.Contains(text, "did you mean motion?") {
		t.Errorf("a wrong name gives %v", err)
	}
}

func TestTabsFollowTheSource(t *testing.T) {
	logged := sim.Source{Clock: sim.RecordedClock, Steps: sim.LoggedSteps}
	if tabs := Tabs(sim.Source{}); slices.Contains(tabs, Frames) || !slices.Contains(tabs, Code) {
		t.Errorf("a simulation has %v", tabs)
	}
	if tabs := Tabs(logged); tabs[0] != Frames || slices.Contains(tabs, Code) {
		t.Errorf("a game's log has %v", tabs)
	}
	if got := []string{NextTab(Tabs(sim.Source{}), "jump"), NextGamePanel(Diagram), NextGamePanel("motion")}; !slices.Equal(got, []string{Stats, Game, "jump"}) {
		t.Errorf("the next views are %v", got)
	}
}

func TestAViewIsAFigureByDefault(t *testing.T) {
	l := at(t, "", 5, scene.Beat{})
	f := Named("motion").Figure()
	if text := picture(f.Draw, 78, f.Rows(sceneOf(l), 9), l); !strings.Contains(text, "with alpha") {
		t.Errorf("it draws\n%s", text)
	}
}

func TestPanelsAreApartAtAnySize(t *testing.T) {
	l := at(t, "", 1, scene.Beat{})
	rapid.Check(t, func(r *rapid.T) {
		area := canvas.Rect{Y: 3, W: rapid.IntRange(0, 200).Draw(r, "width"), H: rapid.IntRange(0, 60).Draw(r, "height")}
		s := sceneOf(slices.Repeat([]scene.Lane{l}, rapid.IntRange(1, 2).Draw(r, "runs"))...)
		for _, name := range Names() {
			end := area.Y
			for _, slot := range Arrange(Request{View: name, Scene: s, Area: area, ScreenHeight: area.H + 3, CaptionRows: 1}) {
				if slot.area.Y < end || slot.area.H < 0 || slot.area.Bottom() > area.Bottom() {
					r.Fatalf("%s of %s is at %+v, after row %d", slot.name, name, slot.area, end)
				}
				end = slot.area.Bottom()
			}
		}
	})
}

func TestRowsAreSharedByRank(t *testing.T) {
	// Each is a slot's gap and its height.
	for height, want := range map[int]string{
		4:  "0+4 0+0 0+0",
		8:  "0+7 0+0 0+1",
		12: "0+7 0+4 0+1",
		18: "0+12 1+4 0+1",
		23: "0+15 1+4 1+1",
		40: "0+15 2+4 2+1",
	} {
		l := Layout{{Rows: Rows{6, 12, 15}, noGap: true}, {Rows: Rows{1, 2, 0}, perRun: true, rank: 2}, {Rows: Rows{Least: 1}, rank: 1}}
		l.share(height, 2)
		var got []string
		for _, s := range l {
			got = append(got, fmt.Sprintf("%d+%d", s.gap, s.area.H))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("in %d rows: got %v, want %s", height, got, want)
		}
	}
}
