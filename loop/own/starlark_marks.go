package own

import (
	"strconv"

	"go.starlark.net/syntax"
)

// markName is the built-in that is told each line as it begins. No script can spell it.
const markName = "line mark"

// marked puts a call of the mark before each statement. Starlark itself knows
// the line only of an instruction that can fail.
func marked(block []syntax.Stmt) (all []syntax.Stmt) {
	for _, statement := range block {
		at := syntax.Start(statement)
		all = append(all, &syntax.ExprStmt{X: mark(at)})
		switch s := statement.(type) {
		case *syntax.DefStmt:
			s.Body = marked(s.Body)
		case *syntax.IfStmt:
			s.True, s.False = marked(s.True), marked(s.False)
		case *syntax.ForStmt:
			s.Body = append(marked(s.Body), &syntax.ExprStmt{X: mark(at)})
		case *syntax.WhileStmt:
			// The mark returns None, so the test still decides.
			s.Cond, s.Body = &syntax.BinaryExpr{X: mark(at), OpPos: at, Op: syntax.OR, Y: s.Cond}, marked(s.Body)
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

func mark(at syntax.Position) syntax.Expr {
	line := &syntax.Literal{Token: syntax.INT, TokenPos: at, Raw: strconv.Itoa(int(at.Line)), Value: int64(at.Line)}
	return hiddenCall(markName, line)
}

func hiddenCall(name string, argument syntax.Expr) syntax.Expr {
	at := syntax.Start(argument)
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: name}, Lparen: at, Args: []syntax.Expr{argument}, Rparen: at}
}
