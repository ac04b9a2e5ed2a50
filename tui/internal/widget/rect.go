package widget

import (
	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// CutTop takes rows off the top of r, and returns them.
func CutTop(r *canvas.Rect, rows int) canvas.Rect {
	top := canvas.Rect{X: r.X, Y: r.Y, W: r.W, H: max(0, min(rows, r.H))}
	r.Y, r.H = r.Y+top.H, r.H-top.H
	return top
}

// CutBottom takes rows off the bottom of r, and returns them.
func CutBottom(r *canvas.Rect, rows int) canvas.Rect {
	rows = min(rows, r.H)
	r.H -= rows
	return canvas.Rect{X: r.X, Y: r.Bottom(), W: r.W, H: rows}
}

// Inset returns r without a margin at its left and right.
func Inset(r canvas.Rect, margin int) canvas.Rect {
	r.X, r.W = r.X+margin, max(0, r.W-2*margin)
	return r
}
