package presets

func init() {
	RegisterViews([]string{"diagram", "history", "timeline", "code", "player", "clocks", "game", "motion", "jump", "wall", "stats"})
}
