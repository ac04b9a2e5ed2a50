package presets

func init() {
	RegisterViews([]string{"diagram", "history", "timeline", "code", "game", "motion", "jump", "wall", "stats"})
}
