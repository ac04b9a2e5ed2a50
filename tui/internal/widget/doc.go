// Package widget has the parts of the screen that know nothing of game loops:
// the shape of a component, the focus, keys, fields, lists and notices.
package widget
