package tomltree

import (
	"errors"
	"fmt"
)

// No valid file of 16 MB reaches these. They keep a broken one from taking
// quadratic time, the whole stack or much memory.
const (
	maxKeys       = 100 // in one table
	maxDepth      = 10
	maxNodes      = 4_000_000
	maxValueBytes = 1 << 20
	maxUnpacked   = 10_000
)

var errTooManyKeys = errors.New("the table has too many keys, or is nested too deep")

// builder puts what the scanner reads into a tree.
type builder struct {
	scanner
	nodes, packedNodes int
}

// Parse reads a document, which must be UTF-8 with lines that end in \n.
func Parse(data []byte) (*Node, error) {
	b := &builder{scanner: scanner{data: data, line: 1}}
	root := &Node{kind: table, Line: 1}
	current := root
	for {
		err := b.skipBlank()
		switch {
		case err != nil:
			return nil, err
		case b.done():
			return root, nil
		case b.sees('['):
			current, err = b.readHeader(root)
		default:
			err = b.readPair(current, 0)
		}
		if err == nil {
			err = b.endLine()
		}
		if err != nil {
			return nil, err
		}
	}
}

// newNode makes an empty table on the present line, within the limits.
func (b *builder) newNode(key string) (*Node, error) {
	b.nodes++
	switch {
	case b.nodes > maxNodes:
		return nil, lineError{b.line, fmt.Errorf("the file has more than %d million values", maxNodes/1_000_000)}
	case b.nodes-b.packedNodes > maxUnpacked:
		return nil, lineError{b.line, errTooManyKeys}
	}
	return &Node{Key: key, Line: b.line, kind: table}, nil
}

// descend follows a dotted key, and returns the table that its last part is in.
func (b *builder) descend(parent *Node, path []string) (*Node, error) {
	for _, key := range path[:len(path)-1] {
		next := parent.Child(key)
		if next == nil {
			var err error
			next, err = b.newNode(key)
			if err != nil {
				return nil, err
			}
			if err := parent.put(next); err != nil {
				return nil, err
			}
		}
		if next.kind == array && len(next.children) > 0 {
			next = next.children[0]
		}
		if next.kind != table {
			return nil, (&Node{Key: key, Line: b.line}).repeats(next)
		}
		parent = next
	}
	return parent, nil
}

// put adds a pair to a table.
func (n *Node) put(pair *Node) error {
	if old := n.Child(pair.Key); old != nil {
		return pair.repeats(old)
	}
	if len(n.children) >= maxKeys {
		return pair.Wrap(errTooManyKeys)
	}
	n.children = append(n.children, pair)
	return nil
}

// readHeader reads a [table] or [[array]] header, and returns the table to fill.
func (b *builder) readHeader(root *Node) (*Node, error) {
	path, isArray, err := b.header()
	if err != nil {
		return nil, err
	}
	parent, err := b.descend(root, path)
	if err != nil {
		return nil, err
	}
	node, err := b.newNode(path[len(path)-1])
	if err != nil {
		return nil, err
	}
	node.defined = true
	old := parent.Child(node.Key)
	switch {
	case old == nil && isArray:
		b.nodes++
		return node, parent.put(&Node{Key: node.Key, Line: node.Line, kind: array, children: []*Node{node}})
	case old != nil && isArray && old.kind == array:
		b.packedNodes += old.add(node)
		return node, nil
	case old != nil && !isArray && old.kind == table && !old.defined:
		old.defined = true
		return old, nil
	}
	return node, parent.put(node)
}

// readPair reads key = value into a table.
func (b *builder) readPair(to *Node, depth int) error {
	path, err := b.key()
	if err != nil {
		return err
	}
	parent, err := b.descend(to, path)
	if err != nil {
		return err
	}
	node, err := b.newNode(path[len(path)-1])
	if err != nil {
		return err
	}
	if err := parent.put(node); err != nil {
		return err
	}
	return b.readValue(node, depth)
}

func (b *builder) readValue(node *Node, depth int) (err error) {
	node.defined = true
	switch {
	case depth >= maxDepth:
		return node.Wrap(errors.New("the value is nested too deep"))
	case b.sees('{'):
		return b.readList('}', func() error { return b.readPair(node, depth+1) })
	case b.sees('['):
		node.kind = array
		return b.readList(']', func() error { return b.readItem(node, depth+1) })
	}
	node.kind = scalar
	node.text, err = b.scalar()
	return err
}

func (b *builder) readItem(list *Node, depth int) error {
	item, err := b.newNode(list.Key)
	if err != nil {
		return err
	}
	b.packedNodes += list.add(item)
	return b.readValue(item, depth)
}

// readList reads an array or an inline table, from its opening bracket on.
func (b *builder) readList(closing byte, readOne func() error) error {
	b.at++
	for needsComma := false; ; needsComma = !needsComma {
		if err := b.skipBlank(); err != nil {
			return err
		}
		switch {
		case b.sees(closing):
			b.at++
			return nil
		case b.done():
			return b.invalid(fmt.Errorf("the closing %q is missing", closing))
		case needsComma && b.sees(','):
			b.at++
		case needsComma:
			return b.invalid(fmt.Errorf("expected ',' or %q", closing))
		default:
			if err := readOne(); err != nil {
				return err
			}
		}
	}
}
