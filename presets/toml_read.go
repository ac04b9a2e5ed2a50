package presets

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// format is the newest version of the files that this program reads.
const format = 1

// readTree parses a scenario or a lesson.
func readTree(r io.Reader) (*node, error) {
	data, err := readText(r)
	if err != nil {
		return nil, err
	}
	root, err := parseTOML(data)
	switch {
	case err != nil:
		return nil, err
	case root.lastChild == nil:
		return nil, errors.New("it is empty")
	case root.has("format"): // first, or a newer file's keys would be reported as typos
		return root, text(checkFormat)(root.child("format"))
	}
	return root, nil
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

// reader takes the value of one key, and stores it.
type reader func(*node) error

// parser turns a single value into what it means.
type parser[T any] = func(string) (T, error)

// keys are the readers of one table.
type keys map[string]reader

// read refuses a key that has no reader.
func (k keys) read(table *node) error { return k.or(k.refuse)(table) }

func (k keys) refuse(pair *node) error {
	if setting, err := sim.Lookup(*pair.key); err == nil && k["settings"] != nil {
		return fmt.Errorf("%s does not go here: put a setting under [settings], and an action under [[at]]", setting.Name)
	}
	return sim.Unknown("key", *pair.key, slices.Sorted(maps.Keys(k)))
}

// or reads a table in the file's order. A key that has no reader in k goes to other.
func (k keys) or(other reader) reader {
	return func(table *node) error {
		if table.shape != tableShape {
			return fmt.Errorf("%.40q must be a table of keys and values", *table.key)
		}
		for _, pair := range table.children() {
			read, known := k[strings.ToLower(*pair.key)]
			if !known {
				read = other
			}
			if err := read(pair); err != nil {
				return pair.blame(err)
			}
		}
		return nil
	}
}

// each reads every item of a list.
func each(read reader) reader {
	return func(list *node) error {
		for _, item := range list.items() {
			if err := read(item); err != nil {
				return item.blame(err)
			}
		}
		return nil
	}
}

// atMost refuses a longer list before it is read.
func atMost(most int, what string, read reader) reader {
	return func(list *node) error {
		if items := list.items(); len(items) > most {
			return items[most].errorf("there may be at most %d %s", most, what)
		}
		return read(list)
	}
}

// text reads a string, number or boolean.
func text(take func(string) error) reader {
	return func(value *node) error {
		if value.shape != scalarShape {
			return value.errorf("%.40q takes one value, not a table or a list", *value.key)
		}
		return value.blame(take(value.text))
	}
}

// into parses the value and stores it.
func into[T any](to *T, parse parser[T]) reader {
	return text(func(value string) (err error) {
		*to, err = parse(value)
		return err
	})
}

// appended parses each item of a list and stores them.
func appended[List ~[]T, T any](to *List, parse parser[T]) reader {
	return each(text(func(value string) error {
		item, err := parse(value)
		*to = append(*to, item)
		return err
	}))
}

// ignore is for a key that is read elsewhere.
func ignore(*node) error { return nil }

// prose takes text of at most so many characters.
func prose(limit int) parser[string] {
	return func(value string) (string, error) {
		if n := utf8.RuneCountInString(value); n > limit {
			return "", fmt.Errorf("the text has %d characters, and the limit is %d", n, limit)
		}
		return value, nil
	}
}

// oneOf takes one of the names, in any letter case.
func oneOf[T ~string](what string, names []T) parser[T] {
	return func(value string) (T, error) {
		var known []string
		for _, name := range names {
			if strings.EqualFold(value, string(name)) {
				return name, nil
			}
			known = append(known, string(name))
		}
		return "", sim.Unknown(what, value, known)
	}
}

func parseBool(value string) (bool, error) {
	on, err := strconv.ParseBool(value)
	if err != nil {
		return false, fmt.Errorf("%.40q is neither true nor false", value)
	}
	return on, nil
}
