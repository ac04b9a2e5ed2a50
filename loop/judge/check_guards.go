package judge

import (
	"fmt"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

const mostMadeUp, longestFrame = time.Second, time.Second

const clamp = "delta = min(now - last, 0.25)"

func judgeGap(e *evidence) RuleResult {
	t, noClamp := e.gap, advise("nothing limits the time that one frame may count. Clamp it, and the rest of a gap is let go:", clamp)
	after := slices.IndexFunc(t.frames, func(f frame) bool { return f.time > settling })
	if t.froze() {
		if e.excusedByRunaway() {
			return waitsFor(Speed)
		}
		return fail(t, "Your game freezes after a gap of "+words.Length(gapLength)+".", t.describeFreeze(), noClamp)
	}
	before, woke, last := t.frames[after-1], t.frames[after], t.frames[len(t.frames)-1]
	madeUp := max(0, last.game-before.game-(last.time-woke.time))
	// Game time comes in whole steps, so it may be up to one over.
	figure := fmt.Sprintf("Your game makes up about %s s of a %s gap.", words.Number(madeUp.Round(50*time.Millisecond).Seconds(), 2), words.Length(gapLength))
	step, _ := stepRange(t.frames[after:])
	const leaps = "A player who comes back from a pause finds that the game has leapt ahead without them. At most 1 s may be made up."
	switch {
	case madeUp <= mostMadeUp+min(step, mostMadeUp/10):
		return pass(figure)
	case e.excusedByRunaway():
		return waitsFor(Speed)
	case woke.game-before.game < madeUp*3/4:
		return fail(t, figure, "A player who comes back from a pause sees the game race to catch up. At most 1 s may be made up.",
			advise("a step limit spreads the steps out, but the time stays owed. Clamp the time that a frame may count, or drop what is left at the limit:", clamp))
	case madeUp < gapLength*9/10:
		return fail(t, figure, leaps, advise("the clamp is too long. A quarter of a second is plenty:", clamp))
	}
	return fail(t, figure, leaps, noClamp)
}

// excusedByRunaway reports that the loop already does too much on 60 Hz, and is blamed for that.
func (e *evidence) excusedByRunaway() bool { return e.asks(Speed) && e.plain[at60].runsAway() }

func judgeOverload(e *evidence) RuleResult {
	t := e.overload
	if t == nil {
		return waitsFor(Speed)
	}
	limit := "No frame may last over " + words.Length(e.LongestFrame) + "."
	var longest time.Duration
	for i, f := range t.frames {
		longest = max(longest, f.work, f.time-t.frames[max(0, i-1)].time)
	}
	switch {
	case !t.froze() && longest <= e.LongestFrame:
		return pass(fmt.Sprintf("When steps cost too much, no frame lasts over %s.", words.Length(longest)))
	case e.excusedByRunaway():
		return waitsFor(Speed)
	case t.froze():
		return fail(t, "Your game freezes when steps cost too much.", t.describeFreeze(),
			advise("the clock is read again between steps, so slow steps never catch up with it. Read it once a frame, and clamp the time that the frame may count:", "now = wait_for_frame()", clamp))
	case longest <= longestFrame:
		return fail(t, fmt.Sprintf("When steps cost too much, a frame lasts %s.", words.Length(longest)),
			"A player on a slow machine sees the game crawl, with few frames a second. "+limit,
			advise("a frame runs every step that it is owed. Limit its steps, and drop the time that is left at the limit."))
	}
	return fail(t, fmt.Sprintf("When steps cost too much, a frame soon lasts %s.", words.Length(longest)),
		"A player on a slow machine sees the game grind to a halt: each slow frame owes more steps, which make the next one slower. "+limit,
		advise("no clamp, or one that is too long. Clamp the time that a frame may count, or limit its steps, and the game slows down but goes on:", clamp))
}
