package presets

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// format is the newest version of the files that this program reads.
	format   = 1
	maxBytes = 16 << 20
)

// readFile parses a scenario or a lesson.
func readFile(r io.Reader, limits ...maxNesting) (*tomlNode, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", maxBytes>>20)
	}
	data, err = toUTF8(data)
	if err != nil {
		return nil, err
	}
	root, err := ParseTOML(data, limits...)
	if err != nil {
		return nil, err
	}
	if pairs, _ := root.Pairs(); len(pairs) == 0 {
		return nil, errors.New("it is empty")
	}
	// First, since a newer file's keys would otherwise be reported as typos.
	if node := root.Child("format"); node != nil {
		return root, text(checkFormat)(node)
	}
	return root, nil
}

// toUTF8 takes UTF-8, or UTF-16 with its mark. A guess at any other encoding
// could garble the text, and the editor would then save the damage.
func toUTF8(data []byte) ([]byte, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return nil, errors.New("it is not UTF-8 text: in your editor, choose Save As and the encoding UTF-8")
	}
	data = bytes.TrimRight(bytes.TrimLeft(data, "\uFEFF"), "\x1a")
	for _, lineEnd := range []string{"\r\r\n", "\r\n", "\r"} {
		data = bytes.ReplaceAll(data, []byte(lineEnd), []byte("\n"))
	}
	return data, nil
}

func checkFormat(value string) error {
	switch version, err := strconv.Atoi(value); {
	case err != nil || version < 1:
		return fmt.Errorf("format cannot be %.40q: it takes a whole number from 1", value)
	case version > format:
		return fmt.Errorf("format %d needs a newer hitchlab: this one reads format %d", version, format)
	}
	return nil
}

// reader takes the value of one key.
type reader func(*tomlNode) error

// keys are the readers of one table.
type keys map[string]reader

func (k keys) read(table *tomlNode) error {
	return eachPair(table, func(node *tomlNode) error {
		read, known := k[strings.ToLower(node.Key())]
		if known {
			return read(node)
		}
		if setting, err := sim.Lookup(node.Key()); err == nil && k["settings"] != nil {
			return fmt.Errorf("%s does not go here: put a setting under [settings], and an action under [[at]]", setting.Name())
		}
		return sim.Unknown("key", node.Key(), slices.Sorted(maps.Keys(k)))
	})
}

func eachPair(table *tomlNode, read reader) error {
	pairs, err := table.Pairs()
	if err != nil {
		return err
	}
	for _, pair := range pairs {
		if err := read(pair); err != nil {
			return pair.Wrap(err)
		}
	}
	return nil
}

// each reads every item of a list.
func each(read reader) reader {
	return func(list *tomlNode) error {
		for _, item := range list.Items() {
			if err := read(item); err != nil {
				return item.Wrap(err)
			}
		}
		return nil
	}
}

func text(take func(string) error) reader {
	return func(node *tomlNode) error {
		value, err := node.Text()
		if err != nil {
			return err
		}
		return node.Wrap(take(value))
	}
}

// into parses the value and stores it.
func into[T any](to *T, parse func(string) (T, error)) reader {
	return text(func(value string) (err error) {
		*to, err = parse(value)
		return err
	})
}

// appended parses each item of a list and stores them.
func appended[T any](to *[]T, parse func(string) (T, error)) reader {
	return each(text(func(value string) error {
		item, err := parse(value)
		*to = append(*to, item)
		return err
	}))
}

// prose takes text of at most so many characters.
func prose(limit int) func(string) (string, error) {
	return func(value string) (string, error) {
		if n := utf8.RuneCountInString(value); n > limit {
			return "", fmt.Errorf("the text has %d characters, and the limit is %d", n, limit)
		}
		return value, nil
	}
}

func parseBool(value string) (bool, error) {
	on, err := strconv.ParseBool(value)
	if err != nil {
		return false, fmt.Errorf("%.40q is neither true nor false", value)
	}
	return on, nil
}

func ignore(*tomlNode) error { return nil }
