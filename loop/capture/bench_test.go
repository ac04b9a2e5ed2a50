package capture_test

import (
	"fmt"
	"io"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/capture"
)

// BenchmarkRead reports the time for each frame, which should not grow with
// their number, and the heap at its largest.
func BenchmarkRead(b *testing.B) {
	for _, format := range []struct{ name, head, row, tail string }{
		{name: "list", row: "16.667\n"},
		{
			name: "presentmon", head: "Application,ProcessID,SwapChainAddress,Runtime,SyncInterval,PresentMode,Dropped,TimeInSeconds,MsBetweenPresents,MsInPresentAPI\n",
			row: "game.exe,9208,0x00000259DAE0BCF0,DXGI,0,Hardware: Independent Flip,0,10.907744,16.667,1.334\n",
		},
		{name: "times", head: "frame_ms,load\n", row: "16.667,1\n"},
		{name: "steps", head: "frame_ms,steps\n", row: "16.667,1\n"},
		{name: "details", head: "frame_ms,steps,alpha,step_ms,note\n", row: "16.667,1,0.250,2.125,\n"},
		{name: "notes", head: "frame_ms,steps,alpha,step_ms,note\n", row: "16.667,1,0.250,2.125,gc\n"},
		{name: "json", head: `{"Runs":[{"CaptureData":{"MsBetweenPresents":[`, row: "16.667,", tail: "1]}}]}"},
	} {
		for _, count := range []int{1e6, 1e7} {
			b.Run(fmt.Sprintf("%s/%dM", format.name, count/1e6), func(b *testing.B) {
				heap, peak := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}, uint64(0)
				measure := func(int64) {
					metrics.Read(heap)
					peak = max(peak, heap[0].Value.Uint64())
				}
				for b.Loop() {
					runtime.GC()
					rows := io.LimitReader(&endless{text: format.row}, int64(count*len(format.row)))
					c, err := capture.Read(io.MultiReader(strings.NewReader(format.head), rows, strings.NewReader(format.tail)), capture.Options{Progress: measure})
					if measure(0); err != nil || len(c.Gaps) < count {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*count), "ns/frame")
				b.ReportMetric(float64(peak)/1e6, "peak-MB")
			})
		}
	}
}
