package diagram

import "math"

var rings = [][]string{
	{"○"},
	{"▄▀▀▀▄", "█ ○ █", "▀▄▄▄▀"},
	{"  ▄▄▄▄▄  ", "▄▀     ▀▄", "█   ○   █", "▀▄     ▄▀", "  ▀▀▀▀▀  "},
}

var asciiRings = [][]string{
	{"O"},
	{".---.", "( O )", "'---'"},
	{"  .---.  ", " /     \\ ", "(   O   )", " \\     / ", "  '---'  "},
}

// circle draws the game. Beyond the axis it sits at the edge, with its distance.
func (p *plot) circle(at, lift float64, drifting bool) {
	ring := rings[p.ring]
	if p.Theme.ASCII {
		ring = asciiRings[p.ring]
	}
	reach := 2 * p.ring
	x := max(p.band.X+reach, min(p.x(p.confine(at)), p.band.right()-1-reach))
	y := p.circleRow - int(math.Round(lift*float64(p.circleRow-max(p.arcRow, p.band.Y+p.ring))))
	if drifting && lift == 0 {
		if behind := p.at(x+reach+1, y); behind != nil && isDrift(behind.r) {
			behind.r = '◂'
		}
	}
	for i, line := range ring {
		t := p.text(game).add(line)
		corner := 0
		for t.cells[corner].r == ' ' {
			corner++
		}
		p.putCells(x-reach+corner, y-p.ring+i, t.cells[corner:t.width()-corner])
	}
	if t := p.text(game).add(" "); at < p.Low {
		p.put(x+reach+1, y, t.add("◂ ").fixed(-at, 0).add(" steps behind "))
	} else if at > p.High {
		p.putRight(x-reach, y, t.fixed(at, 0).add(" steps ahead ▸ "))
	}
}

func isDrift(r rune) bool { return r == '─' || r == '━' || r == '┄' || r == '┅' }
