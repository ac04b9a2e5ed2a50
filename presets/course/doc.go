// Package course marks a lesson's cards, and keeps a learner's place, first
// answers and code between runs.
//
// A [Visit] marks one card from the frames that it is given: by the screen, or
// by [CheckCard] and [Solved], which play the card with no screen. A [Store]
// holds the progress, and a [History] the drafts of one piece of code.
package course
