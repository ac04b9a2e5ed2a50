// Package course marks a lesson's cards, and keeps a learner's place, first
// answers and code between runs.
package course
