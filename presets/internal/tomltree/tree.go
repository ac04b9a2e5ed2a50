// Package tomltree reads TOML into a tree that keeps each key's line and the
// order of keys. go-toml's decoder gives neither, and errors need the one as
// timed entries need the other.
package tomltree

import (
	"errors"
	"fmt"
	"iter"
	"strings"
)

type kind int

const (
	scalar kind = iota
	array
	table
)

// Node is a value, an array or a table.
type Node struct {
	// Key is the name that the node has in its table, or that its array has.
	Key string
	// Line counts from 1.
	Line int

	kind     kind
	text     string
	children []*Node // a table's pairs, or an array's last item
	packed   []byte  // an array's earlier items
	defined  bool    // a table that has had its own header, or was inline
}

func (n *Node) repeats(old *Node) error {
	return n.Wrap(fmt.Errorf("%.40q is given twice; the first is on line %d", n.Key, old.Line))
}

// Child returns the table's node for a key in any letter case, or nil.
func (n *Node) Child(key string) *Node {
	if n.kind != table {
		return nil
	}
	for _, child := range n.children {
		if strings.EqualFold(child.Key, key) {
			return child
		}
	}
	return nil
}

// Text returns a string, number or boolean as text.
func (n *Node) Text() (string, error) {
	if n.kind != scalar {
		return "", n.Wrap(fmt.Errorf("%.40q takes one value, not a table or a list", n.Key))
	}
	return n.text, nil
}

// Pairs returns a table's nodes in the file's order.
func (n *Node) Pairs() ([]*Node, error) {
	if n.kind != table {
		return nil, n.Wrap(fmt.Errorf("%.40q must be a table of keys and values", n.Key))
	}
	return n.children, nil
}

// Items returns an array's nodes. Anything else is a list of one.
func (n *Node) Items() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		if n.kind != array {
			yield(n)
			return
		}
		for earlier := (unpacker{n.packed}); len(earlier.rest) > 0; {
			item := earlier.node()
			item.Key = n.Key
			if !yield(item) {
				return
			}
		}
		if len(n.children) > 0 {
			yield(n.children[0])
		}
	}
}

// IsEmptyList reports whether the node is an array with no items.
func (n *Node) IsEmptyList() bool { return n.kind == array && len(n.children) == 0 }

type lineError struct {
	line int
	error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.error) }

// Wrap gives an error this node's line, unless it is nil or has one.
func (n *Node) Wrap(err error) error {
	if err == nil || errors.As(err, new(lineError)) {
		return err
	}
	return lineError{n.Line, err}
}
