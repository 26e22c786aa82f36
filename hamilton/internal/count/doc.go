// Package count counts tours exactly, without listing them.
//
// Every question becomes one about Hamiltonian cycles: a path is a cycle
// through one or two extra nodes (circuit.go).
//
// A sweep decides the edges node by node. Its frontier is the nodes that have
// both decided and undecided edges. The edges chosen so far form paths, and all
// that matters of them from then on is the pattern, which is each frontier
// node's degree, and the wiring, which says how the paths pair up the nodes of
// degree one. A layer holds, for each pattern and wiring, the number of ways to
// reach it (sweep.go).
//
// The wirings of one pattern lie together, as a group. Whether a choice of
// edges is allowed, and the pattern that it leads to, is worked out once for a
// group (step.go). What is left for each wiring is a few operations on a
// machine word, and a look-up in a table that fits the cache (tally.go).
//
// Two sweeps run from opposite sides and stop where they meet, so the widest
// layers are never built. If the graph is symmetric, one is the mirror image of
// the other and is not run (plan.go). The count is then the number of pairs of
// halves that make a single cycle (join.go).
package count
