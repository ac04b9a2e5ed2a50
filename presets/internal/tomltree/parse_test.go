package tomltree

import (
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2/unstable"
)

// The scanner finds where pieces end, and must agree with go-toml on that.
func FuzzAgreesWithGoTOML(f *testing.F) {
	for _, text := range []string{
		"a = [1, 'x]', \"y\\\"#\", [2,], {b = 1, c.d = 2},] # c\n[t.'u=']\n[[v]] # c\n[[v]]",
		"a = \"\"\"x\n\\\"\"\"\"\"\"\nb = '''y\\'''\nc = ''\nd = 1979-05-27 07:32:00",
		"a = {\n b = 1, # c\n}", "a = [1 2]", "a = [,]", "a = {[b]\n}", "a = [", "a =", "a", "[a] b", "a = 'x\n'", "# \x01",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, "\r") {
			t.Skip("callers turn every line end into \\n")
		}
		var whole unstable.Parser
		whole.Reset([]byte(text))
		for whole.NextExpression() {
			whole.Expression()
		}
		_, err := Parse([]byte(text))
		if err != nil && !strings.Contains(err.Error(), "not valid TOML") {
			return // a repeated key or a limit, which go-toml's parser does not check
		}
		if (err == nil) != (whole.Error() == nil) {
			t.Errorf("got %v, and go-toml %v", err, whole.Error())
		}
	})
}
