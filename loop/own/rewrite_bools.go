package own

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// operandName is the built-in that each operand passes through. No script can spell it.
const operandName = "as operand"

// countBools makes True and False count as 1 and 0 beside an operator, as in
// Python. In Starlark pressed() == 1 would be false, without a word.
func countBools(node syntax.Node) bool {
	switch n := node.(type) {
	case *syntax.BinaryExpr:
		switch n.Op {
		case syntax.AND, syntax.OR:
		case syntax.IN, syntax.NOT_IN: // Both sides must count alike, so only a list that is written out can.
			if items := listed(n.Y); items != nil {
				n.X = hiddenCall(operandName, n.X)
				for i, item := range items {
					items[i] = hiddenCall(operandName, item)
				}
			}
		case syntax.EQ, syntax.PERCENT: // These also name an argument and format a text.
		default:
			n.X, n.Y = hiddenCall(operandName, n.X), hiddenCall(operandName, n.Y)
		}
	case *syntax.AssignStmt:
		if n.Op != syntax.EQ {
			n.RHS = hiddenCall(operandName, n.RHS)
		}
	}
	return true
}

// listed returns the items of a list or tuple that is written out.
func listed(e syntax.Expr) []syntax.Expr {
	switch e := e.(type) {
	case *syntax.ParenExpr:
		return listed(e.X)
	case *syntax.TupleExpr:
		return e.List
	case *syntax.ListExpr:
		return e.List
	}
	return nil
}

func operand(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (value, error) {
	switch args[0] {
	case starlark.True:
		return starlark.MakeInt(1), nil
	case starlark.False:
		return starlark.MakeInt(0), nil
	}
	return args[0], nil
}
