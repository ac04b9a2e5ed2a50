package presets

// Views returns the names that choose a view. The first four are older names:
// history is diagram, ledger is stats, and motion and jump open game on that panel.
func Views() []string {
	return []string{"history", "motion", "ledger", "jump", "diagram", "timeline", "code", "game", "stats", "wall", "frames"}
}
