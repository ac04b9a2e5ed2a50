package diagram

// put draws the line with its left end at x, and returns where it ends.
func (c *Canvas) put(x, y int, t *text) int { return c.putCells(x, y, t.cells) }

func (c *Canvas) putCells(x, y int, cells []cell) int {
	for i, from := range cells {
		if to := c.at(x+i, y); to != nil {
			*to = from
			if i+1 < len(cells) && cells[i+1].r == wideTail && c.at(x+i+1, y) == nil {
				to.r = ' ' // half a wide character would spill over the edge
			}
		}
	}
	return x + len(cells)
}

// putRight draws the line to end just before x, and returns where it starts.
func (c *Canvas) putRight(x, y int, t *text) int { return c.put(x-t.width(), y, t) - t.width() }

// putCentred draws the line around x, moved in from the edges if need be.
func (c *Canvas) putCentred(x, y int, t *text) {
	c.put(max(c.clip.X, min(x-t.width()/2, c.clip.right()-t.width())), y, t)
}

// putWrapped breaks the line at spaces to fill r.
func (c *Canvas) putWrapped(r Rect, t *text) {
	for y := r.Y; y < r.bottom()-1 && t.width() > r.W; y++ {
		end := r.W
		for end > 0 && t.cells[end].r != ' ' {
			end--
		}
		c.putCells(r.X, y, t.cells[:end])
		t.cells = append(t.cells[:0], t.cells[end+1:]...)
		r.Y, r.H = r.Y+1, r.H-1
	}
	c.put(r.X, r.Y, t.cut(r.W))
}
