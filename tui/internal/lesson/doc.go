// Package lesson takes a learner through a lesson's cards, and draws the one that is up.
package lesson
