package tomltree

import "encoding/binary"

// A Node takes about 100 bytes, so 16 MB of short items would need most of a
// gigabyte. TOML can only add to an array's last item, so the earlier ones are
// packed into bytes, and unpacked one at a time when they are read.

// add makes item the array's last, and returns how many nodes that packed.
func (n *Node) add(item *Node) (packed int) {
	if len(n.children) > 0 {
		last := n.children[0]
		last.Key = "" // Items gives it the array's key again
		n.packed, packed = pack(n.packed, last), last.size()
	}
	n.children = append(n.children[:0], item)
	return packed
}

// size counts the node and the unpacked nodes below it.
func (n *Node) size() int {
	size := 1
	for _, child := range n.children {
		size += child.size()
	}
	return size
}

func pack(to []byte, n *Node) []byte {
	to = packNumber(to, int(n.kind))
	to = packNumber(to, n.Line)
	to = packBytes(to, n.Key)
	if n.kind == scalar {
		return packBytes(to, n.text)
	}
	to = packBytes(to, n.packed)
	to = packNumber(to, len(n.children))
	for _, child := range n.children {
		to = pack(to, child)
	}
	return to
}

func packNumber(to []byte, number int) []byte { return binary.AppendUvarint(to, uint64(number)) }

func packBytes[T string | []byte](to []byte, value T) []byte {
	return append(packNumber(to, len(value)), value...)
}

// unpacker reads what pack wrote, in the same order.
type unpacker struct{ rest []byte }

func (u *unpacker) node() *Node {
	n := &Node{kind: kind(u.number())}
	n.Line = u.number()
	n.Key = string(u.bytes())
	if n.kind == scalar {
		n.text = string(u.bytes())
		return n
	}
	n.packed = u.bytes()
	n.children = make([]*Node, u.number())
	for i := range n.children {
		n.children[i] = u.node()
	}
	return n
}

func (u *unpacker) number() int {
	number, size := binary.Uvarint(u.rest)
	u.rest = u.rest[size:]
	return int(number)
}

func (u *unpacker) bytes() []byte {
	size := u.number()
	value := u.rest[:size]
	u.rest = u.rest[size:]
	return value
}
