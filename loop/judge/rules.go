package judge

// rule is one way in which a run can be wrong.
type rule struct {
	// id is the finding's. Of the rules that share one, a run gets the first that holds.
	id, title string
	// cause says when it holds, for the docs.
	cause string
	// in is a rerun in which it must hold too, so that it does not only follow from what that leaves out.
	in stage
	// suspect, unless it is nil, is the setting that must have been found to be a cause.
	suspect *suspect
	// test returns the finding's words, or "" if the run does not have it.
	test func(*inquiry, *Evidence) string
	// retitle, unless it is nil, returns a title that fits the run better, or "".
	retitle func(*Evidence) string

	measure measure
	// remedies may help, the gentlest first.
	remedies []remedy
	// price is the id of a finding that its remedies are meant to bring.
	price string

	explains reach
	// ofLongFrames marks a finding that counts them. On a recording, measured marks
	// one that holds whatever the loop, and steadilySlow one that a spiral would also give.
	ofLongFrames, measured, steadilySlow bool
	// despiteSpiral keeps it in a run that spirals, where nearly all else only follows from that.
	despiteSpiral bool
	// lastResort rules are tested after the others, for the symptoms that none of those explains.
	lastResort bool
}

// reach says which symptoms a finding accounts for.
type reach int

const (
	noSymptoms     reach = iota
	longFramesOnly       // those that come with disturbances
	allSymptoms
)

// rules are ranked, the worst first.
var rules = []*rule{
	{
		id: "spiral", title: "The machine cannot keep up", cause: "Steps cost more than the real time that they cover",
		test: spiral, despiteSpiral: true,
		measure: byPace, remedies: []remedy{fitted(timeScale, lowerScales), fitted(stepRate, ratesOutOfSpiral)},
	},
	{
		id: "spiral", title: "The machine cannot keep up", cause: "A recorded game's steps cost more than they cover, by `step_ms` or by how its frames grow",
		test: loggedSpiral, despiteSpiral: true, measure: byPace,
	},
	{
		id: "frozen", title: "The game froze", cause: "No further frame can come",
		test: frozen, despiteSpiral: true, explains: allSymptoms,
		measure: byPace, price: "hitches", remedies: []remedy{usualClamp, together(usualClamp, set(maxSteps, "5")), set(maxSteps, "8")},
	},
	{
		id: "stuck-slow", title: "Stuck at a low frame rate", cause: "The machine could keep up, but one hitch left it running several steps a frame",
		test: stuckSlow, explains: longFramesOnly,
		measure: byTimeStuck, remedies: []remedy{set(maxSteps, "2", "1"), fitted(stepRate, ratesForSteps)},
	},
	{
		id: "lockstep", title: "The game's speed follows the frame rate", cause: "One step runs in each frame, whatever the time",
		test: lockstep, despiteSpiral: true, explains: allSymptoms,
		measure: bySpeedAnywhere, remedies: []remedy{set(loop, "accumulator")},
	},
	{
		id: "wrong-speed", title: "The game runs at the wrong speed", cause: "Your own loop, or a recorded game, is off the clock by over 1% and two steps, on ordinary frames",
		in: withoutCauses, test: wrongSpeed, explains: allSymptoms, measure: bySlowness,
	},
	{
		id: "mistake", title: "A mistake in the loop", cause: "The setting `mistake`",
		suspect: &suspect{mistake, turnedOff}, test: mistaken,
		measure: bySpeedAndMotion, remedies: []remedy{set(mistake, "none")},
	},
	{
		id: "step-limit", title: "The step limit is too low", cause: "The step limit acts on ordinary frames: one in twenty or more",
		in: withoutCauses, test: lowStepLimit, steadilySlow: true, explains: allSymptoms,
		measure: bySlowness, remedies: []remedy{roomyLimit, together(roomyLimit, roomyClamp), fitted(stepRate, ratesForFixedLimit)},
	},
	{
		id: "short-clamp", title: "The game runs slow", cause: "Phaser's cool-down cuts ordinary frames",
		in: withoutCauses, test: slowCoolDown, explains: allSymptoms, measure: bySlowness,
	},
	{
		id: "short-clamp", title: "The clamp is too short", cause: "The clamp acts on ordinary frames: one in twenty or more",
		in: withoutCauses, test: shortClamp, steadilySlow: true, explains: allSymptoms,
		measure: bySlowness, remedies: []remedy{roomyClamp, together(roomyLimit, roomyClamp)},
	},
	{
		id: "low-frame-rate", title: "A low frame rate", cause: "A recording's median frame rate is over 5% under `display` or `frame-limit`, where one is given",
		test: lowFrameRate, measured: true, despiteSpiral: true, measure: byPace,
	},
	{
		id: "lost-presses", title: "Lost presses", cause: "Input is read once a frame, and some frames run no step",
		test: lostPresses, despiteSpiral: true,
		measure: byLostPresses, remedies: []remedy{set(readInput, "latched")},
	},
	{
		id: "doubled-presses", title: "Doubled presses", cause: "Input is read once a frame, and some frames run several steps",
		test: doubledPresses, despiteSpiral: true,
		measure: byDoubledPresses, remedies: []remedy{set(readInput, "latched")},
	},
	{
		id: "long-gap", title: "A long gap is run in full", cause: "No guard stopped a gap of over 1 s",
		in: withoutStalls, test: longGap, ofLongFrames: true, explains: longFramesOnly,
		measure: byLeap, price: "hitches", remedies: []remedy{usualClamp, set(maxSteps, "8")},
	},
	{
		id: "unfinished", title: "The run ends while waiting for a picture", cause: "A hitch, a stall or slow work outlasts the run",
		test: unfinished,
	},
	{
		id: "slow-stretch", title: "A slow stretch", cause: "Ten or more long frames in a row, with whatever they lose",
		in: withoutStalls, test: slowStretch, steadilySlow: true, ofLongFrames: true, retitle: countStretches, explains: longFramesOnly,
		measure: byLostTime, remedies: []remedy{limitAfterPanics},
	},
	{
		id: "coarse-clock", title: "A coarse clock", cause: "The clock's resolution",
		suspect: &suspect{clockResolution, turnedOff}, test: coarseClock,
		measure: byMotion, remedies: []remedy{set(clockResolution, "off")},
	},
	{
		id: "oversleep", title: "Sleeps end late", cause: "The timer's resolution",
		suspect: &suspect{sleepResolution, turnedOff}, test: oversleep,
		measure: byEvenness, remedies: []remedy{set(sleepResolution, "1ms", "off")},
	},
	{
		id: "hitches", title: "Hitches", cause: "Your own loop, or a recorded game, does not make up the time of a long frame",
		test: ownHitches, ofLongFrames: true, explains: longFramesOnly, measure: byLostTime,
	},
	{
		id: "hitches", title: "Hitches", cause: "Now and then a guard loses time",
		test: hitches, ofLongFrames: true, explains: longFramesOnly,
		measure: byLostTime, remedies: []remedy{choreBudget, limitAfterPanics},
	},
	{
		id: "missed-refreshes", title: "Missed refreshes", cause: "In a spiral, even one step and a draw outlast a refresh",
		test: missedAtAnyRate, despiteSpiral: true, measure: byEvenness,
	},
	{
		id: "missed-refreshes", title: "Missed refreshes", cause: "Work outlasts a refresh, however seldom",
		in: withoutCauses, test: missedRefreshes, explains: allSymptoms,
		measure: byUnevenFrames, remedies: []remedy{onlyIf(hasUnevenFrames, set(halfRate, "true")), onlyIf(hasUnevenFrames, fitted(maxFPS, halfTheDisplay))},
	},
	{
		id: "stalls", title: "Stalls", cause: "Stalls make frames long or few, with whatever those lose",
		test: stalls, ofLongFrames: true, explains: longFramesOnly,
		measure: byLostTime, remedies: []remedy{onlyIf(stallsPanic, limitForWorstFrame)},
	},
	{
		id: "uneven-cap", title: "A limit that vsync cannot keep", cause: "`frame-limit` does not divide the display's rate",
		suspect: &suspect{frameLimit, lowerOf(evenLimits)}, test: unevenLimit,
		measure: byBadPictures, remedies: []remedy{set(limiter, "deadline"), fitted(frameLimit, evenLimits)},
	},
	{
		id: "uneven-cap", title: "An uneven cap", cause: "`max-fps` does not divide the frame rate",
		suspect: &suspect{maxFPS, lowerOf(evenCaps)}, test: unevenCap,
		measure: byUnevenFrames, remedies: []remedy{fitted(maxFPS, evenCaps), set(maxFPS, "off")},
	},
	{
		id: "frame-skipping", title: "Frame skipping", cause: "The ahead loop skips draws all the time",
		in: withoutCauses, test: frameSkipping, explains: allSymptoms,
		measure: bySkippedDraws, remedies: []remedy{fitted(stepRate, ratesForStepsAndDraws)},
	},
	{
		id: "catching-up", title: "Catching up", cause: "The ahead loop skips draws after falling behind",
		in: withoutStalls, test: catchingUp, explains: longFramesOnly,
		measure: byEvenness, remedies: []remedy{choreBudget},
	},
	{
		id: "stutter", title: "Stutter", cause: "Scattered long frames that lose no time",
		in: withoutStalls, test: stutter, ofLongFrames: true,
		measure: byUnevenFrames, remedies: []remedy{choreBudget},
	},
	{
		id: "stutter", title: "Stutter", cause: "Frames are even, but motion is not",
		test: unexplainedMotion, lastResort: true,
		measure: byMotion, remedies: []remedy{onlyIf(hasJitter, fitted(snap, twiceTheJitter)), onlyIf(hasJitter, set(jitterFix, "0.5"))},
	},
	{
		id: "stutter", title: "Stutter", cause: "Any other symptom with no known cause",
		test: unexplainedSymptom, lastResort: true, measure: byUnevenFrames,
	},
	{
		id: "bunches", title: "Frames come in bunches", cause: "Most of a recording's frames are followed by very short ones",
		test: bunches, measured: true, despiteSpiral: true, measure: byEvenness,
	},
	{
		id: "variable", title: "Results depend on the frame rate", cause: "Your own loop's updates differ in length",
		test: ownVariable, despiteSpiral: true, measure: byJumpAnywhere,
	},
	{
		id: "variable", title: "Results depend on the frame rate", cause: "Each update is as long as its frame",
		test: variable, despiteSpiral: true,
		measure: byJumpAnywhere, remedies: []remedy{set(loop, "accumulator")},
	},
	{
		id: "flutter", title: "Flutter", cause: "Drawn `stepped`, steps come late and early",
		in: withoutCauses, test: flutter, explains: allSymptoms,
		measure: bySlips, remedies: []remedy{set(snap, "2ms", "4ms"), set(startLeftover, "0.5"), set(jitterFix, "0.5"), interpolate},
	},
	{
		id: "beat", title: "A beat", cause: "Drawn `stepped`, the two rates nearly fit, and slip",
		in: withoutCauses, test: nearRates, explains: allSymptoms,
		measure: bySlips, remedies: []remedy{set(snap, "2ms"), interpolate},
	},
	{
		id: "judder", title: "Judder", cause: "Your own loop draws positions that move unevenly",
		in: withoutCauses, test: ownJudder, explains: allSymptoms, measure: byMotion,
	},
	{
		id: "judder", title: "Judder", cause: "Drawn `stepped`, renders get unequal shares of steps",
		in: withoutCauses, test: judder, explains: allSymptoms,
		measure: byMotion, remedies: []remedy{interpolate},
	},
}
