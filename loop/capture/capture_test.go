package capture_test

import (
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/iotest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Every sample holds these frames.
var frames = []time.Duration{16_500_000, 17_250_000, 120_125_000, 16_000_000}

const (
	presentMon = `Application,ProcessID,SwapChainAddress,Dropped,MsBetweenPresents,MsInPresentAPI
dwm.exe,7,0xA,0,8.3,0.1
game.exe,42,0xB,0,16.5,0.1
dwm.exe,7,0xA,0,8.3,0.1
game.exe,42,0xB,1,17.25,0.1
dwm.exe,7,0xA,0,8.3,0.1
game.exe,42,0xC,0,99,0.1
game.exe,42,0xB,0,120.125,NA
dwm.exe,7,0xA,0,8.3,0.1
game.exe,42,0xB,0,16,0.1
dwm.exe,7,0xA,0,8.3,0.1
`
	mangoHead = "os,cpu,gpu\nLinux,CPU,GPU\nfps,frametime,cpu_load,elapsed\n"
	plainList = "16.5\n17.25\n120.125\n16\n"
)

var tables = map[string]string{
	"PresentMon 1":   presentMon,
	"PresentMon 2":   strings.Replace(presentMon, "MsBetweenPresents", "FrameTime", 1),
	"CapFrameX":      "//GameName=game.exe\n//Comment=FrameTime, again\n" + presentMon,
	"OCAT":           "Application,MsBetweenPresents,Comment\ng.exe,16.5,\"a b\nc\"\ng.exe,17.25\ng.exe,120.125\ng.exe,16\n",
	"MangoHud ms":    mangoHead + "60.6,16.5,9,16500000\n58,17.25,9,33750000\n8.3,120.125,9,153875000\n62.5,16,9,169875000\n",
	"MangoHud µs":    mangoHead + "60.6,16500,9,16500000\n58,17250,9,33750000\n8.3,120125,9,153875000\n62.5,16000,9,169875000\n",
	"FRAPS":          "Frame, Time (ms)\n 1, 0.000\n 2, 16.500\n 3, 33.750\n 4, 153.875\n 5, 169.875\n",
	"hitchlab":       "frame,time_ms,raw_ms\n0,0,0\n1,16.5,16.5\n2,33.75,17.25\n3,153.875,120.125\n4,169.875,16\n",
	"list":           "ms\n" + plainList,
	"PresentMon 2.0": "Application,CPUStartTime,CPUBusy,CPUWait\ng,0,16,0.5\ng,16.5,10,7.25\ng,33.75,120,0.125\ng,153.875,9,7\n",
	"one column":     "MsBetweenPresents\n" + plainList,
	"Unreal chart": "Percentile,Frame (ms), GT (ms), RT (ms)\n50,17,1,1\nTime (sec),Frame (ms), GT (ms), RT (ms)\n" +
		"0.00,16.5,1,1\n0.02,17.25,1,1\n0.03,120.125,1,1\n0.15,16,1,1\n",
	"Unreal profile": "EVENTS,FrameTime,GPUTime\n,16.5,1\n[load],17.25,1\n,120.125,1,2\n,16,1,2\n" +
		"EVENTS,FrameTime,GPUTime,Late\n[HasHeaderRowAtEnd],1,[platform],Linux,[commandline],\" -x\"\n",
	"a clock beside them": "time_s,frametime_ms\n0.0165,16.5\n0.03375,17.25\n0.153875,120.125\n0.169875,16\n",
}

var others = map[string]string{
	"a list on one line":     "16.5, 17.25,120.125, 16,",
	"a list with comments":   "# my game\n16.5, // first\n17.25,\n120.125 # a hitch\n16,\n",
	"a list in seconds":      "0.0165\n0.01725\n0.120125\n0.016",
	"a unit after a comma":   "Frame time, ms\n16,5\n17,25\n120,125\n16\n",
	"a name after a hash":    "# frame_us\n16500\n17250\n120125\n16000\n",
	"a header after a hash":  "#frame,frame_ms\n0,16.5\n1,17.25\n2,120.125\n3,16\n",
	"an index with no name":  ",frame_ms\n0,16.5\n1,17.25\n2,120.125\n3,16\n",
	"a title like a header":  "Frame times, Tuesday\nBuild,x\nn;frame_ms\n1;16,500\n2;17,250\n3;120,125\n4;16,000\n",
	"thousands and decimals": "n,frame_us\n1,\"16,500.0\"\n2,\"17,250.0\"\n3,\"120,125.0\"\n4,16000\n",
	"a trailing separator":   "frame_ms,steps\n16.5,1,\n17.25,1,\n120.125,1,\n16.0,1,\n",
	"a unit in the title":    "frame time (ns)\n16500000\n17250000\n120125000\n16000000\n",
	"timestamps":             "1000\n1016.5\n1033.75\n1153.875\n1169.875\n",
	"a browser's array":      "[\n  0,\n  16.5,\n  33.75,\n  153.875,\n  169.875\n]",
	"two runs of JSON":       `{"Info":{"ProcessName":"g"},"Runs":[{"CaptureData":{"Dropped":[1],"MsBetweenPresents":[16.5,17.25]}},{"CaptureData":{"MsBetweenPresents":[120.125,16]}}]}`,
	"elapsed in seconds":     "elapsed,fps,frametime_ms\n0.0165,61,16.5\n0.03375,58,17.25\n0.153875,8,120.125\n0.169875,62,16\n",
	"a row of units":         "Application,FrameTime\n-,us\ng,16500\ng,17250\ng,120125\ng,16000\n",
	"µ as a stray byte":      "Application,FrameTime\n-,[\xb5s]\ng,16500\ng,17250\ng,120125\ng,16000\n",
	"a stray byte in a name": "Frame time (\xb5s)\n16500\n17250\n120125\n16000\n",
	"FRAPS with notes":       strings.Replace(tables["FRAPS"], "(ms)", "(ms), Notes", 1),
	"two files joined":       "Application,FrameTime\ng,16.5\ng,17.25\n\uFEFFApplication,FrameTime\ng,120.125\ng,16\n",
}

func encode(order unicode.Endianness) func(string) string {
	return func(s string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s)
		return encoded
	}
}

func european(separator string) func(string) string {
	return func(s string) string {
		return strings.ReplaceAll(strings.NewReplacer(",", separator, ".", ",").Replace(s), ",exe", ".exe")
	}
}

var resavings = map[string]func(string) string{
	"clean":             func(s string) string { return s },
	"CRLF":              strings.NewReplacer("\n", "\r\n").Replace,
	"CR":                strings.NewReplacer("\n", "\r").Replace,
	"BOM":               func(s string) string { return "\uFEFF" + s },
	"UTF-16":            encode(unicode.LittleEndian),
	"UTF-16BE":          encode(unicode.BigEndian),
	"a Shift-JIS title": func(s string) string { return "\x8e\x8e\x8c\xb1\n" + s },
	"semicolons":        european(";"),
	"tabs":              european("\t"),
	"blank rows":        func(s string) string { return "\n" + s + ",,,\n\n" },
	"a title":           func(s string) string { return "Tuesday's test\n" + s },
	"upper case":        strings.ToUpper,
	"padding":           strings.NewReplacer(",", " , ").Replace,
	"no last line end":  func(s string) string { return strings.TrimSuffix(s, "\n") },
}

func expectFrames(t *testing.T, name string, r io.Reader) *sim.Recording {
	t.Helper()
	c, err := capture.Read(r, capture.Options{})
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	if !slices.Equal(c.Gaps, frames) {
		t.Errorf("%s: got %v", name, c.Gaps)
	}
	return c
}

func TestEveryFormatHoweverItWasSaved(t *testing.T) {
	for format, text := range tables {
		for how, resave := range resavings {
			name := format + ", " + how
			if c := expectFrames(t, name, iotest.OneByteReader(strings.NewReader(resave(text)))); len(c.Origin.Warnings) > 0 {
				t.Errorf("%s: warns %q", name, c.Origin.Warnings)
			}
		}
	}
	for name, text := range others {
		expectFrames(t, name, strings.NewReader(text))
	}
}

func TestItSaysWhatItTook(t *testing.T) {
	c := expectFrames(t, "PresentMon", strings.NewReader(presentMon))
	got := fmt.Sprint(c.Origin.Format, "|", c.Origin.Column, "|", c.Origin.Unit, "|", c.Origin.Process, "|", c.Origin.Remarks)
	if want := "PresentMon CSV|MsBetweenPresents|ms|game.exe (PID 42)|[other swap chains, not taken: dwm.exe (PID 7) with 5 rows, game.exe (PID 42) with 1 row]"; got != want {
		t.Errorf("got %s", got)
	}
	if c := expectFrames(t, "JSON", strings.NewReader(others["two runs of JSON"])); !slices.Contains(c.Origin.Remarks, "its 2 runs were joined") {
		t.Errorf("notes %q", c.Origin.Remarks)
	}
}

func TestOverrides(t *testing.T) {
	for _, c := range []struct {
		text    string
		options capture.Options
		want    string
	}{
		{text: presentMon, options: capture.Options{Process: "DWM"}, want: "[8.3ms 8.3ms 8.3ms 8.3ms 8.3ms]"},
		{text: presentMon, options: capture.Options{Process: "42"}, want: fmt.Sprint(frames)},
		{text: "n,dt\n1,5\n2,6\n", options: capture.Options{Column: "DT", Unit: "s"}, want: "[5s 6s]"},
		{text: "5\n7\n", options: capture.Options{Column: "timestamps"}, want: "[2ms]"},
		{text: "0\n1\n2\n", options: capture.Options{Column: "deltas"}, want: "[0s 1ms 2ms]"},
		{text: "frame_ms\n" + rising(0, 9), want: "[0s 16ms 32ms 48ms 64ms 80ms 96ms 112ms 128ms]"},
		{text: "frame_us\n19,780\n20,208\n", options: capture.Options{Unit: "ms"}, want: "[19.78ms 20.208ms]"},
		{text: "16, 17\n18, 19\n", options: capture.Options{Column: "deltas"}, want: "[16ms 17ms 18ms 19ms]"},
		{text: "frame_ms,frame,steps,alpha\n16,001,1,0\n13000,002,781,0\n", want: "[16ms 13s]"},
		{text: "16.6\n16.7\n16.8\n", want: "[16.6ms 16.7ms 16.8ms]"},
		{text: "0\n0\n16\n0\n0\n", want: "[0s 0s 16ms 0s 0s]"},
	} {
		got, err := capture.Read(strings.NewReader(c.text), c.options)
		if err != nil || fmt.Sprint(got.Gaps) != c.want {
			t.Errorf("%.20q with %+v: got %v, %v", c.text, c.options, got, err)
		}
	}
}

func TestSkippedRowsAreWarnedOf(t *testing.T) {
	for text, want := range map[string]string{
		presentMon + "game.exe,42,0xB,0,1":        "line 12, the last, is cut short",
		presentMon + "game.exe,42,0xB\n":          "line 12: a row with no frame time was skipped, of 1 in all",
		presentMon + "game.exe,42,0xB,0,NA,0.1\n": "line 12: a row with no frame time was skipped, of 1 in all",
		"ms\nNA\n" + plainList + "NA\n":           "line 2: a row with no frame time was skipped, of 2 in all",
	} {
		if c := expectFrames(t, want, strings.NewReader(text)); len(c.Origin.Warnings) != 1 || !strings.Contains(c.Origin.Warnings[0], want) {
			t.Errorf("got %q, want %q", c.Origin.Warnings, want)
		}
	}
	c, err := capture.Read(strings.NewReader(strings.Repeat("16.667\n", 10)+"1"), capture.Options{Unit: "ms"})
	if err != nil || len(c.Gaps) != 10 || len(c.Origin.Warnings) != 1 {
		t.Errorf("a list that lost its last digits: %+v, %v", c, err)
	}
}

func rising(from, count int) string {
	var b strings.Builder
	for i := range count {
		fmt.Fprintln(&b, from+i*16)
	}
	return b.String()
}

var refusals = []struct {
	text    string
	options capture.Options
	want    string
}{
	{text: "", want: "empty"},
	{text: "# nothing\n", want: "no frame times"},
	{text: "Application,FrameTime\n", want: "only a header"},
	{text: "\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR\x00\x00\x01", want: "binary"},
	{text: "\x1f\x8b\x08", want: "binary"},
	{text: "16.7\n16.6\noops\n16.7\n", want: `line 3: "oops" is not a number`},
	{text: "16.7x\n16.6\n", want: `line 1: "16.7x" is not a number`},
	{text: "about 16.7\n16.6\n", want: `line 1: "about" is not a number`},
	{text: "１６.７\n16.6\n", want: "line 1"},
	{text: "#DIV/0!\n16.6\n", want: "line 1"},
	{text: "Frame\n1\n2\n3\n", want: "numbers, not their times"},
	{text: "NaN\n16\n", want: `line 1: "NaN" is not a number`},
	{text: "16\n-1\n", want: "line 2: \"-1\" is negative"},
	{text: "16\n1e300\n", want: "line 2: read as ms, the recording lasts over"},
	{text: "n,fps\n1,60\n", options: capture.Options{Column: "fps", Unit: "ms"}, want: `line 1: "fps" holds frame rates`},
	{text: "frame_us\n\"19,780\"\n\"20,208\"\n", want: `line 2: "19,780" is ambiguous`},
	{text: "n;frame_us\n1;950\n2;19.780\n", want: `line 3: in column "frame_us", "19.780" is ambiguous`},
	{text: "n,frame_ms\n1,16\n2,17\n3,\"1,250\"\n", want: `line 4: in column "frame_ms", "1,250" is ambiguous`},
	{text: "frame_ms,note\n19,781,\n", want: "line 2: the row has 3 cells"},
	{text: "frame_ms,steps,alpha\n19,781,1\n16,667,1\n", want: "decimal commas"},
	{text: "frame_ms,load,alpha\n19,78,1\n17,05,1\n", want: "line 3: the row has 3 cells"},
	{text: "frame_ms,note\n19,781\n", want: "decimal commas"},
	{text: "frame_ms,steps\nticks,-\n16,1\n", want: `line 2: in column "frame_ms", "ticks" is neither a number nor a unit`},
	{text: "frame_ms,note\n16,\"oops\n17,\n18,\"gc\"\n", want: "line 2: a quote opens here"},
	{text: "frame_ms,steps\n16,1\nframe_ms,alpha\n16,0\n", want: "line 3: a second header"},
	{text: "16.5\n16.6\n1,200.5\n", want: "line 3: \"1,200.5\" could be one number or several"},
	{text: "16ms\n17ms\n1s\n", want: `line 1: "16ms" is not a number`},
	{text: "fps\n60\n59\n", want: "frame rates"},
	{text: strings.Repeat("16667\n", 10), want: "--unit"},
	{text: rising(0, 30) + rising(100, 30), want: "line 31: this timestamp is earlier"},
	{text: "1,16.7\n2,16.6\n3,16.7\n", want: "line 2: these look like columns with no header"},
	{text: "n,dt\n1,16.7\n", want: `line 2: no column of line 1 is known to hold frame times; name one with --column: "n", "dt"`},
	{text: "Application,FrameTime\ng,16,5\n", want: "line 2: the row has 3 cells"},
	{text: "Application;FrameTime\ng;16.5\ng;1,250\n", want: "line 3: in column \"FrameTime\", \"1,250\" is ambiguous"},
	{text: "Application,FrameTime\n\"g,16\ng,16\n", want: "line 2: a quote opens here"},
	{text: "Application,FrameTime,FrameTime\ng,1,2\n", want: "two columns"},
	{text: "Application,FrameTime\ndwm.exe,16\n", want: "--process takes one of these: dwm.exe"},
	{text: tables["FRAPS"] + "Total, 900\n", want: "line 7"},
	{text: mangoHead + "60,16.5,9,100000000\n60,16.5,9,200000000\n60,16.5,9,300000000\n", want: "log_interval=0"},
	{text: "{\"Runs\":[{\"CaptureData\":\n{\"MsBetweenPresents\":[16,\n-2]}}]}", want: `at byte 53: in column "MsBetweenPresents", "-2" is negative`},
	{text: `{"Runs":[{"CaptureData":{"MsBetweenPresents":[16,`, want: "cut short"},
	{text: "// mine\n" + others["two runs of JSON"], want: "line 2: JSON begins here"},
	{text: "Frame time (ms), Tuesday\n16,5\n", want: "decimal commas"},
	{text: "# fps\n60\n", want: "frame rates"},
	{text: others["two runs of JSON"], options: capture.Options{Process: "nope"}, want: "one of these: g with 4 rows"},
	{text: `{"a":1}`, want: "no frame times at Runs[]"},
	{text: `{"a":` + strings.Repeat("[", 100), want: "nests deeper"},
	{text: presentMon, options: capture.Options{Process: "nope"}, want: "game.exe (PID 42)"},
	{text: presentMon, options: capture.Options{Column: "nope"}, want: `"MsBetweenPresents"`},
	{text: plainList, options: capture.Options{Process: "g"}, want: "names no processes"},
	{text: plainList, options: capture.Options{Unit: "days"}, want: "s, ms, us or ns"},
}

func TestRefusals(t *testing.T) {
	for _, c := range refusals {
		if got, err := capture.Read(strings.NewReader(c.text), c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.50q: got %+v, %v; want %q", c.text, got, err, c.want)
		}
	}
}

// endless repeats its text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (n int, err error) {
	for n < len(p) {
		copied := copy(p[n:], e.text[e.at:])
		n, e.at = n+copied, (e.at+copied)%len(e.text)
	}
	return n, nil
}

func TestEndlessInputIsRefusedEarly(t *testing.T) {
	for want, parts := range map[string][2]string{
		"1 MB a line":         {"16\n", "16,"},
		"limit of 1 MB":       {`{"a":"`, "x"},
		"has only text":       {"", "words\n"},
		"no column of line 1": {"a,b\n", "1,2\n"},
	} {
		var read int64
		_, err := capture.Read(io.MultiReader(strings.NewReader(parts[0]), &endless{text: parts[1]}), capture.Options{Progress: func(n int64) { read = n }})
		if err == nil || !strings.Contains(err.Error(), want) || read == 0 || read > 4<<20 {
			t.Errorf("got %v after %d bytes, want %q", err, read, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, samples := range []map[string]string{tables, others} {
		for _, text := range samples {
			f.Add(text, "")
		}
	}
	for _, c := range refusals {
		f.Add(c.text, c.options.Column)
	}
	f.Fuzz(func(t *testing.T, text, column string) {
		options := capture.Options{Column: column}
		followAll(t, text, options)
		r, err := capture.Read(strings.NewReader(text), options)
		if err != nil {
			return
		}
		if r.Len() == 0 || slices.Min(r.Gaps) < 0 || r.Origin.Format == "" || r.Origin.Unit == "" {
			t.Errorf("accepted as %+v", r)
		}
		for _, length := range []int{len(r.Steps), len(r.StepTimes), len(r.Alpha)} {
			if length != 0 && length != r.Len() {
				t.Errorf("the columns differ in length: %+v", r)
			}
		}
	})
}

func TestALongRecordingKeepsItsOrder(t *testing.T) {
	const count = 140_000
	r, err := capture.Read(strings.NewReader(rising(0, count+1)+fmt.Sprintln(16*count+5)), capture.Options{})
	if want := append(slices.Repeat([]time.Duration{16 * ms}, count), 5*ms); err != nil || !slices.Equal(r.Gaps, want) {
		t.Fatal(r.Len(), err)
	}
}

func TestAFileOverTheLimitIsNotRead(t *testing.T) {
	file, err := fstest.MapFS{"big": {}}.Open("big")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := capture.Read(hugeFile{File: file}, capture.Options{}); !strings.Contains(fmt.Sprint(err), "2 GB") {
		t.Error(err)
	}
}

type hugeFile struct {
	fs.File
	fs.FileInfo
}

func (f hugeFile) Stat() (fs.FileInfo, error) { return f, nil }

func (hugeFile) Size() int64 { return 3 << 30 }
