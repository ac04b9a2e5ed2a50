package judge

import (
	"regexp"
	"slices"
	"strings"
)

// Advice is a sentence or two, and the lines of a script that would follow it.
// The sentences name no variable, since the loop may be in any language.
type Advice struct {
	Text string
	Code []string
	// MayBeMeant marks a failure that some games choose.
	MayBeMeant bool
}

func because(text string, code ...string) Advice {
	return Advice{Text: "Usual cause: " + text, Code: onlyIf(code != nil, strings.Split(strings.Join(code, "\n"), "\n"))}
}

func (a Advice) orMeant() Advice {
	a.MayBeMeant = true
	return a
}

// name matches a word of code, with the = that gives it a value or the ( that calls it.
var name = regexp.MustCompile(`#.*|([a-z_]\w*)( = |\()?`)

// fittedTo keeps the code only for Python that has every variable which that code does not set up itself.
func (a Advice) fittedTo(source []string) Advice {
	known := "if while " + strings.Join(source, " ")
	for _, line := range a.Code {
		// From the right, since a line reads before it sets.
		for _, match := range slices.Backward(name.FindAllStringSubmatch(line, -1)) {
			if found, _ := regexp.MatchString(`\b`+match[1]+`\b`, known); source == nil || match[2] == "" && !found {
				a.Code = nil
			}
			known += " " + match[1]
		}
	}
	return a
}

const (
	stepsCode = "while leftover >= step:\n    current = update(step)\n    leftover -= step"
	deltaCode = "delta = now - last\nlast = now"
	clampCode = "leftover += min(now - last, 0.25)"
	alphaCode = "alpha = leftover / step\ndraw(previous + (current - previous) * alpha)"
	saveCode  = "while leftover >= step:\n    previous = current\n    current = update(step)\n    leftover -= step"
	latchCode = "waiting = False             # before the loop\nif pressed():               # in each frame\n    waiting = True\ncurrent = update(step, waiting)   # in each step\nwaiting = False"
)

// These are given in more than one place.
var (
	zeroStep        = because("every step has a length of 0. Either whole numbers were divided, which drops the fraction, or this frame's time is saved as the last one before the two are subtracted.")
	staleLast       = because("the last frame's time is never moved on, or never subtracted, so each frame counts all the time since the start again.", deltaCode)
	neverSpent      = because("the leftover never shrinks, so a step is always owed. Each step must use up its time.", stepsCode)
	drawsInSteps    = because("draw is inside the loop of steps, so a frame with no step draws nothing, and one with two draws twice. Draw once, after the steps.")
	noClamp         = because("nothing limits the time that one frame may count. Clamp it, and the rest of a gap is thrown away.", clampCode)
	keepsDebt       = because("a step limit spreads the steps out, but their time stays owed. Throw away what is left at the limit.", "if leftover >= step:        # after the steps\n    leftover = step / 2")
	skipsLongFrames = because("a long frame is skipped, but the last frame's time is not moved on, so every later frame seems long too. Move it on in every frame.")
	chasesClock     = because("the clock is read again between steps, so slow steps never catch up with it. Read it once a frame, and clamp the time that the frame may count.", clampCode)
	startsAtZero    = because("the last frame's time starts at 0, but a clock starts anywhere, so the first frame counts all the time before the game. Read the clock before the loop.")
	narrowClock     = because("the time is kept in a 32-bit float, or a whole number that overflows. After three days such a float moves in jumps of 16 ms. Keep it in 64 bits (a double).")
	readsNoButton   = Advice{Text: "To try this rule, read the button in each frame, and keep a press until a step takes it as its jump.", Code: strings.Split(latchCode, "\n")}
)
