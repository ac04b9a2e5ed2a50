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
	formatList          = "plain list"
	formatTable         = "CSV"
	formatPresentMon    = "PresentMon CSV"
	formatMangoHud      = "MangoHud log"
	formatFRAPS         = "FRAPS CSV"
	formatUnrealChart   = "Unreal FPS chart"
	formatUnrealProfile = "Unreal CSV profile"
	formatOwn           = "hitchlab CSV"
	formatJSON          = "CapFrameX JSON"
)

const presentsKey = "msbetweenpresents"

// frameTimeKeys are the columns that may hold frame times, the best first.
var frameTimeKeys = []string{presentsKey, "frametime", "frametimes", "cpubusy", "raw", "frame", "time"}

var unitSuffix = regexp.MustCompile(`[\s_(\[]+([\pL\x{FFFD}]+)[)\]]?$`)

// header is the row that names a table's columns.
type header struct {
	line       int
	separator  byte
	names      []string
	keys       []string
	column     int // of the frame times
	waitColumn int // of the time to add to them, or -1
	format     string
	meaning    meaning
	unit       time.Duration // 0 if the header doesn't tell
}

// keyOf strips a column's name of case, padding and unit, and returns the unit.
func keyOf(name string) (string, time.Duration) {
	var unit time.Duration
	if m := unitSuffix.FindStringSubmatch(name); m != nil {
		unit = unitNamed(m[1])
		if unit != 0 {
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
	h := &header{line: l.number, separator: separator, column: -1, waitColumn: -1}
	for _, cell := range (&splitter{separator: separator}).split(l.text) {
		name := string(trim(cell))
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
		if best != nil && best.isRow(l) {
			break
		}
		h := widestHeader(l)
		h.column = h.findColumn(column)
		if h.column < 0 || h.isPercentiles() {
			continue
		}
		h.identify(column != "")
		if (h.format != formatTable || !isComment(l.text)) && (best == nil || h.named() > best.named()) {
			best = h
		}
	}
	if best != nil && best.format == formatTable && best.named() == 1 && column == "" {
		return nil // a list with a title, which may hold several values a line
	}
	return best
}

// isPercentiles is true of the table that Unreal's FPS chart starts with.
func (h *header) isPercentiles() bool { return h.keys[0] == "percentile" }

// isRow is true of a line of values, after which a header can only be a footer.
func (h *header) isRow(l line) bool {
	cells := (&splitter{separator: h.separator}).split(l.text)
	_, err := readNumber(cellAt(cells, h.column))
	return isDigit(l.text[0]) || err == nil && h.format != formatTable
}

// named counts the columns that have a name.
func (h *header) named() int {
	return len(slices.DeleteFunc(slices.Clone(h.names), func(name string) bool { return name == "" }))
}

func (h *header) index(key string) int { return slices.Index(h.keys, key) }

func (h *header) has(key string) bool { return h.index(key) >= 0 }

// findColumn returns the wanted column, or else the best known one, or -1.
func (h *header) findColumn(wanted string) int {
	if wanted != "" {
		if i := slices.IndexFunc(h.names, func(name string) bool { return strings.EqualFold(name, wanted) }); i >= 0 {
			return i
		}
		key, _ := keyOf(wanted)
		return h.index(cmp.Or(key, wanted))
	}
	for _, key := range frameTimeKeys {
		for i := range h.keys {
			if h.keys[i] == key && h.mayHoldFrameTimes(i) {
				return i
			}
		}
	}
	return -1
}

// mayHoldFrameTimes asks more of the names that could mean anything alone.
func (h *header) mayHoldFrameTimes(column int) bool {
	key, unit := keyOf(h.names[column])
	switch key {
	case "cpubusy":
		return h.has("cpuwait")
	case "raw", "frame":
		return unit != 0
	case "time":
		return unit != 0 && h.frameNumberColumn() >= 0
	}
	return true
}

// frameNumberColumn returns -1 if there is none. "Frame (ms)" is a time.
func (h *header) frameNumberColumn() int {
	for i, name := range h.names {
		if key, unit := keyOf(name); key == "frame" && unit == 0 && i != h.column {
			return i
		}
	}
	return -1
}

// identify tells the format, and what it says of the column that was taken.
func (h *header) identify(chosenByUser bool) {
	key, unit := keyOf(h.names[h.column])
	h.format, h.unit = formatTable, unit
	isFrameTime := strings.HasPrefix(key, "frametime") || key == "frame" && unit != 0
	if isFrameTime {
		h.meaning = deltas
	}
	if key == "cpubusy" && !chosenByUser {
		h.waitColumn = h.index("cpuwait")
	}
	switch {
	case h.has(presentsKey) || h.has("application") && h.has("frametime") || h.has("cpubusy") && h.has("cpuwait"):
		h.format = formatPresentMon
		if isFrameTime || key == "cpubusy" || strings.HasPrefix(key, "ms") {
			h.meaning, h.unit = deltas, cmp.Or(unit, time.Millisecond)
		}
	case isFrameTime && h.has("fps") && (h.has("cpuload") || h.keys[0] == "fps" && h.has("elapsed")):
		h.format = formatMangoHud
	case h.keys[0] == "events" && h.has("frametime"):
		h.format = formatUnrealProfile
		if isFrameTime {
			h.unit = cmp.Or(unit, time.Millisecond)
		}
	case h.has("frame") && h.has("gt") && h.has("rt"):
		h.format = formatUnrealChart
	case key == "raw":
		h.format, h.meaning = formatOwn, deltas
	case strings.EqualFold(h.names[h.column], "Time (ms)") && h.has("frame"):
		h.format = formatFRAPS
	}
}

// hasTwinColumn finds another column of the same name as the one taken.
func (h *header) hasTwinColumn() bool {
	for i, name := range h.names {
		if i != h.column && strings.EqualFold(name, h.names[h.column]) {
			return true
		}
	}
	return false
}

// refuseSummary names the file of averages that a tool writes beside its log.
func refuseSummary(head []line) error {
	const titleAndHeader, longest = 3, 4096
	for _, l := range head[:min(len(head), titleAndHeader)] {
		if isComment(l.text) || len(l.text) > longest {
			continue
		}
		h := widestHeader(l)
		hasAverage := slices.ContainsFunc(h.keys, func(key string) bool {
			return strings.HasPrefix(key, "averagefps") || strings.HasPrefix(key, "avgfps")
		})
		if hasAverage && h.named() > 2 || h.has("min") && h.has("max") && h.has("avg") {
			return errorAt(l.number, "this is a summary, with averages and no frame times; give the log that was written beside it")
		}
	}
	return nil
}
