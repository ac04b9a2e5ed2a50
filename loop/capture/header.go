package capture

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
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

// header is a line read as the names of columns. It may turn out to be a title.
type header struct {
	line      int
	separator byte
	// width counts the cells, and columns are those that have a name.
	width   int
	columns []*column
	// prose is true of a line such as "Frame times, Tuesday".
	prose bool
	// time holds the frame times, or is nil.
	time   *column
	format string
}

// parseHeader splits the line at its commonest separator.
func (r *reader) parseHeader(text []byte) *header {
	const mostColumns = 2000 // so that a long list on one line costs nothing
	count := func(separator byte) int { return bytes.Count(text, []byte{separator}) }
	h := &header{line: r.line, separator: slices.MaxFunc([]byte("\t;,|"), func(a, b byte) int { return count(a) - count(b) })}
	cells := r.lines.split(text, h.separator)
	h.width = len(cells)
	for i, cell := range cells[:min(h.width, mostColumns)] {
		if name := clean(trim(cell)); name != "" {
			h.columns = append(h.columns, newColumn(i, name))
		}
	}
	if h.time = h.findTime(r.columnName, r.givenMeaning); h.time != nil {
		h.format = h.identify()
	}
	h.prose = bytes.Contains(text, []byte(", ")) && !h.isUnmistakable()
	return h
}

// first returns the first column that passes the test, or nil.
func (h *header) first(passes func(*column) bool) *column {
	if i := slices.IndexFunc(h.columns, passes); i >= 0 {
		return h.columns[i]
	}
	return nil
}

// find returns the column of the first key that any has, or nil. It passes over the frame times.
func (h *header) find(keys ...string) (found *column) {
	for _, key := range keys {
		found = cmp.Or(found, h.first(func(c *column) bool { return c.key == key && c != h.time }))
	}
	return found
}

func (h *header) has(keys ...string) bool {
	return !slices.ContainsFunc(keys, func(key string) bool { return h.first(func(c *column) bool { return c.key == key }) == nil })
}

// findTime returns the column of that name, or with no name the best known one.
func (h *header) findTime(name string, holds meaning) *column {
	if name != "" {
		return cmp.Or(h.first(func(c *column) bool { return strings.EqualFold(c.name, name) }), h.find(newColumn(0, name).key))
	}
	withUnit := func(key string) *column {
		return h.first(func(c *column) bool { return c.key == key && c.unit != 0 })
	}
	// With --column timestamps, a column may itself be named so.
	best := h.find(string(holds), presentsKey, "frametime", "frametimes")
	if h.has("cpuwait") {
		best = cmp.Or(best, h.find("cpubusy"))
	}
	best = cmp.Or(best, withUnit("raw"), withUnit("frame"))
	if h.has("frame") {
		best = cmp.Or(best, withUnit("time"))
	}
	return best
}

func (h *header) identify() string {
	switch {
	case h.has(presentsKey), h.has("application", "frametime"), h.has("cpubusy", "cpuwait"):
		return formatPresentMon
	case h.time.key == "frametime" && (h.has("fps", "cpuload") || h.columns[0].key == "fps" && h.has("elapsed")):
		return formatMangoHud
	case h.has("events", "frametime"):
		return formatUnrealProfile
	case h.has("frame", "gt", "rt"):
		return formatUnrealChart
	case h.time.key == "raw":
		return formatOwn
	case strings.EqualFold(h.time.name, "Time (ms)") && h.has("frame"):
		return formatFRAPS
	}
	return formatTable
}

// startsTable is false of a list's title, such as "frame_ms" or "Frame time, ms",
// and of the percentiles that Unreal's FPS chart starts with.
func (r *reader) startsTable(h *header) bool {
	alone := h.format == formatTable && (len(h.columns) == 1 || len(h.columns) == 2 && h.has("ms"))
	return h.time != nil && (!alone || h.time.index > 0 || r.columnName != "") && !h.has("percentile")
}

// isUnmistakable tells a header from a comment or a game's message, such as "frame time, slow".
func (h *header) isUnmistakable() bool {
	return h.time != nil && h.format != formatTable || h.first(func(c *column) bool { return strings.Contains(c.name, " ") }) == nil
}

var summaryNames = regexp.MustCompile(`(?i)av(era)?ge?.?fps|min\W+max\W+avg`)

// errNoTimes says why the widest title is no header.
func (r *reader) errNoTimes() error {
	title := r.widestTitle
	switch names := listed(title.columns, func(c *column) string { return fmt.Sprintf("%.40q", c.name) }); {
	case r.columnName != "":
		return fmt.Errorf("there is no column %.40q; it has %s", r.columnName, cmp.Or(names, "no header, and for a list --column takes deltas or timestamps"))
	case summaryNames.MatchString(names):
		return errors.New("this is a summary, with averages and no frame times; give the log that was written beside it")
	case len(title.columns) < 2:
		return errors.New("it is empty or has only text, so there are no frame times")
	default:
		return fmt.Errorf("no column of line %d is known to hold frame times; name one with --column: %s", title.line, names)
	}
}

// unitNames are the units that a file may use, as reports name them.
var unitNames = map[time.Duration]string{time.Second: "s", time.Millisecond: "ms", time.Microsecond: "us", time.Nanosecond: "ns"}

// unitNamed returns 0 for a word that is no unit.
func unitNamed(word string) time.Duration {
	switch strings.ToLower(word) {
	case "s", "sec", "second", "seconds":
		return time.Second
	case "ms", "msec", "milliseconds":
		return time.Millisecond
	case "us", "µs", "μs", "\uFFFDs", "usec", "microseconds": // in an old encoding, µ is a stray byte
		return time.Microsecond
	case "ns", "nanoseconds":
		return time.Nanosecond
	}
	return 0
}
