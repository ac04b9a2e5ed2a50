package presets

var viewNames []string

// RegisterViews gives the names that a file's view key may have. The package
// that draws the views calls it at start-up. Until then, any name is taken.
func RegisterViews(names []string) { viewNames = names }

// ParseView checks the name of a view.
func ParseView(name string) (string, error) {
	if viewNames == nil {
		return name, nil
	}
	return oneOf("view", viewNames)(name)
}
