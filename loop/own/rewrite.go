package own

import (
	"strings"

	"go.starlark.net/syntax"
)

// markName is the built-in that is told each line as it begins. No script can spell it.
const markName = "line mark"

const mixedIndents = "this line and those above it mix tabs and spaces. Indent them all with spaces, four a level"

// rewrite makes a parsed script tell of each line that it runs, and behave as Python would.
func rewrite(file *syntax.File, source string) error {
	syntax.Walk(file, countBools)
	m := marker{lines: strings.Split(source, "\n")}
	file.Stmts = m.marked(file.Stmts)
	return m.err
}

// marker goes through a script's blocks.
type marker struct {
	lines []string
	err   error // the first
}

// marked puts a call of the mark before each statement. Starlark itself knows
// the line only of an instruction that can fail.
//
// It also refuses a block whose lines differ in their tabs and spaces, as Python
// does. Starlark counts a tab as eight spaces and most editors show four, so
// such a line would run in another block than the one it seems to be in.
func (m *marker) marked(block []syntax.Stmt) (all []syntax.Stmt) {
	for _, statement := range block {
		at := syntax.Start(statement)
		if m.err == nil && m.usesTabs(statement) != m.usesTabs(block[0]) {
			m.err = syntax.Error{Pos: at, Msg: mixedIndents}
		}
		all = append(all, &syntax.ExprStmt{X: markOf(at)})
		switch s := statement.(type) {
		case *syntax.DefStmt:
			s.Body = m.marked(s.Body)
		case *syntax.IfStmt:
			s.True, s.False = m.marked(s.True), m.marked(s.False)
		case *syntax.ForStmt:
			s.Body = append(m.marked(s.Body), &syntax.ExprStmt{X: markOf(at)})
		case *syntax.WhileStmt:
			// The mark returns None, so the test still decides.
			s.Cond, s.Body = &syntax.BinaryExpr{X: markOf(at), OpPos: at, Op: syntax.OR, Y: s.Cond}, m.marked(s.Body)
		case *syntax.AssignStmt:
			if name, plain := s.LHS.(*syntax.Ident); plain && s.Op != syntax.EQ {
				// The variable of x += y is an operand too.
				all = append(all, &syntax.AssignStmt{LHS: name, OpPos: at, Op: syntax.EQ, RHS: hiddenCall(operandName, name)})
			}
		}
		all = append(all, statement)
	}
	return all
}

func (m *marker) usesTabs(s syntax.Stmt) bool {
	line := m.lines[min(int(syntax.Start(s).Line), len(m.lines))-1]
	return strings.HasPrefix(strings.TrimLeft(line, " "), "\t")
}

func markOf(at syntax.Position) syntax.Expr {
	return hiddenCall(markName, &syntax.Literal{Token: syntax.INT, TokenPos: at, Value: int64(at.Line)})
}

func hiddenCall(name string, argument syntax.Expr) syntax.Expr {
	at := syntax.Start(argument)
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: name}, Lparen: at, Args: []syntax.Expr{argument}, Rparen: at}
}
