package own

import (
	"strings"

	"go.starlark.net/syntax"
)

const mixedIndents = "this line and those above it mix tabs and spaces. Indent them all with spaces, four a level"

// checkIndents refuses a block whose lines differ in their tabs and spaces, as
// Python does. Starlark counts a tab as eight spaces and most editors show four,
// so such a line would run in another block than the one it seems to be in.
func checkIndents(file *syntax.File, source string) (err error) {
	lines := strings.Split(source, "\n")
	indent := func(s syntax.Stmt) string {
		line := lines[min(int(syntax.Start(s).Line), len(lines))-1]
		return strings.TrimSuffix(line, strings.TrimLeft(line, " \t"))
	}
	var check func(block []syntax.Stmt)
	check = func(block []syntax.Stmt) {
		for _, statement := range block {
			if err == nil && strings.Contains(indent(statement), "\t") != strings.Contains(indent(block[0]), "\t") {
				err = syntax.Error{Pos: syntax.Start(statement), Msg: mixedIndents}
			}
			switch s := statement.(type) {
			case *syntax.DefStmt:
				check(s.Body)
			case *syntax.IfStmt:
				check(s.True)
				check(s.False)
			case *syntax.ForStmt:
				check(s.Body)
			case *syntax.WhileStmt:
				check(s.Body)
			}
		}
	}
	check(file.Stmts)
	return err
}
