package presets

import (
	"strings"
)

// topics has every preset once.
var topics = []struct{ title, presets string }{
	{"First steps", "welcome display-144 display-60 display-30 interpolation"},
	{"Hitches and slow machines", "hitch hidden-tab gc-stalls spiral spiral-guarded"},
	{"Changing time", "slow-motion fast-forward pause"},
	{"Even motion", "flutter snapping half-rate variable-refresh extrapolation"},
	{"Doing less work", "render-cap oversleep budget sleep"},
	{"Input", "lost-input doubled-input"},
	{"The ahead loop", "standard-loop slightly-behind far-behind frame-skipping"},
	{"Engines", "gaffer bevy unity godot ebitengine phaser"},
}

// ByTopic yields each preset with its topic, in the order in which they are listed.
func ByTopic(yield func(topic string, s *Scenario) bool) {
	for _, topic := range topics {
		for name := range strings.FieldsSeq(topic.presets) {
			s, _ := Open(name) // built in, and tested
			if !yield(topic.title, s) {
				return
			}
		}
	}
}
