package presets

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

// describe writes each value as key@line=text.
func describe(n *node) string {
	if n.shape == scalarShape {
		return fmt.Sprintf("%s@%d=%q", *n.key, n.line, n.text)
	}
	var children []string
	for _, child := range n.children() {
		children = append(children, describe(child))
	}
	return fmt.Sprintf("%s@%d(%s)", *n.key, n.line, strings.Join(children, " "))
}

var trees = map[string]string{
	"b = 1_000 # c\n\n# c\na = 0x10":                `b@1="1000" a@4="16"`,
	"s = '''\n[x]\n# y''' # c\nt = true":            `s@1="[x]\n# y" t@4="true"`,
	"a = [\n1, # c\n{b.c = 2},\n]\nd = 3":           `a@1(a@2="1" a@3(b@3(c@3="2"))) d@5="3"`,
	"[[a]]\n[a.b]\nc = 1\n[[a]]\n[[a.b]]":           `a@1(a@1(b@2(c@3="1")) a@4(b@5(b@5())))`,
	"[[vs.at]]\n[vs]\nx = 1":                        `vs@1(at@1(at@1()) x@3="1")`,
	"a = 1\nscript = \"\"\"\none\ntwo\n":            `line 2: "script = \"\"\"" is not valid TOML`,
	"a = 1\nb = [\n1,\n2,\n":                        `line 2: "b = [" is not valid TOML`,
	"a = [\n1,\n2 3,\n]":                            `line 3: "2 3," is not valid TOML`,
	"a = 1\n# \x01":                                 `line 2: `,
	"a = 1\n[b] c":                                  `line 2: "[b] c" is not valid TOML`,
	"a = 1\nA.b = 2":                                `line 2: "a" is given twice; the first is on line 1`,
	"[a]\n[[a]]":                                    `line 2: "a" is given twice`,
	"[[a]]\n[a]":                                    `line 2: "a" is given twice`,
	"a = {b = 1}\nc = {\nd = 1,\nd = 2}\ne = 'end'": `line 4: "d" is given twice; the first is on line 3`,
}

func TestTreesKeepLinesAndOrder(t *testing.T) {
	for text, want := range trees {
		root, err := parseTOML([]byte(text))
		got := fmt.Sprint(err)
		if err == nil {
			got = describe(root)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

// go-toml is shown one expression at a time, which must not make a valid file invalid.
func FuzzValidTOMLIsNotCalledInvalid(f *testing.F) {
	for text := range trees {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, "\r") {
			t.Skip("callers turn every line end into \\n")
		}
		_, err := parseTOML([]byte(text))
		wholeErr := toml.Unmarshal([]byte(text), new(map[string]any))
		if wholeErr == nil && err != nil && strings.Contains(err.Error(), "not valid TOML") {
			t.Error(err)
		}
	})
}

// The garbage collector lets the heap double, so the tree of the largest file
// must stay near 100 MB for the program to stay under 300 MB.
func TestTheTreeIsNotMuchLargerThanItsFile(t *testing.T) {
	const size, entry = 1 << 20, "\n[[at]]\ntime = \"1s\"\nstep = 1\n"
	liveBytes := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	text := strings.Repeat(entry, size/len(entry))
	before := liveBytes()
	root, err := parseTOML([]byte(text))
	if grown := liveBytes() - before; err != nil || grown > 6*size {
		t.Errorf("it takes %d bytes: %v", grown, err)
	}
	runtime.KeepAlive(root)
	runtime.KeepAlive(text)
}
