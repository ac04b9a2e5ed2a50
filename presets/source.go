package presets

// LessonSource returns a built-in lesson as the file that it is.
func LessonSource(name string) ([]byte, error) { return lessonFolder.source(name) }
