package canvas

// colours gives each ink its choices, the best first: a true colour, one of the
// 256, and one of the 16. An ink with no choice that the terminal can show gets
// the terminal's own colour. A true colour is given only where none of the 256
// comes close, since its escape is twice as long and a slow terminal notices.
type colours [inkCount]string

// themes are all there are, the default first. An SVG cannot leave a colour to
// the terminal, so figures have a full set.
var themes = []struct {
	name           string
	screen, figure *colours
}{
	{"default", &dark, &dark},
	{"terminal", &terminal, &dark},
	{"light", &light, &light},
	{"contrast", &contrast, &contrast},
	{"mono", &colours{}, &monoFigure},
}

var dark = colours{
	Plain: "253 7", Faint: "240 8", Quiet: "246 7", Strong: "231 15",
	Step: "75 12", Leftover: "214 3", Good: "78 10", Alarm: "203 9", Clamp: "183 13",
	StepFaded: "67 4", LeftoverFaded: "137 3", AlarmFaded: "131 1", ClampFaded: "97 5",
	Paper: "233 0", Raised: "#222631 235", Track: "237",
	Sweet: "#17402b 22 2", Since: "94", Lit: "#1d3352 17",
}

// terminal has only the terminal's own colours, which suit its background
// whatever that is.
var terminal = colours{
	Step: "12", Leftover: "3", Good: "2", Alarm: "1", Clamp: "5",
	StepFaded: "12", LeftoverFaded: "3", AlarmFaded: "1", ClampFaded: "5", Sweet: "2",
}

var light = colours{
	Plain: "235 0", Faint: "248 8", Quiet: "241 0", Strong: "16 0",
	Step: "26 4", Leftover: "#b36b00 130 3", Good: "28 2", Alarm: "160 1", Clamp: "91 5",
	StepFaded: "111 12", LeftoverFaded: "137 3", AlarmFaded: "174 9", ClampFaded: "140 13",
	Paper: "231 15", Raised: "255", Track: "253",
	Sweet: "#d3f2da 194 2", Since: "#f0cf94 222", Lit: "#d6e6ff 189",
}

var contrast = colours{
	Plain: "231 15", Faint: "246 7", Quiet: "252 7", Strong: "231 15",
	Step: "81 14", Leftover: "220 11", Good: "120 10", Alarm: "203 9", Clamp: "213 13",
	StepFaded: "32 6", LeftoverFaded: "178 3", AlarmFaded: "167 1", ClampFaded: "134 5",
	Paper: "16 0", Raised: "235", Track: "238",
	Sweet: "22 2", Since: "94", Lit: "19",
}

var monoFigure = colours{
	Plain: "#222222", Faint: "#aaaaaa", Quiet: "#626262", Strong: "#000000",
	Step: "#3a3a3a", Leftover: "#707070", Good: "#222222", Alarm: "#000000", Clamp: "#505050",
	StepFaded: "#999999", LeftoverFaded: "#999999", AlarmFaded: "#808080", ClampFaded: "#909090",
	Paper: "#ffffff", Raised: "#f4f4f4", Track: "#e6e6e6",
	Sweet: "#eeeeee", Since: "#bdbdbd", Lit: "#e2e2e2",
}
