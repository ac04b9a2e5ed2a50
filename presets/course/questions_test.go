package course

import (
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

func TestAPlainQuestionIsJudgedAtOnce(t *testing.T) {
	lesson := read(t, "ask = 'a'\nnumber = 110\nunit = 'ms'\nexplain = 'Because.'")
	for guess, right := range map[float64]bool{110: true, 100: false} {
		l := sit(t, lesson, 0)
		if l.Settle() {
			t.Error("it is judged before it is answered")
		}
		l.Guess(guess)
		if !l.Settle() || l.Phase() != Explain || l.Right() != right || l.Explanation != "Because." {
			t.Errorf("%v: phase %v, right %v, %q", guess, l.Phase(), l.Right(), l.Explanation)
		}
	}
}

func TestAKeyThatTheRunContradictsIsNotCalledRight(t *testing.T) {
	l := sit(t, read(t, hitchQuestion+"choices = [{ text = 'Two', when = 'frame.steps == 2' }, 'Seven']\nanswer = 2"), 0)
	if err := l.solve(1); err != nil {
		t.Fatalf("it is not done: %v", err)
	}
	if l.Right() || l.Truth != 0 {
		t.Errorf("right %v, truth %d", l.Right(), l.Truth)
	}
}

func TestAQuestionSaysWhatItStillWaitsFor(t *testing.T) {
	never := strings.Replace(hitchQuestion, ">= 1", ">= 2", 1) + "number = 2\n"
	for _, card := range []string{never, strings.Replace(never, "max-steps = 2", "on-demand = true", 1)} {
		l := sit(t, read(t, card), 0)
		must(t, l.press("h"))
		l.Acted(true)
		if l.Overdue() || l.Unmet() != "" {
			t.Fatalf("at the key: %q", l.Unmet())
		}
		l.wait(3 * time.Second)
		l.FramesStopped(l.main().Pending().Due == sim.Never)
		if !l.Overdue() || l.Unmet() == "" {
			t.Errorf("overdue is %v, with %q", l.Overdue(), l.Unmet())
		}
	}
}
