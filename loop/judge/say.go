package judge

import (
	"fmt"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// say is Sprintf, with each duration written as people say it and each float to one decimal.
func say(format string, figures ...any) string {
	for i, figure := range figures {
		switch v := figure.(type) {
		case time.Duration:
			figures[i] = words.Length(v)
		case float64:
			figures[i] = words.Number(v, 1)
		}
	}
	return fmt.Sprintf(format, figures...)
}

// sayIf is empty unless the thing holds.
func sayIf(holds bool, format string, figures ...any) string {
	return onlyIf(holds, say(format, figures...))
}

// onlyIf returns the value if the thing holds, and otherwise the zero of its type.
func onlyIf[T any](holds bool, value T) (zero T) {
	if holds {
		return value
	}
	return zero
}
