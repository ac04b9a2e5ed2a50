package report

import "strings"

// AsText keeps a spreadsheet from taking a user's text, such as a file's name, for a formula.
func AsText(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
