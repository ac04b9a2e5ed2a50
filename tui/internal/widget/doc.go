// Package widget has the parts of the screen that know nothing of game loops:
// the focus, keys, fields, lists, notices and layout.
package widget
