package presets

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

type kind uint8

const (
	table kind = iota
	array
	scalar
)

// tomlNode is a value, an array or a table. The largest saved run has nearly two
// million nodes, so each is kept small: nodes share the text of their keys,
// and children are a linked list.
type tomlNode struct {
	key       *string
	text      string
	lastChild *tomlNode
	previous  *tomlNode // the child of the same parent that comes before this one
	line      int32
	kind      kind
	defined   bool // false for a table that has only been named within a dotted key
}

// Key returns the name that the node has in its table, or that its array has.
func (n *tomlNode) Key() string { return *n.key }

// Child returns the table's node for a key in any letter case, or nil.
func (n *tomlNode) Child(key string) *tomlNode {
	if n.kind != table {
		return nil
	}
	for child := n.lastChild; child != nil; child = child.previous {
		if strings.EqualFold(child.Key(), key) {
			return child
		}
	}
	return nil
}

func (n *tomlNode) children() []*tomlNode {
	count := 0
	for child := n.lastChild; child != nil; child = child.previous {
		count++
	}
	all := make([]*tomlNode, 0, count)
	for child := n.lastChild; child != nil; child = child.previous {
		all = append(all, child)
	}
	slices.Reverse(all)
	return all
}

// Text returns a string, number or boolean as text.
func (n *tomlNode) Text() (string, error) {
	if n.kind != scalar {
		return "", n.Wrap(fmt.Errorf("%.40q takes one value, not a table or a list", n.Key()))
	}
	return n.text, nil
}

// Pairs returns a table's nodes in the file's order.
func (n *tomlNode) Pairs() ([]*tomlNode, error) {
	if n.kind != table {
		return nil, n.Wrap(fmt.Errorf("%.40q must be a table of keys and values", n.Key()))
	}
	return n.children(), nil
}

// Items returns an array's nodes. Anything else is a list of one.
func (n *tomlNode) Items() []*tomlNode {
	if n.kind != array {
		return []*tomlNode{n}
	}
	return n.children()
}

type lineError struct {
	line int32
	error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.error) }

// Wrap gives an error this node's line, unless it is nil or has one.
func (n *tomlNode) Wrap(err error) error {
	if err == nil || errors.As(err, new(lineError)) {
		return err
	}
	return lineError{n.line, err}
}
