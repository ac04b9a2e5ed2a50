package course

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func keep(t *testing.T, h *History, code string) (path string) {
	t.Helper()
	path, err := h.Keep(code)
	must(t, err)
	return path
}

func holds(t *testing.T, h *History, want ...string) {
	t.Helper()
	if got := h.Versions(); !slices.Equal(got, want) {
		t.Errorf("the versions are %q, want %q", got, want)
	}
}

func TestTwoCopiesShareAHistory(t *testing.T) {
	folder, l := t.TempDir(), lesson(t, codeCard(0)+codeCard(1))
	one, other := NewStore(folder).CardHistory(l, 0), NewStore(folder).CardHistory(l, 0)
	keep(t, one, "a")
	path := keep(t, other, "b\r\n")
	if again := keep(t, one, "b\r\n"); again != path || contents(t, path) != "b\r\n" {
		t.Errorf("one version is in %s and %s", path, again)
	}
	keep(t, one, "a")
	holds(t, other, "a", "b\r\n", "a")
	holds(t, NewStore(folder).CardHistory(l, 1))
}

func TestAHistoryDropsOnlyItsOldestVersions(t *testing.T) {
	s := NewStore(t.TempDir())
	h := s.ScriptHistory("/one/loop.star")
	keep(t, h, "oldest")
	for n := 2; n <= mostVersions; n++ {
		must(t, os.WriteFile(filepath.Join(h.folder, fmt.Sprintf("%08d-a.star", n)), fmt.Append(nil, n), 0o600))
	}
	keep(t, h, "newest")
	if got := h.Versions(); len(got) != mostVersions || got[0] != "newest" || got[mostVersions-1] != "2" {
		t.Errorf("%d versions, from %q to %q", len(got), got[0], got[len(got)-1])
	}
	holds(t, s.ScriptHistory("/other/loop.star"))
}

func TestJottingReplacesOnlyWhatWasJotted(t *testing.T) {
	h := NewStore(t.TempDir()).ScriptHistory("mine")
	keep(t, h, "run")
	for _, typed := range []string{"run", "a", "ab", "ab", "abc"} {
		h.Jot(typed)
	}
	holds(t, h, "abc", "run")
	keep(t, h, "abc")
	h.Jot("abcd")
	keep(t, h, "abcde")
	holds(t, h, "abcde", "abc", "run")
}

func TestVersionsWaitInMemoryForTheDisk(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "blocked")
	must(t, os.WriteFile(folder, nil, 0o600))
	blocked := NewStore(folder)
	for _, s := range []*Store{NewStore(""), blocked} {
		if _, err := s.ScriptHistory("mine").Keep("a"); err == nil {
			t.Error("the failure is not reported")
		}
		holds(t, s.ScriptHistory("mine"), "a")
	}
	must(t, os.Remove(folder))
	keep(t, blocked.ScriptHistory("mine"), "b")
	holds(t, NewStore(folder).ScriptHistory("mine"), "b", "a")
}

func TestDraftsOutliveTheProgressFileAndFollowANewID(t *testing.T) {
	folder, named := t.TempDir(), lesson(t, withID("a", codeCard(0)))
	keep(t, NewStore(folder).CardHistory(lesson(t, codeCard(0)), 0), "mine")
	NewStore(folder).Pass(lesson(t, codeCard(0)), 0, "mine")
	must(t, os.Remove(filepath.Join(folder, fileName)))
	reopened(t, folder).Visit(named, 0)
	holds(t, NewStore(folder).CardHistory(named, 0), "mine")
}

func TestResetSetsWorkAside(t *testing.T) {
	folder, l := t.TempDir(), lesson(t, codeCard(0))
	other := Lesson{l.Lesson, "/other.toml"}
	has := func(folder string, l Lesson, want ...string) {
		t.Helper()
		s := reopened(t, folder)
		holds(t, s.CardHistory(l, 0), want...)
		if got := s.Standing(l).Right; got != len(want) {
			t.Errorf("%s has %d right, want %d", folder, got, len(want))
		}
	}
	for code, l := range map[string]Lesson{"mine": l, "other": other} {
		keep(t, NewStore(folder).CardHistory(l, 0), code)
		NewStore(folder).Pass(l, 0, code)
	}
	first, err := Reset(folder, l)
	must(t, err)
	has(folder, l)
	has(folder, other, "other")
	second, err := Reset(folder, Lesson{})
	must(t, err)
	has(folder, other)
	has(first, l, "mine")
	has(second, other, "other")
}
