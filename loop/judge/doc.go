// Package judge measures what a player would get from a run, says which limits
// that breaks, and offers only remedies that a further run has borne out.
package judge
