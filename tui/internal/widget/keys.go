package widget

import (
	"fmt"
	"slices"
)

// Binding is some keys, their help and what they do.
type Binding struct {
	Keys        []string
	Shown, Help string
	// Do returns why the key didn't apply.
	Do func(pressed string) error
	// Idle leaves it out of the help, while it has no use.
	Idle bool
}

// If returns the binding, made idle unless it is of use.
func (b Binding) If(ofUse bool) Binding {
	b.Idle = b.Idle || !ofUse
	return b
}

// KeyGroup is bindings under a title.
type KeyGroup struct {
	Title    string
	Bindings []Binding
}

// KeyTable drives dispatch, the help and the docs.
type KeyTable []KeyGroup

// Bind binds several keys, which the help lists as shown.
func Bind(keys []string, shown, help string, do func(pressed string) error) Binding {
	return Binding{Keys: keys, Shown: shown, Help: help, Do: do}
}

// BindOne binds one key.
func BindOne(key, help string, do func() error) Binding {
	return Bind([]string{key}, key, help, func(string) error { return do() })
}

// BindPair binds two keys that go opposite ways: direction is -1 or 1.
func BindPair(down, up, shown, help string, do func(direction int) error) Binding {
	return Bind([]string{down, up}, shown, help, func(pressed string) error {
		if pressed == up {
			return do(1)
		}
		return do(-1)
	})
}

// Press does what the first binding of the key says.
func (t KeyTable) Press(key string) error {
	for _, g := range t {
		for _, b := range g.Bindings {
			if slices.Contains(b.Keys, key) {
				return b.Do(key)
			}
		}
	}
	return fmt.Errorf("%s does nothing here: ? lists the keys", key)
}
