package capture

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
)

// The formats, as reports name them.
const (
	formatList       = "plain list"
	formatTable      = "CSV"
	formatPresentMon = "PresentMon CSV"
	formatMangoHud   = "MangoHud log"
	formatFRAPS      = "FRAPS CSV"
	formatOwn        = "hitchlab CSV"
	formatJSON       = "CapFrameX JSON"
)

// frameTimeKeys are the columns that hold frame times, the best first.
var frameTimeKeys = []string{"msbetweenpresents", "frametime", "frametimes", "raw", "time"}

var unitSuffix = regexp.MustCompile(`[\s_(\[]+([\pL]+)[)\]]?$`)

// header is the row that names a table's columns.
type header struct {
	line      int
	separator byte
	names     []string
	keys      []string
	column    int // of the frame times
	format    string
	meaning   meaning
	unit      time.Duration // 0 if the header doesn't tell
}

// keyOf strips a column's name of case, padding and unit, and returns the unit.
func keyOf(name string) (string, time.Duration) {
	var unit time.Duration
	if m := unitSuffix.FindStringSubmatch(name); m != nil {
		if unit = unitNamed(m[1]); unit != 0 {
			name = strings.TrimSuffix(name, m[0])
		}
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name), unit
}

func newHeader(l line, separator byte) *header {
	h := &header{line: l.number, separator: separator}
	for _, cell := range (&splitter{separator: separator}).split(l.text) {
		name := toString(trim(cell))
		key, _ := keyOf(name)
		h.names, h.keys = append(h.names, name), append(h.keys, key)
	}
	return h
}

// widestHeader reads the line with whichever separator gives most columns.
func widestHeader(l line) *header {
	best := newHeader(l, 0)
	for _, separator := range []byte{'\t', ';', ',', '|'} {
		if slices.Contains(l.text, separator) {
			if h := newHeader(l, separator); len(h.names) > len(best.names) {
				best = h
			}
		}
	}
	return best
}

// findHeader returns the line that names the wanted column or a known one, or
// nil. Of several it takes the fullest, since a title may say "Frame times".
func findHeader(head []line, column string) *header {
	const longest = 64 << 10
	var best *header
	for _, l := range head {
		if len(l.text) > longest || isComment(l.text) && !strings.ContainsAny(string(l.text), ",;\t") {
			continue
		}
		if isDigit(l.text[0]) && best != nil {
			break
		}
		h := widestHeader(l)
		if h.pickColumn(column) && (h.format != formatTable || !isComment(l.text)) && (best == nil || h.named() > best.named()) {
			best = h
		}
	}
	if best != nil && best.format == formatTable && best.named() == 1 && column == "" {
		return nil // a list with a title, which may hold several values a line
	}
	return best
}

func (h *header) named() int {
	return len(slices.DeleteFunc(slices.Clone(h.names), func(name string) bool { return name == "" }))
}

func (h *header) index(key string) int { return slices.Index(h.keys, key) }

func (h *header) pickColumn(wanted string) bool {
	h.column = slices.IndexFunc(h.names, func(name string) bool { return wanted != "" && strings.EqualFold(name, wanted) })
	keys := frameTimeKeys
	if wanted != "" {
		key, _ := keyOf(wanted)
		keys = []string{cmp.Or(key, wanted)}
	}
	for _, key := range keys {
		if h.column < 0 {
			h.column = h.index(key)
		}
	}
	if h.column < 0 {
		return false
	}
	var key string
	key, h.unit = keyOf(h.names[h.column])
	// "raw" and "time" alone could be anything.
	if wanted == "" && (key == "raw" || key == "time") && h.unit == 0 {
		return false
	}
	h.identify(key)
	return wanted != "" || key != "time" || h.format == formatFRAPS
}

func (h *header) identify(key string) {
	has := func(key string) bool { return h.index(key) >= 0 }
	isFrameTime := strings.HasPrefix(key, "frametime")
	switch {
	case has("msbetweenpresents") || has("application") && has("frametime"):
		h.format = formatPresentMon
		if isFrameTime || strings.HasPrefix(key, "ms") {
			h.meaning, h.unit = deltas, cmp.Or(h.unit, time.Millisecond)
		}
	case isFrameTime && has("fps") && (has("elapsed") || has("cpuload")):
		h.format, h.meaning = formatMangoHud, deltas
	case key == "raw":
		h.format, h.meaning = formatOwn, deltas
	case key == "time" && has("frame"):
		h.format, h.meaning = formatFRAPS, timestamps
	case isFrameTime:
		h.format, h.meaning = formatTable, deltas
	default:
		h.format = formatTable
	}
}

// twin returns another column of the same name as the one taken, or -1.
func (h *header) twin() int {
	for i, name := range h.names {
		if i != h.column && strings.EqualFold(name, h.names[h.column]) {
			return i
		}
	}
	return -1
}
