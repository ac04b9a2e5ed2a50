package capture_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/capture"
)

// rows writes a table of count rows under the header.
func rows(header string, count int, row func(i int) string) string {
	text := header + "\n"
	for i := range count {
		text += row(i) + "\n"
	}
	return text
}

func TestAGuessNamesTheFlagThatSettlesIt(t *testing.T) {
	for _, c := range []struct {
		text, flag string
		settled    capture.Options
	}{
		{plainList, "--unit", capture.Options{Unit: "ms"}},
		{"n,frametime\n1,0.0165\n2,0.01725\n3,0.120125\n4,0.016\n", "--unit", capture.Options{Unit: "s"}},
		{"ms\n" + others["timestamps"], "--column timestamps", capture.Options{Column: "timestamps"}},
		{"frame,time_ms\n0,16.5\n1,17.25\n2,120.125\n3,16\n", "time_ms:deltas", capture.Options{Column: "time_ms:deltas"}},
		{"frame,time_ms\n0,0\n1,16.5\n2,33.75\n3,153.875\n4,169.875\n", "time_ms:timestamps", capture.Options{Column: "timestamps"}},
	} {
		if got := expectFrames(t, c.text, strings.NewReader(c.text)); len(got.Origin.Warnings) != 1 || !strings.Contains(got.Origin.Warnings[0], c.flag) {
			t.Errorf("%q: warns %q, want %q", c.text, got.Origin.Warnings, c.flag)
		}
		if got, err := capture.Read(strings.NewReader(c.text), c.settled); err != nil || len(got.Origin.Warnings) > 0 || !slices.Equal(got.Gaps, frames) {
			t.Errorf("%q with %+v: got %+v, %v", c.text, c.settled, got, err)
		}
	}
}

func TestGeneratedFramesAreNotTheGames(t *testing.T) {
	const header = "Application,FrameType,TimeInMs,MsBetweenPresents"
	repeated, split, withAppStart := header+"\n", header+"\n", header+",MsBetweenAppStart\n"
	now := 0.0
	for _, frame := range frames {
		ms := float64(frame) / 1e6
		now += ms
		repeated += fmt.Sprintf("g,AMD AFMF,%v,%v\ng,Application,%[1]v,%[2]v\n", now, ms)
		split += fmt.Sprintf("g,Intel XeSS-FG,%v,%v\ng,Application,%v,%[2]v\n", now-ms/2, ms/2, now)
		withAppStart += fmt.Sprintf("g,Intel XeSS-FG,%v,%v,NA\ng,Application,%v,%[2]v,%[4]v\n", now-ms/2, ms/2, now, ms)
	}
	for _, text := range []string{repeated, split, withAppStart} {
		if c := expectFrames(t, text, strings.NewReader(text)); len(c.Origin.Warnings) != 1 || !strings.Contains(c.Origin.Warnings[0], "generated") {
			t.Errorf("%q: warns %q", text, c.Origin.Warnings)
		}
	}
}

func TestWhatIsNoRowAFrameIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		rows("time_s,frametime_ms", 9, func(i int) string { return fmt.Sprint(i, ",16") }):                "sampled",
		rows("timestamp,frametime", 9, func(i int) string { return fmt.Sprint(i*100, ",16") }):            "sampled",
		rows("Time,Frame Time [ms]", 50, func(i int) string { return fmt.Sprintf("9:30:%02d,16", i/10) }): "sampled",
		rows("frame,frametime", 9, func(i int) string { return fmt.Sprint(i*60, ",16") }):                 "sampled",
		"1% Min FPS,Average FPS,Average Frame Time\n40,60,16.7\n":                                         "summary",
		"Frames, Time (ms), Min, Max, Avg\n600, 10000, 50, 61, 60\n":                                      "summary",
		rows("16", 9, func(i int) string { return fmt.Sprint(900+16*i, 905+16*i, 902+16*i) }):             "no header",
		rows("", 9, func(i int) string { return fmt.Sprint(500+i, ",16") }):                               "no header",
		strings.Repeat("16.7,5.1,4.2,9.3\n", 5):                                                           "no header",
		"[[0,16.7],[16.7,16.6]]":                                                                          "no header",
	} {
		if got, err := capture.Read(strings.NewReader(text), capture.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: got %+v, %v; want %q", text, got, err, want)
		}
	}
}

func TestFrameTimesAreCheckedAgainstTheClock(t *testing.T) {
	const header = "time_s,frametime_ms"
	for text, want := range map[string]string{
		rows(header, 170, func(i int) string { return fmt.Sprint((i+30)/50, ",20") }):             "",
		rows(header, 40, func(i int) string { return fmt.Sprint(float64(i%20)/50, ",20") }):       "",
		rows(header, 40, func(i int) string { return fmt.Sprint(float64(i+i/20*500)/50, ",20") }): "span 10.78 s, but their frame times add up to 0.78 s",
		rows(header, 201, func(i int) string { return fmt.Sprint(float64(i)*1.02/50, ",20") }):    "",
		rows(header, 201, func(i int) string { return fmt.Sprint(float64(i)*1.05/50, ",20") }):    "span 4.2 s, but their frame times add up to 4 s",
		rows(header, 40, func(i int) string { return fmt.Sprint(float64(i)/50, ",20000") }):       "span 0.78 s, but their frame times add up to 780 s",
	} {
		c, err := capture.Read(strings.NewReader(text), capture.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(c.Origin.Warnings, ""); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%.50q: warns %q, want %q", text, got, want)
		}
	}
}
