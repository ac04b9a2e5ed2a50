package course

import (
	"testing"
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
