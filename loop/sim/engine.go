package sim

// Engine describes a game engine whose loop is modelled. docs/engines.md says
// which version, and what each model was checked against.
type Engine struct {
	Name string
	// Settings maps the names in [Table] to the engine's own, for those that it has.
	// A note in brackets may follow the name, after a space.
	Settings map[string]string
	// Guard says in one sentence when it loses time.
	Guard string
	// WithoutAlpha is another way to smooth motion in an engine that gives no alpha, if there is one.
	WithoutAlpha string
}

// Naming says whose settings the accumulator stands for: nobody's, Bevy's or
// Unity's. Those run a plain accumulator, so only the names differ.
type Naming int

var (
	bevy = &Engine{
		Name: "Bevy",
		Settings: map[string]string{
			"step-rate":       "Time<Fixed>::set_timestep_hz",
			"time-scale":      "Time<Virtual>::set_relative_speed",
			"max-frame-delta": "Time<Virtual>::set_max_delta",
			"drawing":         "Time<Fixed>::overstep_fraction (not a setting: the game blends by it)",
		},
		Guard: "Bevy counts no frame as longer than Time<Virtual>::set_max_delta.",
	}
	unity = &Engine{
		Name: "Unity",
		Settings: map[string]string{
			"step-rate":       "Time.fixedDeltaTime (1 / the rate)",
			"time-scale":      "Time.timeScale",
			"max-frame-delta": "Time.maximumDeltaTime (in seconds)",
			"drawing":         "Rigidbody.interpolation",
		},
		Guard: "Unity counts no frame as longer than Time.maximumDeltaTime.",
	}
	namedEngines = map[Naming]*Engine{1: bevy, 2: unity}
)

// Engine returns the engine that the settings stand for, or nil.
func (s *Settings) Engine() *Engine {
	if s.Loop == Accumulator {
		return namedEngines[s.Naming]
	}
	return s.kind().engine
}
