package scene

// LastRevealed returns the latest frame whose outcome the picture has shown, so
// that no other panel gives a panic away before it comes.
func (l *Lane) LastRevealed(f *Record) *Record {
	if before := l.History.Back(1); before != nil && f.Notable() && l.Beat.Before(Dropping) {
		return before
	}
	return f
}

// FrameNumbered returns a frame by its number, or nil for frame 0 and one that is not in view.
func (l *Lane) FrameNumbered(index int) *Record {
	if back := l.History.Back(0).Index - index; index > 0 && back >= 0 {
		return l.History.Back(back)
	}
	return nil
}

// LastRender returns the latest frame that drew, from so many frames back.
func (l *Lane) LastRender(back int) (*Record, int) {
	for ; l.History.Back(back) != nil; back++ {
		if f := l.History.Back(back); f.Render {
			return f, back
		}
	}
	return nil, 0
}

// LastDrawn returns the latest frame that drew, from so many back, or nil.
func (l *Lane) LastDrawn(back int) *Record {
	for ; back < LongestTrail && l.History.Back(back) != nil; back++ {
		if f := l.History.Back(back); f.Render {
			return f
		}
	}
	return nil
}

// MostFramesBack bounds how many frames a panel looks back over.
const MostFramesBack = 500
