package judge

import (
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var everySlip = flag.Bool("every-slip", false, "try every slip, and not a seeded sample")

var soundLoops = []string{
	right,
	edited(clamped, "now - then", steps, "    count = 0\n    while owed >= step and count < 5:\n        count += 1\n", shared, "    if owed >= step:\n        owed = step / 2\n"+shared),
	`step = 1 / 25
due = clock()
x = 0
flag = False
while True:
    wait_for_frame()
    now = clock()
    flag = flag or pressed()
    due = max(due, now - 0.25)
    while now >= due:
        update(step, flag)
        flag = False
        x += 300 * step
        due += step
    draw(x + 300 * (now - due))
`,
}

var (
	token   = regexp.MustCompile(`[-+*/<>]=?|\d[\d.]*|\b(while|if|min|max|or|and|True|False)\b`)
	inPlace = map[string][]string{
		"+": {"-"}, "-": {"+"}, "*": {"/"}, "/": {"*", "//"}, "+=": {"=", "-="}, "-=": {"=", "+=", "%="}, ">=": {">", "<"}, "<": {">"},
		"while": {"if"}, "if": {"while"}, "min": {"max"}, "max": {"min"}, "or": {"and"}, "and": {"or"}, "True": {"False"}, "False": {"True"},
	}
)

// slips returns the script with each line deleted, moved or indented anew, and with each operator and constant changed.
func slips(script string) (slipped []string) {
	lines := strings.SplitAfter(strings.TrimSuffix(script, "\n"), "\n")
	lines[len(lines)-1] += "\n"
	for i, line := range lines {
		others := slices.Delete(slices.Clone(lines), i, i+1)
		put := func(at int, line string) {
			slipped = append(slipped, strings.Join(slices.Insert(slices.Clone(others), at, line), ""))
		}
		put(i, "")
		for at := range lines {
			for _, indent := range []string{"", "    ", "        "} {
				put(at, indent+strings.TrimLeft(line, " "))
			}
		}
		for _, at := range token.FindAllStringIndex(line, -1) {
			old, changes := line[at[0]:at[1]], inPlace[line[at[0]:at[1]]]
			if old[0] >= '0' && old[0] <= '9' {
				changes = []string{"0", "1", "(" + old + " * 10)", "(" + old + " / 10)"}
			}
			for _, change := range changes {
				put(i, line[:at[0]]+change+line[at[1]:])
			}
		}
	}
	slices.Sort(slipped)
	return slices.Compact(slipped)
}

// player watches a loop through a long, mixed run. It shares no code with the judge or the simulation.
type player struct {
	now, frameAt, stepCost, drawCost float64
	down                             bool
	presses, jumps, steps            int
	pictures                         []picture
}

// picture is what stood on the screen after a frame.
type picture struct {
	part         int
	at, position float64
	drew         bool
}

const uptime = 72 * 3600

// parts follow each other. A frame waits for a multiple of the period.
var parts = []struct {
	length, period, stepCost, drawCost float64
	calm                               bool
}{
	{4, 1.0 / 60, 0.0005, 0.001, true},
	{4, 1.0 / 144, 0.0005, 0.001, true},
	{4, 1.0 / 30, 0.0005, 0.02, true},
	{5, 5, 0.0005, 0.001, false},
	{5, 1.0 / 60, 0.0005, 0.001, true},
	{20, 1.0 / 60, 0.0005, 0.1, false},
	{5, 1.0 / 60, 0.0005, 0.001, true},
}

var errOver = errors.New("the run is over")

func (p *player) Clock() (float64, error) { return uptime + p.now, nil }
func (p *player) Pressed() (bool, error)  { return p.down, nil }

func (p *player) Update(_ float64, jump bool) error {
	if jump {
		p.jumps++
	}
	p.now, p.steps = p.now+p.stepCost, p.steps+1
	if p.steps > 5000 {
		return errors.New("frozen")
	}
	return nil
}

func (p *player) Draw(position, _ float64) error {
	p.now += p.drawCost
	if n := len(p.pictures); n > 0 {
		p.pictures[n-1].position, p.pictures[n-1].drew = position, true
	}
	return nil
}

func (p *player) wait() (float64, error) {
	part, end := 0, parts[0].length
	for ; p.now >= end-1e-3; end += parts[part].length {
		if part++; part == len(parts) {
			return 0, errOver
		}
	}
	if n := len(p.pictures); n > 0 {
		p.now = p.frameAt + max(1, math.Ceil((p.now-p.frameAt)/parts[part].period-1e-6))*parts[part].period
		p.pictures = append(p.pictures, picture{part: part, at: p.now, position: p.pictures[n-1].position})
	} else {
		p.pictures = []picture{{}}
	}
	p.down = part < 3 && int(p.now/0.313) > int(p.frameAt/0.313)
	if p.down {
		p.presses++
	}
	p.frameAt, p.steps, p.stepCost, p.drawCost = p.now, 0, parts[part].stepCost, parts[part].drawCost
	return uptime + p.now, nil
}

// watch returns what the player saw, and their complaint if they have one. They put up with more than check does.
func watch(script string) (*player, string) {
	p := &player{}
	if err := runScript(script, func() calls { return p }, p.wait); !errors.Is(err, errOver) {
		return p, "it stops"
	}
	var unit float64
	for i, part := range parts {
		seen := slices.DeleteFunc(slices.Clone(p.pictures), func(s picture) bool { return s.part != i })
		if !part.calm {
			continue
		}
		if len(seen) < 100 {
			return p, "it crawls"
		}
		before := p.pictures[max(0, slices.Index(p.pictures, seen[0])-1)]
		first, last := seen[len(seen)/2], seen[len(seen)-1]
		speed := (last.position - first.position) / (last.at - first.at)
		if i == 0 {
			unit = speed
		}
		if unit == 0 || math.Abs(speed/unit-1) > 0.1 {
			return p, "its speed changes"
		}
		if i > 0 && (last.position-before.position)/unit-(last.at-before.at) > 2 {
			return p, "it races"
		}
		if i > 0 && !parts[i-1].calm && (before.position-p.pictures[slices.Index(p.pictures, before)-1].position)/unit > 2 {
			return p, "it leaps"
		}
		for n := len(seen)/2 + 1; n < len(seen); n++ {
			if math.Abs((seen[n].position-seen[n-1].position)/unit-(seen[n].at-seen[n-1].at)) > 0.006 {
				return p, "it jerks"
			}
		}
	}
	if p.jumps != p.presses {
		return p, "the button misbehaves"
	}
	return p, ""
}

func (p *player) sawAs(other *player) bool {
	return p.jumps == other.jumps && slices.EqualFunc(p.pictures, other.pictures, func(a, b picture) bool {
		return a.drew == b.drew && math.Abs(a.at-b.at)+math.Abs(a.position-b.position) < 1e-6
	})
}

func TestCheckAgreesWithAPlayerOnEverySlip(t *testing.T) {
	const sample = 12
	for _, sound := range soundLoops {
		parent, complaint := watch(sound)
		if report := results(t, sound); complaint != "" || !report.Holds() {
			t.Fatalf("%q, %s:\n%s", complaint, verdicts(report), sound)
		}
		slipped, tried, complaints := slips(sound), 0, 0
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(slipped), func(i, j int) { slipped[i], slipped[j] = slipped[j], slipped[i] })
		for _, script := range slipped {
			seen, complaint := watch(script)
			if seen.pictures == nil { // it does not even start
				continue
			}
			report, err := Demands{}.Run(t.Context(), inProcess(script))
			switch passes := err == nil && report.Holds(); {
			case passes && complaint != "":
				t.Errorf("it passes, but %s:\n%s", complaint, script)
			case !passes && seen.sawAs(parent) && complaint == "":
				t.Errorf("it plays as its parent does, but has %s (%v):\n%s", verdicts(report), err, script)
			case complaint != "":
				complaints++
			}
			if tried++; tried == sample && !*everySlip {
				break
			}
		}
		t.Logf("%d slips run, and the player complains of %d", tried, complaints)
		if complaints == 0 || complaints == tried {
			t.Errorf("the player complains of %d of %d", complaints, tried)
		}
	}
}
