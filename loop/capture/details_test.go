package capture_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	ms      = time.Millisecond
	gameLog = "# step-rate=50\nframe,frame_ms,steps,alpha,step_ms,note\n1,16.5,0,0.825,,\n2,NA,7,0.5,9,lost\n3,120,6,-0.25,12.5,\"gc, full\"\n4,16,1,1.5,2\n"
)

var gameFrames = []sim.RecordedFrame{
	{Gap: 16_500_000, Alpha: 0.825, HasSteps: true, HasAlpha: true, HasStepTime: true},
	{Gap: 120 * ms, Steps: 6, Alpha: -0.25, StepTime: 12_500_000, Note: "gc, full", HasSteps: true, HasAlpha: true, HasStepTime: true},
	{Gap: 16 * ms, Steps: 1, Alpha: 1.5, StepTime: 2 * ms, HasSteps: true, HasAlpha: true, HasStepTime: true},
}

func framesOf(c *sim.Recording) (all []sim.RecordedFrame) {
	for i := range c.Gaps {
		all = append(all, c.Frame(i+1))
	}
	return all
}

func TestDetailsStayWithTheirFrames(t *testing.T) {
	stepped := func(gap time.Duration, steps int, note string) sim.RecordedFrame {
		return sim.RecordedFrame{Gap: gap, Steps: steps, HasSteps: true, Note: note}
	}
	for name, c := range map[string]struct {
		text, column string
		want         []sim.RecordedFrame
		rate         float64
	}{
		"all four":        {text: gameLog, want: gameFrames, rate: 50},
		"a cut last row":  {text: gameLog + "5,16,1,", want: gameFrames, rate: 50},
		"a spreadsheet's": {text: "# Step-Rate = 59,94;\nframe_ms;Steps\n16,0;1\n", want: []sim.RecordedFrame{stepped(16*ms, 1, "")}, rate: 59.94},
		"a list":          {text: "# step-rate=30\nms\n16\n", want: []sim.RecordedFrame{{Gap: 16 * ms}}, rate: 30},
		"a long preamble": {text: strings.Repeat("# x\n", 300) + "# step-rate=30\n16\n", want: []sim.RecordedFrame{{Gap: 16 * ms}}, rate: 30},
		"an empty column": {text: "frame_ms,steps\n16,\n", want: []sim.RecordedFrame{{Gap: 16 * ms}}},
		"no fixed step":   {text: "frame_ms,steps,step_ms\n16,,\n", want: []sim.RecordedFrame{{Gap: 16 * ms}}},
		"a later rate":    {text: "frame_ms,steps\n# step-rate=30\n16,1\n", want: []sim.RecordedFrame{stepped(16*ms, 1, "")}, rate: 30},
		"hitchlab's own":  {text: "frame,time_ms,raw_ms,steps,step_ms\n0,0,0,0,0\n1,16,16,1,2\n", want: []sim.RecordedFrame{{Gap: 16 * ms}}},
		"timestamps": {
			text: "t,steps,note\n100,9,first\n116,1,\n,2,\n164,1,gc\n", column: "t:timestamps",
			want: []sim.RecordedFrame{stepped(16*ms, 1, ""), stepped(48*ms, 3, "gc")},
		},
		"two processes": {text: "Application,FrameTime,steps\na,16,1\ndwm.exe,8,5\na,17,2\n", want: []sim.RecordedFrame{stepped(16*ms, 1, ""), stepped(17*ms, 2, "")}},
	} {
		o := capture.Options{Column: c.column}
		got, err := capture.Read(strings.NewReader(c.text), o)
		if err != nil {
			t.Fatal(name, err)
		}
		if !slices.Equal(framesOf(got), c.want) || got.StepRate != c.rate {
			t.Errorf("%s: read %+v at %v", name, framesOf(got), got.StepRate)
		}
		if followed, state := followAll(t, c.text, o); !slices.Equal(followed, c.want) || state.StepRate != c.rate {
			t.Errorf("%s: followed %+v, %+v", name, followed, state)
		}
	}
}

func TestBadDetailsAreRefused(t *testing.T) {
	const head = "frame_ms,steps,alpha,step_ms\n16,1,0.5,2\n"
	for text, want := range map[string]string{
		head + "16,1.5,0.5,2\n":                       `line 3: in column "steps", "1.5" is not a whole`,
		head + "16,-1,0.5,2\n":                        `line 3: in column "steps", "-1" is negative`,
		head + "16,,0.5,2\n":                          `line 3: in column "steps", "" is unlike the rows above`,
		head + "16,1e9,0.5,2\n":                       `line 3: in column "steps", "1e9" is not a whole number up to`,
		head + "16,1,nan,2\n":                         `line 3: in column "alpha", "nan" is not a number`,
		head + "16,1,0.5,\n":                          `line 3: in column "step_ms", "" is unlike the rows above`,
		"frame_ms,steps\n16,\n16,1\n":                 `line 3: in column "steps", "1" is unlike the rows above`,
		"frame_ms,steps,Steps\n16,1,2\n":              "line 1: two columns",
		"# step-rate=fast\n" + head:                   `line 1: the step rate "fast"`,
		"# step-rate=0\n16\n":                         `line 1: the step rate "0"`,
		"# step-rate=50\n" + head + "#step-rate=60\n": "line 4: the step rate is 60 here and 50 above",
	} {
		if _, err := capture.Read(strings.NewReader(text), capture.Options{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}

func TestAGivenRateWinsOverAnyInTheFile(t *testing.T) {
	const rows = "frame_ms,steps\n16,1\n"
	o, want := capture.Options{RateGiven: true}, []sim.RecordedFrame{{Gap: 16 * ms, Steps: 1, HasSteps: true}}
	for _, text := range []string{"# step-rate=-1\n" + rows, "# step-rate=fast\n" + rows, "# step-rate=50\n" + rows + "# step-rate=60\n"} {
		if got, err := capture.Read(strings.NewReader(text), o); err != nil || !slices.Equal(framesOf(got), want) {
			t.Errorf("%q: %v", text, err)
		}
		if followed, state := followAll(t, text, o); !slices.Equal(followed, want) || state.Err != nil {
			t.Errorf("%q: followed %+v, %+v", text, followed, state)
		}
	}
}

func TestNotesAreBounded(t *testing.T) {
	text := "frame_ms,note\n16," + strings.Repeat("é", 5000) + "\n" + strings.Repeat("16,gc\n", 100_005)
	c, err := capture.Read(strings.NewReader(text), capture.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if len(c.Notes) != 100_000 || c.Notes[1] != strings.Repeat("é", 100)+"…" || !strings.Contains(fmt.Sprint(c.Origin.Warnings), "line 100002") {
		t.Error(len(c.Notes), c.Notes[1], c.Origin.Warnings)
	}
}

func TestAMonitorsLogIsRefusedWhateverStandsAboveItsDates(t *testing.T) {
	for _, name := range []string{"", "when", "01-02-2024 10:00:00"} {
		text := "id," + name + ",Frametime\n"
		for second := range 40 {
			text += fmt.Sprintf("80,01-02-2024 10:00:%02d,20.5\n", second)
		}
		_, err := capture.Read(strings.NewReader(text), capture.Options{})
		_, state := followAll(t, text, capture.Options{})
		if !strings.Contains(fmt.Sprint(err), "sampled") || !strings.Contains(fmt.Sprint(state.Err), "sampled") {
			t.Errorf("under %q: %v, and followed: %v", name, err, state.Err)
		}
	}
}
