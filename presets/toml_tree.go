package presets

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

type shape uint8

const (
	tableShape shape = iota
	listShape
	scalarShape
)

// node is a TOML table, list or single value, with its line. The largest saved
// run has nearly two million nodes, so each is kept small: nodes share the text
// of their keys, and children are a linked list.
type node struct {
	// key is the name that the node has in its table, or that its list has.
	key       *string
	text      string
	lastChild *node
	previous  *node // the child of the same parent that comes before this one
	line      int32
	shape     shape
	defined   bool // false for a table that has only been named within a dotted key
}

// child returns a table's node for a key in any letter case, or nil.
func (n *node) child(key string) *node {
	for child := n.lastChild; child != nil && n.shape == tableShape; child = child.previous {
		if strings.EqualFold(*child.key, key) {
			return child
		}
	}
	return nil
}

func (n *node) has(key string) bool { return n.child(key) != nil }

// children are in the file's order.
func (n *node) children() []*node {
	all := make([]*node, 0, 4) // room for an entry's pairs, since a file may have half a million entries
	for child := n.lastChild; child != nil; child = child.previous {
		all = append(all, child)
	}
	slices.Reverse(all)
	return all
}

// items returns a list's nodes. Anything else is a list of one.
func (n *node) items() []*node {
	if n.shape != listShape {
		return []*node{n}
	}
	return n.children()
}

type lineError struct {
	line int32
	error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.error) }

// blame gives an error this node's line, unless it is nil or has one.
func (n *node) blame(err error) error {
	if err == nil || errors.As(err, new(lineError)) {
		return err
	}
	return lineError{n.line, err}
}

// errorf returns an error with this node's line.
func (n *node) errorf(format string, args ...any) error { return n.blame(fmt.Errorf(format, args...)) }
