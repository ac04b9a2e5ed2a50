package report

import (
	"bytes"
	"encoding/json"
	"io"
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// object builds JSON with its keys in the order given, which a map would lose.
type object []byte

func (o *object) set(key string, value []byte) {
	*o = append(append(strconv.AppendQuote(append(*o, ','), key), ':'), value...)
}

func (o *object) number(key string, v float64) {
	o.set(key, bytes.TrimSuffix(bytes.TrimRight(appendFigure(nil, v, false), "0"), []byte(".")))
}

func (o *object) text(key, value string) {
	quoted, _ := json.Marshal(diagram.Printable(value)) // a string always can be
	o.set(key, quoted)
}

func (o object) close() []byte {
	return append(append([]byte("{"), bytes.TrimPrefix(o, []byte(","))...), '}')
}

// JSON writes one object of totals, with the second run's under "vs".
func (j *Job) JSON(w io.Writer) error {
	var all object
	for i, scenario := range j.Scenario.Runs() {
		run, err := Play(scenario, j.Span, nil)
		if err != nil {
			return err
		}
		if i == 0 {
			all = totals(run)
		} else {
			all.set("vs", totals(run).close())
		}
	}
	if c := j.Capture; c != nil {
		var taken object
		taken.text("format", c.Format)
		taken.text("column", c.Column)
		taken.text("unit", c.Unit)
		taken.text("process", c.Process)
		all.set("capture", taken.close())
	}
	var out bytes.Buffer
	if err := json.Indent(&out, append(all.close(), '\n'), "", "  "); err != nil {
		return err
	}
	_, err := out.WriteTo(w)
	return err
}

func totals(run *sim.Run) object {
	var o, motion object
	t := run.Totals()
	for _, field := range sim.TotalFields() {
		if field.Whole {
			o.set(field.Name, appendFigure(nil, field.Of(t), true))
		} else {
			o.number(field.Name, field.Of(t))
		}
	}
	o.set("steps_per_frame", histogram(&t.StepsPerFrame))
	o.set("steps_per_render", histogram(&t.StepsPerRender))
	if period := run.RefreshPeriod(); period > 0 {
		o.number("refresh_ms", ms(period))
	} else {
		o.set("refresh_ms", []byte("null"))
	}
	motion.number("stepped", t.Motion.Stepped())
	motion.number("interpolated", t.Motion.Interpolated())
	o.set("motion_error_ms", motion.close())
	o.set("frozen", strconv.AppendBool(nil, run.Frozen() != ""))
	return o
}

func histogram(h *sim.Histogram) []byte {
	var o object
	for _, steps := range h.Values() {
		o.set(strconv.Itoa(steps), strconv.AppendInt(nil, int64(h.Count(steps)), 10))
	}
	return o.close()
}

func ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
