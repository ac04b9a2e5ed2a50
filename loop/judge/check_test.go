package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// A busy machine must not make a test's loop too slow.
func init() { timeLimit = time.Hour }

const right = `step = 1 / 60
owed = 0
old = 0
new = 0
latch = False
then = clock()
while True:
    now = wait_for_frame()
    owed += min(now - then, 0.25)
    then = now
    latch = pressed() or latch
    while owed >= step:
        old = new
        new = update(step, latch)
        latch = False
        owed -= step
    share = owed / step
    draw(old + (new - old) * share)
`

// edited is the right loop, with the first text of each pair replaced by the second.
func edited(pairs ...string) string {
	script := right
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(script, pair[0]) {
			panic("the loop has no " + pair[0])
		}
		script = strings.ReplaceAll(script, pair[0], pair[1])
	}
	return script
}

const (
	clamped = "min(now - then, 0.25)"
	steps   = "    while owed >= step:\n"
	blended = "old + (new - old) * share"
	cleared = "        latch = False\n"
	shared  = "    share = owed / step\n"
)

func limited(most int) string {
	return fmt.Sprintf("    for _ in range(%d):\n        if owed < step:\n            break\n", most)
}

func counted(count string) []string {
	return []string{steps, "    for _ in range(" + count + "):\n", "owed += " + clamped, "owed = " + clamped}
}

func results(t *testing.T, script string, ids ...RuleID) Report {
	t.Helper()
	report, err := Demands{Rules: ids}.Run(t.Context(), inProcess(script))
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// verdicts has a character for each rule: + for a pass, x for a failure, and - for untried.
func verdicts(r Report) string {
	marks := ""
	for _, result := range r.Results {
		marks += map[Verdict]string{Pass: "+", Fail: "x", Untried: "-"}[result.Verdict]
	}
	return marks
}

func TestRightLoopsPass(t *testing.T) {
	loops := map[string]string{
		"waits at the end":    edited("now = wait_for_frame()", "now = clock()") + "    wait_for_frame()\n",
		"times by the clock":  edited("now = wait_for_frame()", "wait_for_frame()\n    now = clock()"),
		"whole nanoseconds":   edited("1 / 60", "1000000000 // 60", clamped, "min(int((now - then) * 1e9), 250000000)", "update(step", "update(step / 1e9"),
		"a limit that drops":  edited(clamped, "now - then", steps, limited(8), shared, "    owed %= step\n"+shared),
		"counts its steps":    edited(steps, "    for _ in range(int(owed / step)):\n"),
		"extrapolates":        edited(blended, "new + owed"),
		"steps ahead":         edited("owed >= step", "owed > 0", "owed / step", "1 + owed / step"),
		"a wrong alpha":       edited(blended, blended+", 7 - share"),
		"skips a long frame":  edited(clamped, "now - then if now - then < 0.2 else 0"),
		"starts on frame 0":   edited("then = clock()", "then = wait_for_frame()"),
		"draws before steps":  edited("    draw("+blended+")\n", "", steps, "    draw(new + owed)\n"+steps),
		"prints like a call":  right + "    print('update 5')\n",
		"draws pixels":        edited(blended, "640 - 300 * ("+blended+")"),
		"draws whole pixels":  edited(blended, "int(300 * ("+blended+"))"),
		"a half-second clamp": edited("0.25", "0.5"),
	}
	for _, rate := range []string{"20", "30", "50", "60", "120", "240", "1000"} {
		loops[rate+" steps a second"] = edited("60", rate)
	}
	for name, script := range loops {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if report := results(t, script); verdicts(report) != "+++++++" {
				t.Errorf("%s: %+v", verdicts(report), report.FirstBroken())
			}
		})
	}
}

func TestEachMistakeIsBlamedOnItsRuleAndCause(t *testing.T) {
	const oneAFrame, byFrame = "while True:\n    wait_for_frame()\n    draw(update(1 / 60, pressed()))\n", "then = clock()\nwhile True:\n    now = wait_for_frame()\n"
	for name, c := range map[string]struct{ script, verdicts, says string }{
		"one step a frame":           {oneAFrame, "x+-++--", "machine sets the speed"},
		"two steps a frame":          {oneAFrame + "    update(1 / 60)\n", "x+-----", "machine sets the speed"},
		"whole pixels, no blend":     {edited(blended, "int(200 * new)"), "++x+++-", "drawn as it is"},
		"alpha in the steps":         {edited(shared, "    "+shared, "old = 0", "old = 0\nshare = 0"), "++x+++-", "inside the loop of steps"},
		"a game over":                {edited("owed += "+clamped, "owed += "+clamped+" if new < 4 else 0"), "x+-----", "the updates stop"},
		"never updates":              {edited("owed += "+clamped, "pass"), "x------", "never reached"},
		"forgets to subtract":        {edited("        owed -= step\n", ""), "x------", "never shrinks"},
		"forgets under an if":        {edited("        owed -= step\n", "", "while owed", "if owed"), "x+-++--", "never shrinks"},
		"a step of 0":                {edited("1 / 60", "1 // 60"), "x------", "whole numbers were divided"},
		"a delta of 0":               {byFrame + "    then = now\n    draw(update(now - then))\n", "x------", "before the two are subtracted"},
		"last never moves":           {edited("    then = now\n", ""), "x+-----", "never moved on"},
		"nor is it clamped":          {edited("    then = now\n", "", clamped, "now - then"), "x+-----", "never moved on"},
		"nor is the step fixed":      {byFrame + "    draw(update(min(now - then, 0.1)))\n", "xx-----", "never moved on"},
		"milliseconds":               {edited("now - then", "(now - then) * 1000"), "x+-----", "milliseconds are mixed"},
		"if":                         {edited("while owed", "if owed"), "x+-++-+", "`if` where"},
		"if, with short steps":       {edited("while owed", "if owed", "60", "1000"), "x+-----", "`if` where"},
		"a remainder":                {edited("owed -= step", "owed %= step"), "x+----+", "`%=`"},
		"clears the leftover":        {edited("owed -= step", "owed = 0"), "x+-----", "thrown away"},
		"clears it at 30":            {edited("owed -= step", "owed = 0", "60", "30"), "x+-----", "thrown away"},
		"carries nothing":            {edited("owed +=", "owed ="), "x+-----", "thrown away"},
		"rounds the steps":           {edited(counted("int(owed / step + 0.5)")...), "x+-++--", "rounding"},
		"rounds them up":             {edited(counted("int(owed / step) + 1")...), "x+-----", ""},
		"a short clamp":              {edited("0.25", "0.02"), "x+-++-+", "so tight"},
		"a low limit":                {edited("60", "240", steps, limited(5), shared, "    owed %= step\n"+shared), "x+-++-+", "so tight"},
		"whole milliseconds":         {edited("now - then", "int((now - then) * 1000) / 1000"), "x+-----", "whole milliseconds"},
		"nearest milliseconds":       {edited("now - then", "int((now - then) * 1000 + 0.5) / 1000"), "x+----+", "whole milliseconds"},
		"two lengths of step":        {edited("update(step", "update(1 / 50"), "x+-----", "one length"},
		"leaves out the work":        {edited("    then = now\n", "") + "    then = clock()\n", "x+-----", "again after the work"},
		"leaves out the steps":       {edited("    then = now\n", "", shared, "    then = clock()\n"+shared), "x+-----", "again after the steps"},
		"steps too short":            {edited("60", "4000"), "x+-----", "so short"},
		"the frame's time":           {byFrame + "    draw(update(min(now - then, 0.1)))\n    then = now\n", "+x+++-+", "frame's own time"},
		"steps the remainder":        {edited(shared, "    new = update(owed, latch)\n    latch, owed, share = False, 0, 1\n"), "+x+++++", "what is left"},
		"only a press upsets it":     {edited("step, latch", "step", steps, "    if latch:\n        update(0.05, True)\n    latch = False\n"+steps), "xx-----", "step of its own"},
		"no blend":                   {edited(blended, "new"), "++x+++-", "newest step is drawn"},
		"no blend at 240":            {edited(blended, "new", "60", "240"), "++x+++-", "newest step is drawn"},
		"swapped":                    {edited(blended, "new + (old - new) * share"), "++x+++-", "backwards"},
		"1 - alpha at 25":            {edited("* share", "* (1 - share)", "60", "25"), "++x+++-", "backwards"},
		"early alpha":                {edited(shared, "", steps, shared+steps), "++x+++-", "before the steps"},
		"previous once a frame":      {edited("        old = new\n", "", steps, "    old = new\n"+steps), "++x+++-", "once a frame"},
		"the same at 240":            {edited("        old = new\n", "", steps, "    old = new\n"+steps, "60", "240"), "++x+++-", "once a frame"},
		"previous never saved":       {edited("        old = new\n", ""), "++x+++-", "first value"},
		"alpha times all":            {edited(blended, "old + new * share"), "x+xxx--", "whole position"},
		"alpha in seconds":           {edited("owed / step", "owed"), "++x+++-", "in seconds"},
		"draws only with a step":     {edited("    draw("+blended+")\n", "", cleared, cleared+"        draw(new)\n"), "x+x+x--", "inside the loop of steps"},
		"stops drawing":              {edited("    draw(", "    if new < 0.5:\n        draw("), "++x+x+-", "every frame"},
		"draws alpha":                {edited(blended, "share"), "++x+++-", ""},
		"averages its deltas":        {edited("then = clock()", "mean = step\nthen = clock()", "owed += "+clamped, "mean += ("+clamped+" - mean) / 4\n    owed += mean"), "++x++++", "averaged"},
		"a gate that restarts":       {byFrame + "    if now - then > 1 / 30:\n        then = now\n        draw(update(1 / 30))\n", "x+x----", "starts again from now"},
		"delta twice":                {"x = 0\n" + byFrame + "    dt = min(now - then, 0.1)\n    then = now\n    update(dt)\n    x += 300 * dt * dt\n    draw(x)\n", "xx-++--", "twice"},
		"rounded movement":           {"x = 0\n" + byFrame + "    dt = min(now - then, 0.1)\n    then = now\n    update(dt)\n    x += int(1000 * dt)\n    draw(x)\n", "xx-++--", "rounded"},
		"dead after a gap":           {edited("    owed += "+clamped+"\n    then = now\n", "    if now - then < 0.25:\n        owed += now - then\n        then = now\n"), "+++xx++", "seems long too"},
		"a limit keeps its debt":     {edited(steps, limited(5)), "++++x++", "stays owed"},
		"no draw while behind":       {edited("    draw(", "    if now - began < 0.2:\n        draw(", "    then = now\n", "    began, then = then, now\n"), "++++x++", "skipped while"},
		"alpha before the limit":     {edited(clamped, "now - then", steps, limited(5), shared, shared+"    owed %= step\n"), "+++x+++", "comes back"},
		"no clamp":                   {edited(clamped, "now - then"), "+++xx++", "nothing limits"},
		"a long clamp":               {edited("0.25", "2"), "+++xx++", "too long"},
		"a limit and no clamp":       {edited(clamped, "now - then", steps, limited(5)), "+++xx++", "stays owed"},
		"a clamp of 0.9 s":           {edited("0.25", "0.9"), "++++x++", "too long"},
		"chases the clock":           {edited("owed += "+clamped, "owed += "+clamped+"\n    began = clock()", "owed >= step", "owed + clock() - began >= step"), "++++x++", "between steps"},
		"a flag for a frame":         {edited("pressed() or latch", "pressed()", cleared, ""), "+++++x+", "lasts for one frame"},
		"reads in the step":          {edited("step, latch", "step, pressed()"), "+++++x+", "lasts for one frame"},
		"cleared by the draw":        {right + "    latch = False\n", "+++++x+", "forgotten"},
		"never cleared":              {edited(cleared, ""), "+++++x+", "never cleared"},
		"cleared after the steps":    {edited(cleared, "", steps, "    before = new\n"+steps) + "    latch = latch and new == before\n", "+++++x+", "every step of a frame"},
		"waits on a press":           {right + "    while pressed():\n        update(step, True)\n", "x+-----", "waits on it"},
		"never passed on":            {edited("step, latch", "step"), "+++++x+", "second argument"},
		"last starts at 0":           {edited("then = clock()", "then = 0"), "++++++x", "starts at 0"},
		"a clock that loses its end": {edited("now = wait_for_frame()", "now = wait_for_frame()\n    now = now if now < 1e5 else int(now * 64) / 64"), "++++++x", "32-bit"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := results(t, c.script)
			broken := report.FirstBroken()
			if broken == nil {
				broken = &RuleResult{}
			}
			if got := verdicts(report); got != c.verdicts || !strings.Contains(broken.Advice.Text, c.says) {
				t.Errorf("got %s, want %s and %q:\n%s", got, c.verdicts, c.says, broken.Figure+broken.Advice.Text)
			}
			runAgrees(t, c.script, broken)
		})
	}
}

// kindsOf are the findings that tell of each rule's failure.
var kindsOf = map[RuleID][]string{
	Speed: {"wrong-speed", "frozen", "spiral", "hitches"}, Fixed: {"variable"}, Smooth: {"judder", "low-frame-rate"},
	Gap: {"long-gap", "wrong-speed", "hitches"}, Overload: {"spiral", "frozen", "long-gap", "wrong-speed"},
	Input: {"lost-presses", "doubled-presses"}, Uptime: {"long-gap", "judder"},
}

// runAgrees requires that a run on the failure's machine finds a fault of the same kind.
func runAgrees(t *testing.T, script string, broken *RuleResult) {
	t.Helper()
	r, err := Examine(t.Context(), broken.Machine.Scenario(inProcess(script)), sim.Span{For: runLength})
	if err != nil || !r.Has(kindsOf[broken.ID]...) {
		t.Errorf("check says %q, but run finds %v (%v)", broken.Figure, r.Findings, err)
	}
}

func TestARuleThatIsLeftOutExcusesNothingAndFailsNothing(t *testing.T) {
	for _, c := range []struct {
		script string
		ids    []RuleID
		want   string
	}{
		{edited(blended, "new"), []RuleID{Speed, Uptime}, "++"},
		{edited("owed -= step", "owed = 0"), []RuleID{Smooth}, "x"},
		{edited(clamped, "now - then"), []RuleID{Overload, Fixed}, "+x"},
	} {
		if got := verdicts(results(t, c.script, c.ids...)); got != c.want {
			t.Errorf("%v: got %s, want %s", c.ids, got, c.want)
		}
	}
}

func TestTheMachineOfABrokenInputShowsIt(t *testing.T) {
	for _, script := range []string{right + "    latch = False\n", edited(cleared, ""), edited(cleared, "", steps, "    before = new\n"+steps) + "    latch = latch and new == before\n"} {
		machine := results(t, script, Input).Results[0].Machine
		run, err := sim.NewRun(machine.Scenario(own.Script{Source: script}))
		if err != nil {
			t.Fatal(err)
		}
		for run.Next(runLength) != nil {
			continue
		}
		run.Close()
		if p := run.Totals().Presses; p.Count > 2 || p.Lost+p.Doubled == 0 {
			t.Errorf("%v: %+v", machine.Entries, p)
		}
	}
}

func TestAnErrorOnOneMachineNamesIt(t *testing.T) {
	_, err := Demands{}.Run(t.Context(), own.Script{Source: right + "    if now > 1000:\n        fail('late')\n"})
	var failed *RunError
	if !errors.As(err, &failed) || failed.Machine.Name != LeftOn.Name || !errors.As(err, new(*own.Error)) {
		t.Error(err)
	}
}

func TestASlowLoopIsGivenUpOn(t *testing.T) {
	slow := own.Script{Source: right + "    x = sorted(range(200000))\n"}
	defer func(usual time.Duration) { timeLimit = usual }(timeLimit)
	timeLimit = time.Millisecond
	if _, err := new(Demands).Run(t.Context(), slow); err == nil || !strings.Contains(err.Error(), "too slow") {
		t.Error(err)
	}
}

func TestACheckCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := new(Demands).Run(ctx, own.Script{Source: right}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestAdviceShowsCodeOnlyWithTheLoopsOwnNames(t *testing.T) {
	slip := edited("while owed", "if owed")
	usual := strings.NewReplacer("owed", "leftover", "new", "current").Replace(slip)
	if code := results(t, slip, Speed).Results[0].Advice.Code; code != nil {
		t.Errorf("a loop with no leftover is shown %q", code)
	}
	advice := results(t, usual, Speed).Results[0].Advice
	if advice.Code == nil || advice.fittedTo(nil).Code != nil {
		t.Errorf("a script is shown %q, and a program %q", advice.Code, advice.fittedTo(nil).Code)
	}
}

func TestEachLimitOfCheckHoldsJustInsideAndFailsJustOutside(t *testing.T) {
	afterGap := func(then string) []string {
		return []string{"then = clock()", "hurt = False\nthen = clock()", "    then = now\n", "    hurt = hurt or now - then > 4\n" + then + "    then = now\n"}
	}
	for name, c := range map[string]struct {
		rule            RuleID
		edits           []string
		inside, outside string
	}{
		"speed":           {Speed, []string{clamped, clamped + " * X"}, "1.009", "1.016"},
		"drawn speed":     {Speed, []string{blended, "new * (X if abs(gap - 1 / 144) < 1e-6 else 1)", "    then = now\n", "    gap = now - then\n    then = now\n"}, "0.991", "0.984"},
		"equal steps":     {Fixed, []string{"update(step", "update(step + (X if now > 5 else 0)"}, "0.9e-6", "1.1e-6"},
		"motion":          {Smooth, []string{"then = clock()", "side = X\nthen = clock()", blended, blended + " + side", shared, shared + "    side = -side\n"}, "0.00049", "0.00051"},
		"whole pixels":    {Smooth, []string{blended, "int((" + blended + ") * 300 / X) * X"}, "1", "2"},
		"made up":         {Gap, []string{"0.25", "X"}, "1", "1.1"},
		"speed after":     {Gap, afterGap("    owed -= (now - then) * X if hurt and now - then < 1 else 0\n"), "0.04", "0.08"},
		"pictures after":  {Gap, append(afterGap(""), "    draw(", "    if not hurt or int(now * 60 + 0.5) % X == 0:\n        draw("), "1", "3"},
		"longest picture": {Overload, []string{"0.25", "X"}, "0.75", "0.85"},
		"least speed":     {Overload, []string{clamped, "now - then if now - then < 0.09 else X"}, "0.013", "0.01"},
		"latest jump":     {Input, []string{"latch = False\nthen", "latch = False\ndue = 1e9\nthen", "    latch = pressed() or latch\n", "    due = now + X if pressed() else due\n    if now >= due:\n        latch, due = True, 1e9\n"}, "0.06", "0.135"},
		"first frame":     {Uptime, []string{"owed = 0", "owed = X * step"}, "2.5", "3.5"},
	} {
		for value, want := range map[string]string{c.inside: "+", c.outside: "x"} {
			if report := results(t, strings.ReplaceAll(edited(c.edits...), "X", value), c.rule); verdicts(report) != want {
				t.Errorf("%s at %s: %s", name, value, report.Results[0].Figure)
			}
		}
	}
}
