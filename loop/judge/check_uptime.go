package judge

import (
	"fmt"

	"github.com/hitchlab/hitchlab/loop/words"
)

const mostFirstSteps = 2

func judgeUptime(e *evidence) RuleResult {
	const after = "After 72 hours of uptime, "
	t, fresh := e.uptime, e.plain[at144]
	startsAtZero := advise("`last` starts at 0, but a clock starts anywhere, so the first frame counts all the time before the game. Read the clock before the loop:", "last = clock()")
	coarseClock := advise("the time is kept in a 32-bit float, or a whole number that overflows. After three days such a float moves in jumps of 16 ms. Keep `now` and `last` in 64 bits (a double).")
	switch {
	case fresh.froze():
		return waitsFor(Speed)
	case t.froze():
		return fail(t, after+"your game freezes.", t.describeFreeze(), startsAtZero)
	case t.frames[0].steps > mostFirstSteps:
		cause := startsAtZero
		if fresh.frames[0].steps > mostFirstSteps {
			if e.asks(Speed) && fresh.offTime() {
				return waitsFor(Speed)
			}
			cause = advise("the loop starts with time already owed. Start with none:", "leftover = 0", "last = clock()")
		}
		return fail(t, fmt.Sprintf("%sframe 0 runs %d steps.", after, t.frames[0].steps),
			fmt.Sprintf("A player finds that the game has begun without them, %s in. It may run at most %d.", words.Length(t.frames[0].game), mostFirstSteps), cause)
	case t.offTime() && fresh.keepsTime():
		return fail(t, fmt.Sprintf("%syour game runs at %s.", after, percent(t.speed())), "A player sees a game that was right after a restart go wrong days later.", coarseClock)
	case t.judders() && !fresh.judders():
		return fail(t, fmt.Sprintf("%syour game judders by %s ms a frame.", after, words.Number(t.motionError(), 1)),
			"A player sees a game that was smooth after a restart move in jerks days later.", coarseClock)
	case t.offTime() && e.asks(Speed):
		return waitsFor(Speed)
	case t.judders() && e.asks(Smooth):
		return waitsFor(Smooth)
	}
	return pass(after + "it runs as it did at first.")
}
