// Package tomltree reads TOML into a tree that keeps each key's line and the
// order of keys. go-toml's decoder gives neither, and errors need the one as
// timed entries need the other.
package tomltree

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// No format here comes near these, and they keep a hostile file from taking
// quadratic time or the whole stack.
const (
	maxKeys  = 100
	maxDepth = 10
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
	children []*Node
	defined  bool // a table that has had its own header, or was inline
}

type builder struct {
	parser       unstable.Parser
	data         []byte
	offset, line int
}

// Parse reads a document, which must be UTF-8.
func Parse(data []byte) (*Node, error) {
	b := &builder{data: data, line: 1}
	b.parser.Reset(data)
	root := &Node{kind: table, Line: 1}
	current := root
	for b.parser.NextExpression() {
		var err error
		if expr := b.parser.Expression(); expr.Kind == unstable.KeyValue {
			err = b.assign(current, expr, 0)
		} else {
			current, err = b.open(root, expr)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := b.parser.Error(); err != nil {
		return nil, b.explain(err)
	}
	return root, nil
}

// lineAt takes offsets in rising order, so that the whole parse is linear.
func (b *builder) lineAt(offset int) int {
	if offset = min(offset, len(b.data)); offset > b.offset {
		b.line += bytes.Count(b.data[b.offset:offset], []byte("\n"))
		b.offset = offset
	}
	return b.line
}

func (b *builder) explain(err error) error {
	var syntax *unstable.ParserError
	offset := len(b.data)
	if errors.As(err, &syntax) && cap(syntax.Highlight) > 0 {
		offset = max(0, min(offset, cap(b.data)-cap(syntax.Highlight)))
	}
	start := bytes.LastIndexByte(b.data[:offset], '\n') + 1
	text, _, _ := bytes.Cut(b.data[start:], []byte("\n"))
	hint := ""
	switch _, value, assigns := bytes.Cut(text, []byte("=")); {
	case bytes.ContainsAny(text, "“”‘’"):
		hint = `; write straight quotes ("), not curly ones`
	case bytes.ContainsRune(text, '\u00a0'):
		hint = "; the line has a no-break space, which must be a plain one"
	case assigns && !bytes.ContainsAny(value, `"'`) && len(bytes.TrimSpace(value)) > 0:
		hint = `; a word or a value with a unit needs quotes, as in "120ms", and decimals take a point`
	}
	return (&Node{Line: b.lineAt(offset)}).Wrap(fmt.Errorf("%.60q is not valid TOML: %w%s", bytes.TrimSpace(text), err, hint))
}

// descend follows a dotted key, and returns the last part's table and a new
// node for that part.
func (b *builder) descend(parent *Node, expr *unstable.Node) (*Node, *Node, error) {
	for keys, depth := expr.Key(), 0; keys.Next(); depth++ {
		key := keys.Node()
		node := &Node{Key: string(key.Data), Line: b.lineAt(int(key.Raw.Offset)), kind: table}
		if len(parent.children) >= maxKeys || depth >= maxDepth {
			return nil, nil, node.Wrap(errors.New("the table has too many keys, or is nested too deep"))
		}
		if keys.IsLast() {
			return parent, node, nil
		}
		next := parent.Child(node.Key)
		if next == nil {
			next, parent.children = node, append(parent.children, node)
		}
		if next.kind == array && len(next.children) > 0 {
			next = next.children[len(next.children)-1]
		}
		if next.kind != table {
			return nil, nil, node.repeats(next)
		}
		parent = next
	}
	return nil, nil, parent.Wrap(errors.New("a key is missing"))
}

// open reads a [table] or [[array]] header, and returns the table to fill.
func (b *builder) open(root *Node, expr *unstable.Node) (*Node, error) {
	parent, node, err := b.descend(root, expr)
	if err != nil {
		return nil, err
	}
	node.defined = true
	old, inArray := parent.Child(node.Key), expr.Kind == unstable.ArrayTable
	switch {
	case old == nil && inArray:
		parent.children = append(parent.children, &Node{Key: node.Key, Line: node.Line, kind: array, children: []*Node{node}})
	case old == nil:
		parent.children = append(parent.children, node)
	case inArray && old.kind == array:
		old.children = append(old.children, node)
	case !inArray && old.kind == table && !old.defined:
		old.defined, node = true, old
	default:
		return nil, node.repeats(old)
	}
	return node, nil
}

func (b *builder) assign(to *Node, expr *unstable.Node, depth int) error {
	parent, node, err := b.descend(to, expr)
	if err != nil {
		return err
	}
	if old := parent.Child(node.Key); old != nil {
		return node.repeats(old)
	}
	parent.children = append(parent.children, node)
	return b.fill(node, expr.Value(), depth)
}

func (b *builder) fill(node *Node, value *unstable.Node, depth int) (err error) {
	node.kind, node.defined, node.text = scalar, true, string(value.Data)
	if depth >= maxDepth {
		return node.Wrap(errors.New("the value is nested too deep"))
	}
	switch value.Kind {
	case unstable.Array:
		node.kind = array
		for items := value.Children(); err == nil && items.Next(); {
			item := &Node{Key: node.Key, Line: b.lineAt(int(items.Node().Raw.Offset))}
			node.children = append(node.children, item)
			err = b.fill(item, items.Node(), depth+1)
		}
	case unstable.InlineTable:
		node.kind = table
		for pairs := value.Children(); err == nil && pairs.Next(); {
			err = b.assign(node, pairs.Node(), depth+1)
		}
	case unstable.Integer, unstable.Float:
		node.text = strings.ReplaceAll(node.text, "_", "")
		if n, err := strconv.ParseInt(node.text, 0, 64); err == nil {
			node.text = strconv.FormatInt(n, 10)
		}
	default:
	}
	return err
}

func (n *Node) repeats(old *Node) error {
	return n.Wrap(fmt.Errorf("%.40q is given twice; the first is on line %d", n.Key, old.Line))
}

// Child returns the table's node for a key in any letter case, or nil.
func (n *Node) Child(key string) *Node {
	if i := slices.IndexFunc(n.children, func(c *Node) bool { return strings.EqualFold(c.Key, key) }); i >= 0 && n.kind == table {
		return n.children[i]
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
func (n *Node) Items() []*Node {
	if n.kind != array {
		return []*Node{n}
	}
	return n.children
}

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
