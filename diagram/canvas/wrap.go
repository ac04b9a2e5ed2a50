package canvas

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/hitchlab/hitchlab/loop/words"
)

// cluster is what a reader sees as one character.
type cluster struct {
	Span
	width int
}

// isSpace is false inside a chip, whose padding belongs to it.
func (c cluster) isSpace() bool { return c.Text == " " && c.Ink != Inverse }

// isWide is true of Chinese, but not of a Hindi letter that its vowel sign widens.
func (c cluster) isWide() bool {
	_, size := utf8.DecodeRuneInString(c.Text)
	return c.width > 1 && Width(c.Text[:size]) > 1
}

func split(line Line) []cluster {
	var clusters []cluster
	for _, s := range line {
		for rest := words.Printable(s.Text); rest != ""; {
			text, _ := ansi.FirstGraphemeCluster(rest, ansi.GraphemeWidth)
			clusters = append(clusters, cluster{Span{Text: text, Ink: s.Ink}, Width(text)})
			rest = rest[len(text):]
		}
	}
	return clusters
}

func merge(clusters []cluster) Line {
	var line Line
	for _, c := range clusters {
		if last := len(line) - 1; last >= 0 && line[last].Ink == c.Ink {
			line[last].Text += c.Text
		} else {
			line = append(line, c.Span)
		}
	}
	return line
}

// fitting returns how many of the clusters fit in the width.
func fitting(clusters []cluster, width int) int {
	for i, c := range clusters {
		width -= c.width
		if width < 0 {
			return i
		}
	}
	return len(clusters)
}

// Cut shortens the line to the width, with an ellipsis.
func Cut(line Line, width int) Line {
	if width <= 0 {
		return nil
	}
	clusters := split(line)
	if fitting(clusters, width) == len(clusters) {
		return line
	}
	keep := fitting(clusters, width-1)
	clusters[keep].Text = "…"
	return merge(clusters[:keep+1])
}

// Wrap breaks the line at spaces, and never at a hyphen, so "-7" stays whole.
func Wrap(line Line, width int) []Line { return WrapTo(line, width, math.MaxInt) }

// WrapTo is Wrap into at most so many rows. The last is cut if need be.
func WrapTo(line Line, width, rows int) []Line {
	if len(line) > 0 && rows > 0 && line.Width() <= width {
		return []Line{line}
	}
	var lines []Line
	for rest := split(line); len(rest) > 0 && len(lines) < rows; {
		if len(lines) == rows-1 {
			return append(lines, Cut(merge(rest), width))
		}
		end := breakAt(rest, width)
		lines, rest = append(lines, merge(rest[:end])), rest[end:]
		for len(rest) > 0 && rest[0].isSpace() {
			rest = rest[1:]
		}
	}
	return lines
}

func breakAt(clusters []cluster, width int) int {
	most := max(1, fitting(clusters, width))
	if most == len(clusters) {
		return most
	}
	for end := most; end > 0; end-- {
		// Scripts of wide characters have no spaces, and may break before any.
		if clusters[end].isSpace() || clusters[end].isWide() {
			return end
		}
	}
	return most
}

// Prose returns text from a file as one line, with single spaces.
func Prose(text string) Line { return Plain.Line(Squeezed(text)) }

// Squeezed is the text of Prose.
func Squeezed(text string) string { return strings.Join(strings.Fields(words.Printable(text)), " ") }
