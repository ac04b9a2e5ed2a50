package presets

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// These bound the time and memory that a file can take. No saved run reaches them.
const (
	maxNodes    = 2_000_000
	maxKeyNames = 250
	// go-toml holds all of a key's value at once, at up to 40 times its size,
	// so it is shown only this much of the file at a time.
	maxExpressionBytes = 1 << 20
)

var errTooLong = errors.New("the value is longer than 1 MB, or its closing quote or bracket is missing; write a long list as [[tables]]")

// maxNesting is the most items that a list at the top of a document may have.
type maxNesting struct {
	Key  string
	Most int
	// Err is returned at the first item too many, and the rest is not parsed.
	Err error
}

// builder makes the tree from go-toml's expressions: each is a [header] or a key = value.
type builder struct {
	parser unstable.Parser
	data   []byte
	start  int   // where the present expression begins
	offset int   // how far lines have been counted
	line   int32 // the line at offset

	root, openTable *tomlNode
	nodes           int
	keyNames        map[string]*string
	limits          []maxNesting // each Most counts down
}

// ParseTOML reads a document, which must be UTF-8 with lines that end in \n.
func ParseTOML(data []byte, limits ...maxNesting) (*tomlNode, error) {
	root := &tomlNode{key: new(string), line: 1}
	b := &builder{data: data, line: 1, root: root, openTable: root, keyNames: map[string]*string{}, limits: slices.Clone(limits)}
	for rest := data; ; {
		rest = bytes.TrimLeft(rest, " \t\n")
		if len(rest) == 0 {
			return root, nil
		}
		b.start = len(data) - len(rest)
		b.moveTo(0)
		length, err := b.readExpression(rest)
		if err != nil {
			return nil, lineError{b.line, err}
		}
		rest = rest[length:]
	}
}

// moveTo counts the lines up to a place in the present expression. It never goes back.
func (b *builder) moveTo(place int) {
	offset := max(b.offset, b.start+place)
	b.line += int32(bytes.Count(b.data[b.offset:offset], []byte("\n")))
	b.offset = offset
}

func firstLine(text []byte) []byte {
	line, _, _ := bytes.Cut(text, []byte("\n"))
	return line
}

// readExpression reads the expression or comment that rest begins with, and
// returns its length to the end of its last line.
func (b *builder) readExpression(rest []byte) (int, error) {
	shown := rest[:min(len(rest), maxExpressionBytes)]
	if rest[0] == '#' {
		shown = firstLine(rest)
	}
	b.parser.Reset(shown)
	found := b.parser.NextExpression()
	var syntax *unstable.ParserError
	if errors.As(b.parser.Error(), &syntax) {
		return 0, b.syntaxError(syntax)
	}
	if !found { // a comment
		return len(shown), b.parser.Error()
	}
	expression := b.parser.Expression()
	length := int(expression.Raw.Length)
	length += len(firstLine(rest[length:]))
	switch {
	case length > len(shown):
		return 0, errTooLong
	case expression.Kind == unstable.KeyValue:
		return length, b.readPair(b.openTable, expression)
	}
	return length, b.readHeader(expression)
}

// add appends an empty table to parent, on the present line.
func (b *builder) add(parent *tomlNode, key string) (*tomlNode, error) {
	if b.keyNames[key] == nil {
		name := key
		b.keyNames[key] = &name
	}
	if err := b.countItem(parent); err != nil {
		return nil, err
	}
	b.nodes++
	switch {
	case b.nodes > maxNodes:
		return nil, fmt.Errorf("the file has more than %d million values", maxNodes/1_000_000)
	case len(b.keyNames) > maxKeyNames:
		return nil, fmt.Errorf("the file has too many keys: over %d different ones", maxKeyNames)
	}
	parent.lastChild = &tomlNode{key: b.keyNames[key], line: b.line, previous: parent.lastChild}
	return parent.lastChild, nil
}

// countItem counts a new child of parent against the limit on that list, if it has one.
func (b *builder) countItem(parent *tomlNode) error {
	for i := range b.limits {
		limit := &b.limits[i]
		if parent.kind != array || parent != b.root.Child(limit.Key) {
			continue
		}
		if limit.Most == 0 {
			return limit.Err
		}
		limit.Most--
	}
	return nil
}

// find follows an expression's dotted key from a table, and adds the parts that
// are missing. It also reports whether the last part was one of those.
func (b *builder) find(node *tomlNode, expression *unstable.Node) (found *tomlNode, isNew bool, err error) {
	for parts := expression.Key(); parts.Next(); {
		b.moveTo(int(parts.Node().Raw.Offset))
		parent, key := node, string(parts.Node().Data)
		if parent.kind == array && parent.lastChild != nil {
			parent = parent.lastChild
		}
		if parent.kind != table {
			return nil, false, givenTwice(parent)
		}
		node = parent.Child(key)
		isNew = node == nil
		if isNew {
			node, err = b.add(parent, key)
		}
		if err != nil {
			return nil, false, err
		}
	}
	return node, isNew, nil
}

func givenTwice(first *tomlNode) error {
	return fmt.Errorf("%.40q is given twice; the first is on line %d", first.Key(), first.line)
}

// readHeader opens a [table], or the next table of an [[array]].
func (b *builder) readHeader(header *unstable.Node) error {
	node, isNew, err := b.find(b.root, header)
	switch {
	case err != nil:
		return err
	case header.Kind == unstable.ArrayTable && (isNew || node.kind == array):
		node.kind = array
		b.openTable, err = b.add(node, node.Key())
		return err
	case header.Kind == unstable.Table && node.kind == table && !node.defined:
		b.openTable, node.defined = node, true
		return nil
	}
	return givenTwice(node)
}

func (b *builder) readPair(parent *tomlNode, pair *unstable.Node) error {
	node, isNew, err := b.find(parent, pair)
	switch {
	case err != nil:
		return err
	case !isNew:
		return givenTwice(node)
	}
	return b.readValue(node, pair.Value())
}

func (b *builder) readValue(node *tomlNode, value *unstable.Node) error {
	node.defined = true
	readChild := b.readPair
	switch value.Kind {
	case unstable.InlineTable:
	case unstable.Array:
		node.kind, readChild = array, b.readItem
	default:
		node.kind, node.text = scalar, textOf(value)
	}
	for children := value.Children(); children.Next(); {
		if err := readChild(node, children.Node()); err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) readItem(list *tomlNode, value *unstable.Node) error {
	b.moveTo(int(value.Raw.Offset))
	item, err := b.add(list, list.Key())
	if err != nil {
		return err
	}
	return b.readValue(item, value)
}

// textOf writes a number such as 1_000 or 0x10 in plain decimals.
func textOf(value *unstable.Node) string {
	text := string(value.Data)
	if value.Kind != unstable.Integer && value.Kind != unstable.Float {
		return text
	}
	if n, err := strconv.ParseInt(text, 0, 64); err == nil {
		return strconv.FormatInt(n, 10)
	}
	return strings.ReplaceAll(text, "_", "")
}

// syntaxError moves to the faulty line and quotes it, with a hint for the common slips.
func (b *builder) syntaxError(err *unstable.ParserError) error {
	const longestWord = 40 // a date, which the end of what go-toml was shown may cut
	shown, place := len(b.parser.Data()), int(b.parser.Range(err.Highlight).Offset)
	if shown == maxExpressionBytes && place >= shown-longestWord {
		return errTooLong
	}
	// A string or list that is still open at the end of the file is blamed where it began.
	if place < shown-1 {
		b.moveTo(place)
	}
	line := firstLine(b.data[bytes.LastIndexByte(b.data[:b.offset], '\n')+1:])
	_, value, _ := bytes.Cut(line, []byte("="))
	value = bytes.TrimSpace(value)
	hint := ""
	switch {
	case bytes.ContainsAny(line, "“”‘’"):
		hint = `; write straight quotes ("), not curly ones`
	case bytes.ContainsRune(line, '\u00a0'):
		hint = "; the line has a no-break space, which must be a plain one"
	case len(bytes.Trim(value, "[{")) > 0 && !bytes.ContainsAny(value, `"'`):
		hint = `; a word or a value with a unit needs quotes, as in "120ms", and decimals take a point`
	}
	return fmt.Errorf("%.60q is not valid TOML: %w%s", bytes.TrimSpace(line), err, hint)
}
