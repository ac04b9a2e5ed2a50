package tui

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/presets"
)

// laneShows is shows for the player's lane alone.
func (d *desk) laneShows(patterns ...string) *desk {
	d.t.Helper()
	return d.check(d.panel(panel.PlayerSlot), patterns)
}

var laneEvents = regexp.MustCompile(`frozen|leap|lost \d`)

// laneTells lets time pass, and checks the events that the lane names, in the order that they first appear.
func (d *desk) laneTells(length time.Duration, want string) *desk {
	d.t.Helper()
	var told []string
	d.eachTick(length, func() {
		for _, event := range laneEvents.FindAllString(d.panel(panel.PlayerSlot), -1) {
			event, _, _ = strings.Cut(event, " ")
			if !slices.Contains(told, event) {
				told = append(told, event)
			}
		}
	})
	// The leap and the loss come together, in whichever rows have room.
	slices.Sort(told[min(1, len(told)):])
	if got := strings.Join(told, " "); got != want {
		d.t.Errorf("the lane told %q, want %q:\n%s", got, want, d.screen())
	}
	return d
}

func TestTheLaneReadsInEveryThemeAndGlyphSet(t *testing.T) {
	t.Parallel()
	for _, name := range canvas.ThemeNames() {
		for glyphs, marks := range map[string][]string{
			"braille": {"███", "┬", "»", "┌─┐", braille},
			"blocks":  {"███", "┬", "»", "┌─┐", "!" + braille},
			"ascii":   {"###", ">>", `![^\x00-\x7f]`, `!\?`},
		} {
			t.Run(name+"/"+glyphs, func(t *testing.T) {
				look := theme(t, name)
				look.Blocks, look.ASCII = glyphs == "blocks", glyphs == "ascii"
				d := sit(t, Config{Theme: look}).play("2s").laneShows("previous +current", `alpha 0\.\d\d`, "!on time")
				d.play("h 2s").laneShows("frozen", "on time", "!lost")
				d.play("5s").laneShows("leap", `lost \d`, "on time", "!frozen").laneShows(marks...)
			})
		}
	}
}

func TestTheLaneTellsOfAHitchOnBothClocks(t *testing.T) {
	t.Parallel()
	sit(t, Config{}).laneTells(2*time.Second, "").play("h").laneTells(9*time.Second, "frozen leap lost")
	// In real time the leap is too short for its name, and is a gap in the dots.
	live := sit(t, Config{Live: true}).laneTells(2*time.Second, "").laneShows("!" + braille + " +" + braille)
	live.play("h").laneTells(time.Second, "frozen lost").laneShows(braille + " +" + braille)
}

func TestEachComparedRunHasItsOwnLane(t *testing.T) {
	t.Parallel()
	// A has no limit on its steps, and so loses nothing.
	s := preset(t, "welcome", "max-steps=off")
	d := sit(t, Config{Scenario: s}).size(120, 40).play("c").pick("max-steps").play("enter 5 enter esc 1s h 7s")
	rows := strings.Split(d.panel(panel.PlayerSlot), "\n")
	d.check(strings.Join(rows[:len(rows)/2], "\n"), []string{"A sees", "███", "!»|lost"})
	d.check(strings.Join(rows[len(rows)/2:], "\n"), []string{"B sees", "███", "»", "lost"})
	d.size(80, 23).laneShows(`^ A sees[^»\n]*▇[^»\n]*\n B sees.*▇.*»`)
}

func TestTheLaneShowsAnOwnLoop(t *testing.T) {
	mended := strings.NewReplacer("if leftover", "while leftover", "* alpha)", "* alpha, alpha=alpha)").Replace(oneStepAtMost)
	d := sitAtScript(t, mended).view(panel.Diagram).play("2s").laneShows("███", "previous +current", "alpha")
	d.play("h").laneTells(9*time.Second, "frozen leap")
	d.play("5s H").laneTells(12*time.Second, "frozen leap lost")
}

func TestACardHasTheLaneOnlyIfItAsks(t *testing.T) {
	t.Parallel()
	for fields, want := range map[string]string{
		``:                          "picture, caption, history",
		`show = ["ring"]`:           "picture",
		`show = ["ring", "player"]`: "picture, player",
		`show = ["player"]`:         "player",
		`point = "player"`:          "picture, caption, player",
	} {
		lesson, err := presets.ReadLesson(strings.NewReader("title = \"Lane\"\n[[card]]\nsay = \"Look.\"\nfrom = \"100ms\"\n" + fields))
		must(t, err)
		card := openCard(t, lesson, 0)
		if got := card.shownPanels(); got != want {
			card.fail("%q shows %s, want %s", fields, got, want)
		}
		if strings.Contains(fields, "player") {
			card.laneShows("███", "player")
		}
	}
}

func TestTheLaneGivesWayBeforeTheDiagram(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{}).play("1s")
	for _, width := range []int{40, 61, 62, 80} {
		for height := 12; height <= 23; height++ {
			picture, lane := d.size(width, height).picture.layout.Area(panel.PictureSlot).H, d.picture.layout.Area(panel.PlayerSlot).H
			const wholePicture = 12
			if lane > 2 && picture < wholePicture || lane > 0 && picture < 10 {
				t.Errorf("at %d×%d the lane has %d rows, and the diagram only %d", width, height, lane, picture)
			}
			d.shows("step due", "ahead", "leftover", "alpha", "panics 0")
		}
	}
}
