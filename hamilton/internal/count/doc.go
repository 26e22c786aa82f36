// Package count counts tours exactly, without listing them.
//
// Every question becomes one about Hamiltonian cycles: a path is a cycle
// through an extra node (circuit.go).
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
//
// Once a half has decided all its edges at a meeting node, its states with
// different degrees there never mix again. So a large count splits into parts
// (split.go), which are counted depth first (descend.go). They are also what
// shards share, and what a ledger keeps (parts.go, ledger.go). Layers that still
// do not fit in memory are packed (pack.go) or go to disk (spill.go), and are read
// a bucket at a time (layer.go).
//
// If every layer is kept (tables.go), they can be read backwards: to draw
// samples (unrank.go), or to count the tours through each edge (moves.go).
package count
