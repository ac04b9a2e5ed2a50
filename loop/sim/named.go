package sim

import "strings"

// Named is Lookup for a name that is written in the source, so a miss is a bug.
func Named(name string) *Setting {
	s, err := Lookup(name)
	if err != nil {
		panic(err)
	}
	return s
}

// Label returns the setting's name as a picture writes it.
func (s *Setting) Label() string { return strings.ReplaceAll(s.Name(), "-", " ") }
