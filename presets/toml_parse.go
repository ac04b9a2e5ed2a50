package presets

import (
	"bytes"
	"errors"
	"fmt"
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

// builder makes the tree from go-toml's expressions: each is a [header] or a key = value.
type builder struct {
	parser unstable.Parser
	data   []byte
	start  int   // where the present expression begins
	offset int   // how far lines have been counted
	line   int32 // the line at offset

	root, openTable *node
	nodes           int
	keyNames        map[string]*string
}

// parseTOML reads a document, which must be UTF-8 with lines that end in \n.
func parseTOML(data []byte) (*node, error) {
	root := &node{key: new(string), line: 1}
	b := &builder{data: data, line: 1, root: root, openTable: root, keyNames: map[string]*string{}}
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
func (b *builder) add(parent *node, key string) (*node, error) {
	if b.keyNames[key] == nil {
		name := key // so that only a new key is allocated
		b.keyNames[key] = &name
	}
	b.nodes++
	switch {
	case b.nodes > maxNodes:
		return nil, fmt.Errorf("the file has more than %d million values", maxNodes/1_000_000)
	case len(b.keyNames) > maxKeyNames: // which keeps the search for a table's key short
		return nil, fmt.Errorf("the file has too many keys: over %d different ones", maxKeyNames)
	}
	parent.lastChild = &node{key: b.keyNames[key], line: b.line, previous: parent.lastChild}
	return parent.lastChild, nil
}

// find follows an expression's dotted key from a table, and adds the parts that
// are missing. It also reports whether the last part was one of those.
func (b *builder) find(at *node, expression *unstable.Node) (found *node, isNew bool, err error) {
	for parts := expression.Key(); parts.Next(); {
		b.moveTo(int(parts.Node().Raw.Offset))
		parent, key := at, string(parts.Node().Data)
		if parent.shape == listShape && parent.lastChild != nil {
			parent = parent.lastChild
		}
		if parent.shape != tableShape {
			return nil, false, givenTwice(parent)
		}
		at = parent.child(key)
		isNew = at == nil
		if isNew {
			at, err = b.add(parent, key)
		}
		if err != nil {
			return nil, false, err
		}
	}
	return at, isNew, nil
}

func givenTwice(first *node) error {
	return fmt.Errorf("%.40q is given twice; the first is on line %d", *first.key, first.line)
}

// readHeader opens a [table], or the next table of an [[array]].
func (b *builder) readHeader(header *unstable.Node) error {
	at, isNew, err := b.find(b.root, header)
	switch {
	case err != nil:
		return err
	case header.Kind == unstable.ArrayTable && (isNew || at.shape == listShape):
		at.shape = listShape
		b.openTable, err = b.add(at, *at.key)
		return err
	case header.Kind == unstable.Table && at.shape == tableShape && !at.defined:
		b.openTable, at.defined = at, true
		return nil
	}
	return givenTwice(at)
}

func (b *builder) readPair(parent *node, pair *unstable.Node) error {
	at, isNew, err := b.find(parent, pair)
	switch {
	case err != nil:
		return err
	case !isNew:
		return givenTwice(at)
	}
	return b.readValue(at, pair.Value())
}

func (b *builder) readValue(at *node, value *unstable.Node) error {
	at.defined = true
	readChild := b.readPair
	switch value.Kind {
	case unstable.InlineTable:
	case unstable.Array:
		at.shape, readChild = listShape, b.readItem
	default:
		at.shape, at.text = scalarShape, textOf(value)
	}
	for children := value.Children(); children.Next(); {
		if err := readChild(at, children.Node()); err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) readItem(list *node, value *unstable.Node) error {
	b.moveTo(int(value.Raw.Offset))
	item, err := b.add(list, *list.key)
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
