package tui

import "github.com/hitchlab/hitchlab/diagram/scene"

// pictureHelp names what is on the screen, in the words that a click gives.
var pictureHelp = []struct{ name, meaning string }{
	{"ring", scene.Meaning(scene.TheRing)},
	{"amber line", scene.Meaning(scene.Clock)},
	{"step", scene.Meaning(scene.AStep)},
	{"white bar", scene.Meaning(scene.StepDue)},
	{"green", scene.Meaning(scene.SweetSpot)},
	{"frames", scene.Meaning(scene.FrameMark)},
	{"leftover", scene.Meaning(scene.Leftover)},
	{"hatching", scene.Meaning(scene.TimeSince)},
	{"bricks", "Each is one step long. They fill from the ring, and a hop spends one."},
	{"alpha", scene.Meaning(scene.Alpha)},
	{"square", scene.Meaning(scene.TheSquare)},
	{"PANIC", scene.Meaning(scene.Panicked)},
	{"CLAMP", scene.Meaning(scene.CutOff)},
	{"watch", "How fast the run is shown. 1/40 is slow motion, and changes no result."},
	{"mouse", "Click any part to learn what it is. To select text, start with --mouse=false."},
}
