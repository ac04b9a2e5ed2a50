package capture

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// table is all that is known of the rows under one header. A list is a table
// with one column and no header.
type table struct {
	*header
	// These columns are nil where the table lacks them.
	steps, stepTime, alpha, note      *column // of a logger's CSV
	number, clock, fps                *column // that the frame times are checked against
	wait, frameType, appStart         *column // of PresentMon
	application, processID, swapChain *column
	hasDetails                        bool
	// taken names the columns that the frame times come from.
	taken string

	// rows counts those that had a time, and fewestCells is of the narrowest.
	rows, fewestCells int
	// problem is the first of so many lines that were refused.
	problem  error
	problems int
	// held rows wait until there are enough of them to guess from.
	held []row

	list
	chains
}

// row is a frame as it was written. Its time and clock are in the file's units, or NaN.
type row struct {
	line        int
	time, clock float64
	frame       sim.RecordedFrame
	chain       *chain
}

func newTable(h *header) *table {
	t := &table{
		header: h, taken: h.time.name, fewestCells: math.MaxInt, chains: chains{byKey: map[string]*chain{}},
		note: h.find("note"), clock: h.find(clockKeys...), frameType: h.find("frametype"),
		application: h.find("application"), processID: h.find("processid"), swapChain: h.find("swapchainaddress"),
		number: h.first(func(c *column) bool { return c.key == "frame" && c.unit == 0 }),
	}
	// hitchlab's own CSV is only replayed.
	if !h.has("frame", "time", "raw") && h.format != formatOwn {
		t.steps, t.alpha = h.find("steps"), h.find("alpha")
		t.stepTime = h.first(func(c *column) bool { return c.key == "step" && c.unit != 0 && c != h.time })
	}
	t.hasDetails = cmp.Or(t.steps, t.stepTime, t.alpha, t.note) != nil
	switch h.format {
	case formatPresentMon, formatUnrealProfile, formatJSON:
		if h.time.holds == deltas {
			h.time.unit = cmp.Or(h.time.unit, time.Millisecond)
		}
	case formatMangoHud:
		t.fps = h.find("fps")
	case formatFRAPS:
		h.time.holds = timestamps
	}
	return t
}

func (r *reader) startTable(h *header) error {
	r.table, r.origin.Remarks = newTable(h), nil
	if r.columnName == "" && h.time.key == "cpubusy" {
		r.wait = h.find("cpuwait")
		r.taken += " + " + r.wait.name
	}
	if r.columnName == "" && h.time.key == presentsKey {
		r.appStart = h.find("msbetweenappstart")
	}
	for _, taken := range []*column{h.time, r.steps, r.stepTime, r.alpha, r.note} {
		if taken != nil && h.first(func(c *column) bool { return c != taken && strings.EqualFold(c.name, taken.name) }) != nil {
			return fatalf("two columns are named %.40q, so it is unclear which to take", taken.name)
		}
	}
	if r.following() && r.holds() == "" && h.time.key == "time" {
		return fatalf("this column could hold frame times or timestamps; %s", r.meaningFlag())
	}
	return h.time.refuseUntimed()
}

const decimalCommaFix = "decimal commas need quotes, or semicolons between cells"

// unrealMetadata is the last row of Unreal's profiler: pairs of [name] and value.
var unrealMetadata = regexp.MustCompile(`(?i)^\W*\[(HasHeaderRowAtEnd\]|\w+\][" ]*[,;\t|][^,;\t|]*[,;\t|][" ]*\[\w+\])`)

// readTableLine sets apart the lines that are no frame, and reads the others.
func (r *reader) readTableLine(text []byte) (err error) {
	r.cells, err = r.lines.splitRow(text, r.separator)
	switch {
	case err != nil:
		return err
	case r.format == formatUnrealProfile && slices.Contains(r.cells[0], '[') && unrealMetadata.Match(text):
		return nil
	case string(r.cell(r.time)) == r.time.name:
		return r.readRepeatedHeader(text)
	case r.lines.unended && r.isCut():
		return errCut
	case r.isMisaligned(text):
		return fmt.Errorf("the row has %d cells under a header of %d, and its columns are unclear; %s", len(r.cells), r.width, decimalCommaFix)
	case r.rows == 0 && !bytes.ContainsAny(text, "0123456789") && !missing.Match(r.cell(r.time)):
		return r.readUnits()
	}
	r.fewestCells = min(r.fewestCells, len(r.cells))
	return r.readRow()
}

// readRepeatedHeader lets files be joined, if their columns agree. Unreal's
// profiler ends with a header that also names the columns it has added.
func (r *reader) readRepeatedHeader(text []byte) error {
	sameKey := func(a, b *column) bool { return a.key == b.key }
	if r.format != formatUnrealProfile && !slices.EqualFunc(r.parseHeader(text).columns, r.columns, sameKey) {
		return errors.New("a second header names other columns than the first")
	}
	return nil
}

// isCut reports that the last row has lost cells or digits.
func (r *reader) isCut() bool {
	return r.rows > 0 && len(r.cells) < r.fewestCells ||
		slices.ContainsFunc([]*column{r.time, r.wait, r.steps, r.stepTime, r.alpha}, r.lostLastDigits)
}

// isMisaligned reports a row whose cells may not line up with the header: it has
// too many, or a decimal comma may have split one. The signs of that are an empty
// cell too many, as in "19,781,", or a padded number after the time, as in
// "19,078". In the first row, so are a number for a note, and a header that may
// only be a list's title.
func (r *reader) isMisaligned(text []byte) bool {
	wider := len(r.cells) > r.width && r.format != formatUnrealProfile // which adds columns as it goes
	if wider && len(trim(bytes.Join(r.cells[r.width:], nil))) > 0 {
		return true
	}
	if r.separator != ',' || slices.Contains(text, '.') || slices.Contains(text, '"') {
		return false
	}
	return wider || r.isPaddedNumber(r.time.index+1) ||
		r.rows == 0 && (parseNumber(r.cell(r.note)).value >= 0 || r.prose && len(r.cells) == 2 && !slices.Contains(text, ' '))
}

// isPaddedNumber reports digits that start with a needless 0. Only a frame's number is written so.
func (r *reader) isPaddedNumber(index int) bool {
	if index >= len(r.cells) || len(r.cells[index]) < 2 || r.cells[index][0] != '0' {
		return false
	}
	_, digits := parsePlain(r.cells[index])
	return digits && (r.number == nil || r.number.index != index)
}

// readUnits reads a row of units under the header.
func (r *reader) readUnits() error {
	for _, c := range []*column{r.time, r.stepTime, r.clock} {
		word := bytes.Trim(r.cell(c), "()[]-")
		if unit := unitNamed(string(word)); unit != 0 {
			c.unit = unit
		} else if len(word) > 0 && (c == r.stepTime || c == r.time && r.givenUnit == 0) {
			return fatal{c.refuse(word, "is neither a number nor a unit; the units, here or in --unit, are s, ms, us and ns")}
		}
	}
	return nil
}
