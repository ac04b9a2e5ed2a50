package presets

import (
	"fmt"
	"math"
	"strings"

	"github.com/hitchlab/hitchlab/loop/words"
)

const slowestWatch, fastestWatch = 1.0 / 200, 10

// ParseWatch reads a watch speed, such as "1/20" or "2".
func ParseWatch(text string) (float64, error) {
	numerator, denominator, isFraction := strings.Cut(strings.TrimRight(strings.TrimSpace(text), "x×"), "/")
	speed, _ := parseNumber(strings.TrimSpace(numerator)) // anything else gives a speed that is out of range
	if divisor, _ := parseNumber(strings.TrimSpace(denominator)); isFraction {
		speed /= divisor
	}
	if speed >= slowestWatch && speed <= fastestWatch {
		return speed, nil
	}
	return 0, fmt.Errorf("watch cannot be %.40q: it takes 1/200 to 10", text)
}

// FormatWatch writes a watch speed so that ParseWatch reads it back.
func FormatWatch(speed float64) string {
	if divisor := math.Round(1 / speed); divisor > 1 && 1/divisor == speed {
		return "1/" + words.Exact(divisor)
	}
	return words.Exact(speed)
}
